// Keep the room's window and the speaker's together. Each is the whole deck, and tells the other
// its state when that changes. Pages in a folder share no storage or channel, so they use messages.
//
// Only the speaker's window keeps hold of the other through a reload. So it says hello again and
// again, and the room answers each newcomer with its state. If messages cross, the later state
// wins, and a speaker's window that has just loaded counts as the earliest of all.
const speaking = new URLSearchParams(location.search).has("speaker");
const deckFile = location.pathname.split("/").at(-1);
let partner = speaking ? opener : null;
let agreed = null; // The last state that both windows had.
let agreedAt = speaking ? 0 : Date.now();

const tell = (message) => partner?.postMessage(message, "*"); // A folder has no origin to name.

function deckState() {
  const { indexh, indexf = -1, paused } = Reveal.getState();
  const states = widgets.map((widget) => widget.state);
  return { deck: deckFile, indexh, indexf, paused, states };
}

// Looking through the overview changes nothing until a slide is chosen.
function shareState() {
  if (Reveal.isOverview()) return;
  const state = deckState();
  if (JSON.stringify(state) === agreed) return;
  agreed = JSON.stringify(state);
  agreedAt = Date.now();
  tell({ state, at: agreedAt });
}

function cancelOverview() {
  const { indexh, indexf } = JSON.parse(agreed);
  Reveal.toggleOverview(false);
  Reveal.slide(indexh, 0, indexf);
}

function adopt({ indexh, indexf, paused, states }, at) {
  if (at < agreedAt) return;
  agreedAt = at;
  Reveal.setState({ indexh, indexv: 0, indexf, paused });
  widgets.forEach((widget, k) => k in states && widget.show(states[k]));
  agreed = JSON.stringify(deckState());
}

// Only a deck beside this one is ever opened. The query marks the speaker's window.
function load(address) {
  const { pathname, hash } = new URL(address, location.href);
  location.assign(`./${pathname.split("/").at(-1)}${location.search}${hash}`);
}

// A message from a window that is leaving can be lost. So the speaker's only asks, and follows.
function openDeck(address) {
  tell({ open: address });
  if (!speaking || !opener || opener.closed) load(address);
}

function openSpeaker() {
  if (partner && !partner.closed) return partner.focus();
  const address = `./${deckFile}?speaker=${Date.now()}${location.hash}`;
  partner = open(address, "", "popup,width=1280,height=760");
}

function connect(changed) {
  let greeted = null;
  addEventListener("message", ({ source, origin, data }) => {
    const ours = speaking ? source === opener : source?.opener === window;
    if (!ours || origin !== window.origin) return;
    partner = source;
    if (data.open) (speaking ? load : openDeck)(data.open);
    else if (data.state?.deck === deckFile) adopt(data.state, data.at);
    else if (data.state && speaking) load(data.state.deck);
    else if (data.hello && data.hello !== greeted) tell({ state: deckState(), at: agreedAt });
    greeted = data.hello ?? greeted;
    if (data.state) changed();
  });
  agreed = JSON.stringify(deckState());
  if (!speaking) return;
  const hello = () => tell({ hello: performance.timeOrigin });
  hello();
  setInterval(hello, 250);
}
