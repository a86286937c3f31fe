// What each key does on a slide. Reveal.js's own keys are off, so any other key does nothing.
//
// A row names its keys as the browser does, with letters in lower case. With `shift: true` it needs
// Shift, with `shift: false` it needs Shift to be up, and otherwise it works either way. The first
// row that matches acts. An action that has nothing to act on returns false, which passes the key on.
//
// People read about the keys in the reminders at the end of this file, and in ../keys.md, which is
// both the help that ? opens and a table on the website.
const DIGITS = [..."123456789"];
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

// These work while a slide is showing.
const SLIDE_KEYS = [
  { keys: [" "], shift: false, action: () => goOn(widgetsInView()) },
  { keys: [" "], shift: true, action: () => goBack(widgetsInView()) },
  { keys: ["PageDown"], action: () => goOn(widgetsInView()) },
  { keys: ["PageUp"], action: () => goBack(widgetsInView()) },
  { keys: ["ArrowRight"], shift: false, action: () => goOn(quizzesInView()) },
  { keys: ["ArrowLeft"], shift: false, action: () => goBack(quizzesInView()) },
  { keys: ["ArrowRight"], shift: true, action: () => moveBySlides(+1) },
  { keys: ["ArrowLeft"], shift: true, action: () => moveBySlides(-1) },
  { keys: ["ArrowUp"], shift: false, action: () => moveSlider("first", +1) },
  { keys: ["ArrowDown"], shift: false, action: () => moveSlider("first", -1) },
  { keys: ["ArrowUp"], shift: true, action: () => moveSlider("last", +1) },
  { keys: ["ArrowDown"], shift: true, action: () => moveSlider("last", -1) },
  { keys: DIGITS, action: (digit) => pickByNumber(Number(digit)) },
  // A letter needs Shift, or a clicker's button for blanking the screen would pick (b).
  { keys: LETTERS, shift: true, action: (letter) => pickByLetter(letter) },
  { keys: ["p"], action: () => playOrPauseFigures() },
  { keys: ["0"], action: () => resetWidgets() },
  { keys: ["Home"], action: () => moveBySlides(-Infinity) },
  { keys: ["End"], action: () => moveBySlides(+Infinity) },
  { keys: ["g"], shift: false, action: () => Reveal.toggleJumpToSlide() },
  { keys: ["o", "Escape"], shift: false, action: () => Reveal.toggleOverview(true) },
];

// These work in the overview of all the slides.
const OVERVIEW_KEYS = [
  { keys: ["ArrowRight", "PageDown"], action: () => moveBySlides(+1) },
  { keys: ["ArrowLeft", "PageUp"], action: () => moveBySlides(-1) },
  { keys: ["Home"], action: () => moveBySlides(-Infinity) },
  { keys: ["End"], action: () => moveBySlides(+Infinity) },
  { keys: ["Enter", " "], action: () => Reveal.toggleOverview(false) },
  { keys: ["o", "Escape"], action: () => cancelOverview() },
];

// These work at any time, even on a blank screen.
const DECK_KEYS = [
  { keys: ["b"], shift: false, action: () => Reveal.togglePause() },
  { keys: ["."], action: () => Reveal.togglePause() },
  { keys: ["f"], shift: false, action: () => document.documentElement.requestFullscreen() },
  { keys: ["?"], action: () => keyHelp.showModal() },
];

// These work at any time, in the window that the room sees.
const ROOM_KEYS = [{ keys: ["s"], action: () => openSpeaker() }];

// These work at any time, in the speaker's window.
const SPEAKER_KEYS = [
  { keys: ["j"], action: () => scrollNotes(+1) },
  { keys: ["k"], action: () => scrollNotes(-1) },
  { keys: ["t"], action: () => restartClock() },
];

// While the help is open, this is the only one. The browser closes it on Escape.
const keyHelp = document.getElementById("key-help");
const HELP_KEYS = [{ keys: ["?"], action: () => keyHelp.close() }];

// The actions on a slide's quizzes and figures. The others are in stepping.js, speaker.js and
// windows.js.

function actOnEach(targets, action) {
  targets.forEach(action);
  return targets.length > 0;
}

function moveSlider(which, by) {
  const figures = figuresInView().filter((figure) => figure.sliders.length > 0);
  return actOnEach(figures, (figure) => {
    const slider = which === "first" ? 0 : figure.sliders.length - 1;
    figure.move(slider, figure.stops[slider] + by);
  });
}

function pickByNumber(number) {
  const quizzes = quizzesInView().filter((quiz) => number <= quiz.letters.length);
  return actOnEach(quizzes, (quiz) => quiz.toggle(quiz.letters[number - 1]));
}

function pickByLetter(letter) {
  const quizzes = quizzesInView().filter((quiz) => quiz.letters.includes(letter));
  return actOnEach(quizzes, (quiz) => quiz.toggle(letter));
}

function playOrPauseFigures() {
  const figures = figuresInView().filter((figure) => figure.plays);
  return actOnEach(figures, (figure) => figure.playOrPause());
}

function resetWidgets() {
  return actOnEach(widgetsInView(), (widget) => widget.reset());
}

// Finding the row for a key.

// Act on a key, and say whether a row took it.
function actOnKey(rows, event) {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  for (const row of rows) {
    const shiftMatches = row.shift === undefined || row.shift === event.shiftKey;
    if (!row.keys.includes(key) || !shiftMatches) continue;
    if (row.action(key) !== false) return true;
  }
  return false;
}

// A control that was reached by Tab keeps the keys that it normally takes.
function belongsToControl({ target, key }) {
  if (target.matches("[type=range]")) return /^(Arrow|Home|End|Shift|Tab)/.test(key);
  if (target.matches("button")) return /^( |Enter|Shift|Tab)$/.test(key);
  return target.matches("input");
}

function rowsInUse() {
  if (keyHelp.open) return HELP_KEYS;
  const atAnyTime = [...DECK_KEYS, ...(speaking ? SPEAKER_KEYS : ROOM_KEYS)];
  if (Reveal.isPaused()) return atAnyTime;
  return [...(Reveal.isOverview() ? OVERVIEW_KEYS : SLIDE_KEYS), ...atAnyTime];
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (belongsToControl(event)) return;
  if (event.target.closest(".sliders")) event.target.blur();
  if (actOnKey(rowsInUse(), event)) event.preventDefault();
}

// The reminders at the foot of a slide.

function quizReminder({ letters }) {
  return `1–${letters.length}: pick (a)–(${letters.at(-1)}) · 0: all the options`;
}

function figureReminder({ names, plays }) {
  const reminders = names.map((name, slider) => `${slider === 0 ? "" : "Shift+"}↑ ↓: ${name}`);
  if (plays) reminders.push("P: play or pause");
  return reminders.join(" · ");
}

function keyReminders() {
  const reminders = widgetsInView().map((widget) =>
    widget instanceof Quiz ? quizReminder(widget) : figureReminder(widget),
  );
  if (Reveal.isFirstSlide() && !speaking) {
    reminders.unshift("Space: next · S: speaker's view · F: full screen · ?: all the keys");
  }
  return reminders.join(" · ");
}
