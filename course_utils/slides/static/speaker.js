// The speaker's desk: the notes, what comes next, and the clock. The time at which the clock
// started is kept in the window's address, so that it outlasts a reload or a change of deck.
const desk = (selector) => document.querySelector(`#desk ${selector}`);
let slideOnDesk = null;

function pace(minutes, { starts, ends }) {
  if (minutes > +ends + 0.5) return `${Math.round(minutes - ends)} min behind`;
  if (minutes < +starts - 0.5) return `${Math.round(starts - minutes)} min ahead`;
  return "on time";
}

function showClock() {
  const started = Number(new URLSearchParams(location.search).get("speaker"));
  const seconds = Math.floor((Date.now() - started) / 1000);
  const [minutes, rest] = [Math.floor(seconds / 60), String(seconds % 60).padStart(2, "0")];
  const plan = Reveal.getCurrentSlide().dataset;
  desk("time").textContent = `${minutes}:${rest}`;
  desk("#plan").textContent = plan.ends ? `planned: ${plan.starts} to ${plan.ends} min` : "";
  desk("#pace").textContent = plan.ends ? pace(seconds / 60, plan) : "";
  if (!opener || opener.closed) desk("#pace").textContent = "The room's window is closed.";
}

function restartClock() {
  history.replaceState(null, "", `?speaker=${Date.now()}${location.hash}`);
  showClock();
}

// Picture this slide after its next pause, or else the next slide up to its first.
function showComing(slide) {
  const pause = slide.querySelector(PAUSED);
  const shown = pause ? slide : Reveal.getSlides()[Reveal.getIndices().h + 1];
  const end = document.body.dataset.next ? "the next deck" : "nothing. This is the end";
  const step = nextWidget()?.coming ?? (pause ? "more of this slide" : shown ? "a new slide" : end);
  desk("#coming > p").textContent = `Next: ${step}`;
  const copy = shown?.querySelector(".screen").cloneNode(true);
  const reached = Number(pause?.dataset.fragmentIndex ?? -1);
  for (const part of copy?.querySelectorAll(".fragment") ?? []) {
    if (part.dataset.fragmentIndex > reached) part.style.visibility = "hidden";
  }
  copy?.querySelectorAll("canvas").forEach((canvas, k) => {
    canvas.getContext("2d").drawImage(shown.querySelectorAll("canvas")[k], 0, 0);
  });
  desk("#preview").replaceChildren(copy ?? "");
}

function showDesk() {
  const slide = Reveal.getCurrentSlide();
  if (slide !== slideOnDesk) {
    desk("#script").replaceChildren(...slide.querySelector(".notes").cloneNode(true).childNodes);
    desk("#script").scrollTop = 0;
    slideOnDesk = slide;
  }
  showComing(slide);
  showClock();
}

// A link to another deck takes the room along. Any other opens beside this window.
function followLink(event) {
  const link = event.target.closest("a[href]");
  if (!link || link.getAttribute("href").startsWith("#")) return;
  event.preventDefault();
  if (new URL(".", link.href).href === new URL(".", location.href).href) openDeck(link.href);
  else open(link.href, "_blank", "noopener");
}

function openDesk() {
  document.title = `Speaker: ${document.title}`;
  document.getElementById("desk").hidden = false;
  document.addEventListener("click", followLink);
  new ResizeObserver(([{ target, contentRect }]) => {
    const { width, height } = Reveal.getConfig();
    const scale = Math.min(contentRect.width / width, contentRect.height / height);
    target.style.setProperty("--scale", scale);
  }).observe(desk("#preview"));
  setInterval(showClock, 500);
}

// Scroll by half the height of the notes' box: down for +1, and up for -1.
function scrollNotes(direction) {
  const notes = desk("#script");
  notes.scrollBy(0, (direction * notes.clientHeight) / 2);
}
