// Move through the queues of cards, and save each decision in the order in which it was made.

import { answerControls, answerWork } from "./answer-card.js";
import { contextOf } from "./context.js";
import { byId, element, paragraph, present } from "./elements.js";
import { paperControls, paperWork } from "./paper-card.js";

const STATUS_EVERY = 5000; // Milliseconds.
const NO_SERVER = "course review is not running. Start it again, and open its new address.";

let status; // The list of queues, and the state of the outputs.
let queue; // The queue that is open.
let place = 0; // Which of its cards is shown.
let saving = Promise.resolve(); // Settles when every decision so far has had its reply.
const waitingToSave = new Map(); // The latest decision on each subject of each paper.
let unsaved = 0;
const failures = new Map(); // What could not be saved or fetched, by what it was about.

async function ask(path, body) {
  const request = body && { method: "POST", body: JSON.stringify(body) };
  const reply = await fetch(path, request).catch(() => Promise.reject(new Error(NO_SERVER)));
  if (!reply.ok) throw new Error(await reply.text());
  return reply.json();
}

const fill = (id, ...parts) => byId(id).replaceChildren(...present(parts));
const isTyping = () => document.activeElement.matches("input, textarea");

function showProblems() {
  const outputs = status?.problem && `Decisions are saved, but the outputs are old. ${status.problem}`;
  fill("problems", [...failures.values(), outputs].map((text) => paragraph(text)));
}

function report(error) {
  failures.set("page", error.message);
  showProblems();
}

function showProgress() {
  const toDo = queue.cards.filter((card) => card.toDo).length;
  const position = queue.cards.length > 0 ? `${place + 1} of ${queue.cards.length}, ` : "";
  byId("progress").textContent = `${position}${toDo} to do`;
  byId("saved").textContent = unsaved > 0 ? "Saving…" : failures.size > 0 ? "Not saved" : "Saved";
}

function showCard() {
  showProgress();
  const card = queue.cards[place];
  if (!card) {
    fill("card", paragraph("There is nothing here."));
    fill("controls");
    return;
  }
  const [work, controls] = queue.question ? [answerWork, answerControls] : [paperWork, paperControls];
  const title = [element("h2", {}, card.name), element("small", {}, card.file)];
  const inQueue = queue;
  const focusedKey = document.activeElement.dataset.key;
  const unfolded = [...byId("controls").querySelectorAll("details")].map((each) => each.open);
  fill("card", title, work(card, queue));
  fill("controls", controls(card, queue, (...decision) => decide(inQueue, card, ...decision)));
  byId("controls").querySelectorAll("details").forEach((each, k) => (each.open = unfolded[k]));
  if (focusedKey) controlFor(focusedKey)?.focus();
}

async function showContext() {
  const card = queue.cards[place];
  fill("context");
  if (!card) return;
  const context = await ask("context", { paper: card.paper, queue: queue.id });
  if (card.paper === queue.cards[place]?.paper) fill("context", contextOf(context));
}

function goTo(newPlace) {
  byId("card").focus(); // This saves what is being typed.
  place = Math.max(0, Math.min(newPlace, queue.cards.length - 1));
  showCard();
  byId("work").scrollTop = 0;
  showContext().catch(report);
}

async function loadStatus() {
  status = await ask("status");
  const groups = new Map(status.queues.map(({ group }) => [group, []]));
  for (const { id, group, title, toDo } of status.queues) {
    const text = toDo > 0 ? `${title} (${toDo} to do)` : title;
    groups.get(group).push(element("option", { value: id }, text));
  }
  if (document.activeElement !== byId("queues")) {
    fill("queues", [...groups].map(([label, options]) => element("optgroup", { label }, options)));
    if (queue) byId("queues").value = queue.id;
  }
  showProblems();
}

async function openQueue(id) {
  await saving;
  queue = await ask(`queue/${id}`);
  byId("queues").value = id;
  goTo(queue.cards.findIndex((card) => card.toDo));
}

// Read the open queue again, since a decision about one paper can settle another.
async function reloadQueue() {
  const fresh = await ask(`queue/${queue.id}`);
  if (fresh.id !== queue.id || unsaved > 1) return;
  const shown = queue.cards[place];
  const old = new Map(queue.cards.map((card) => [card.paper, card]));
  queue.cards = fresh.cards.map((card) => Object.assign(old.get(card.paper) ?? {}, card));
  // If its file has left the batch, the card stays, so that no key press reaches another student.
  if (shown && !queue.cards.includes(shown)) queue.cards.push(Object.assign(shown, { toDo: false }));
  place = Math.max(0, queue.cards.indexOf(shown));
}

const subjectOf = (card, decision) => `${card.paper} ${decision.subject}`;

async function save(inQueue, card, decision) {
  const seen = card.seen[decision.subject] ?? [];
  try {
    const reply = await ask("decide", { ...decision, paper: card.paper, queue: inQueue.id, seen });
    // A later key press replaces this decision, and no other that the teacher has not been shown.
    card.seen[decision.subject] = [reply.id];
    if (card.pending === 1) Object.assign(card, reply.card);
    failures.delete(subjectOf(card, decision));
    if (!inQueue.question) await reloadQueue().catch(report);
  } catch (error) {
    failures.set(subjectOf(card, decision), `Not saved for ${card.name}: ${error.message}`);
    if (card.pending === 1) Object.assign(card, card.beforeSaving);
    await reloadQueue().catch(() => {});
  }
  card.pending -= 1;
  unsaved -= 1;
  showProblems();
  redraw();
}

// Show a decision at once, as `expected`, and save it behind any that are still on their way.
function decide(inQueue, card, decision, expected = {}) {
  if (!card.pending) card.beforeSaving = { ...card, pending: 1, beforeSaving: undefined };
  card.pending = (card.pending ?? 0) + 1;
  unsaved += 1;
  Object.assign(card, expected);
  const comment = decision.subject === "comment" ? decision.value : (decision.comment ?? "");
  inQueue.comments = [...new Set([...inQueue.comments, ...comment.split("\n").filter(Boolean)])];
  waitingToSave.set(subjectOf(card, decision), decision);
  saving = saving.then(() => {
    const isLatest = waitingToSave.get(subjectOf(card, decision)) === decision;
    if (isLatest) return save(inQueue, card, decision);
    card.pending -= 1;
    unsaved -= 1;
  });
  queueMicrotask(redraw);
}

// Drawing the controls again would lose what is being typed, or a click that has begun.
let isPointerDown = false;
let isRedrawDue = false;

function redraw() {
  isRedrawDue = isTyping() || isPointerDown;
  if (!isRedrawDue) showCard();
  else if (!isTyping()) showProgress();
}

function endOfPointer() {
  setTimeout(() => {
    isPointerDown = false;
    if (isRedrawDue) redraw();
  });
}

addEventListener("pointerdown", () => (isPointerDown = true));
addEventListener("pointerup", endOfPointer);
addEventListener("pointercancel", endOfPointer);

async function nextToDo() {
  if (!queue.question) await saving; // Only the server knows whether a paper is now settled.
  const order = [...queue.cards.keys()];
  const found = [...order.slice(place + 1), ...order.slice(0, place)].find((k) => queue.cards[k].toDo);
  if (found !== undefined) return goTo(found);
  await saving;
  await loadStatus();
  const at = status.queues.findIndex(({ id }) => id === queue.id);
  const waiting = [...status.queues.slice(at + 1), ...status.queues.slice(0, at + 1)];
  const next = waiting.find(({ toDo }) => toDo > 0);
  return next ? openQueue(next.id) : showOutputs();
}

async function showOutputs() {
  fill("outputs-body", paragraph("Writing the outputs…"));
  byId("outputs").showModal();
  await saving;
  await ask("write", {});
  await loadStatus();
  const toDo = status.queues.reduce((sum, each) => sum + each.toDo, 0);
  const link = (name) => element("li", {}, element("a", { href: `download/${name}`, download: name }, name));
  fill(
    "outputs-body",
    paragraph(toDo > 0 ? `Still to do: ${toDo}.` : "Nothing is left to do."),
    paragraph(status.problem, "note"),
    !status.problem && [
      paragraph(status.notes.join("\n")),
      paragraph("These files are in the marks folder. You can also download them here."),
      element("ul", {}, status.downloads.map(link)),
    ],
  );
  byId("outputs").querySelector("a")?.focus();
}

const controlFor = (key) => byId("controls").querySelector(`[data-key="${CSS.escape(key)}"]`);

// A digit is known by its place on the keyboard, since some layouts need Shift to type one.
function keyOf(event) {
  const digit = event.code.match(/^Digit(\d)$/)?.[1];
  if (digit) return event.shiftKey ? `Shift+${digit}` : digit;
  return event.key.length === 1 ? event.key.toUpperCase() : event.key;
}

const MOVES = {
  ArrowLeft: () => goTo(place - 1),
  ArrowRight: () => goTo(place + 1),
  N: nextToDo,
  G: showOutputs,
  Q: () => byId("queues").focus(),
};

// While a move waits for the server, a key would mark a card that the teacher has already left.
let isMoving = false;

async function move(action) {
  if (isMoving) return;
  isMoving = true;
  try {
    await action();
  } catch (error) {
    report(error);
  }
  isMoving = false;
}

// Typing replaces a number, and adds to a comment.
function startTyping(box) {
  box.focus();
  box.setSelectionRange(box.matches("input") ? 0 : box.value.length, box.value.length);
}

function pressKey(event) {
  const isForBrowser = event.ctrlKey || event.metaKey || event.altKey || event.repeat;
  const isInField = event.target.matches("input, textarea, select");
  if (isForBrowser || isInField || byId("outputs").open) return;
  const key = keyOf(event);
  const control = controlFor(key);
  if (!MOVES[key] && !control) return;
  event.preventDefault();
  if (isMoving) return report(new Error(`The key ${key} was ignored, because a card was loading.`));
  if (failures.delete("page")) showProblems();
  if (MOVES[key]) move(MOVES[key]);
  else if (control.matches("button")) control.click();
  else startTyping(control);
}

async function start() {
  await loadStatus();
  await openQueue((status.queues.find(({ toDo }) => toDo > 0) ?? status.queues[0]).id);
  addEventListener("keydown", pressKey);
  addEventListener("beforeunload", (event) => {
    const box = document.activeElement;
    if (unsaved > 0 || (isTyping() && box.value !== box.defaultValue)) event.preventDefault();
  });
  byId("controls").addEventListener("input", () => (byId("saved").textContent = "Typing…"));
  const buttons = { previous: "ArrowLeft", following: "ArrowRight", next: "N", finish: "G" };
  for (const [id, key] of Object.entries(buttons)) byId(id).onclick = () => move(MOVES[key]);

  // Arrow keys change a closed menu's value at each press, so it opens a queue only when it is left.
  const menu = byId("queues");
  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    menu.blur();
  });
  menu.addEventListener("pointerdown", () => (menu.onchange = () => menu.blur()));
  menu.addEventListener("blur", () => {
    menu.onchange = null;
    if (menu.value !== queue.id) move(() => openQueue(menu.value));
  });
  setInterval(() => loadStatus().catch(() => {}), STATUS_EVERY);
}

start().catch(report);
