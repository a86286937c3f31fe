// Going on and going back. A slide's pauses, figures and choices take their turns from top to
// bottom. Then comes the next slide, and after the last slide the next deck.
//
// A widget is a Quiz or a LiveFigure. `coming` says what its `forward` would do, if anything, and
// `begun` whether its `back` has anything to undo.
const widgets = [];

const PAUSED = ".fragment:not(.visible)";
const above = (one, other) => one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;

function widgetsInView() {
  const slide = Reveal.getCurrentSlide();
  return widgets.filter(({ element }) => slide.contains(element) && !element.closest(PAUSED));
}

function nextWidget(among = widgetsInView()) {
  const pause = Reveal.getCurrentSlide().querySelector(PAUSED);
  return among.find(({ element, coming }) => coming && (!pause || above(element, pause)));
}

function goOn(among) {
  const widget = nextWidget(among);
  const { next } = document.body.dataset;
  if (widget) widget.forward();
  else if (!Reveal.isLastSlide() || Reveal.availableFragments().next) Reveal.next();
  else if (next) openDeck(next);
}

function goBack(among) {
  const pause = [...Reveal.getCurrentSlide().querySelectorAll(".fragment.visible")].at(-1);
  const widget = among.findLast(({ element, begun }) => begun && (!pause || above(pause, element)));
  const { previous } = document.body.dataset;
  if (widget) widget.back();
  else if (pause || !Reveal.isFirstSlide()) Reveal.prev();
  else if (previous) openDeck(`${previous}#/9999/0/99`); // Reveal stops at the last of each.
}

// Act on a key, and say whether it was one of ours.
function press(event) {
  const { key, shiftKey } = event;
  const all = widgetsInView();
  const quizzes = all.filter((widget) => widget instanceof Quiz);
  if (key === "PageUp" || (key === " " && shiftKey)) goBack(all);
  else if (key === "PageDown" || key === " ") goOn(all);
  else if (key === "ArrowLeft" && !shiftKey) goBack(quizzes);
  else if (key === "ArrowRight" && !shiftKey) goOn(quizzes);
  else return all.filter((widget) => widget.press(event)).length > 0;
  return true;
}

// A control that was reached by Tab keeps the keys that it normally takes.
function forControl({ target, key }) {
  if (target.matches("[type=range]")) return /^(Arrow|Home|End|Shift|Tab)/.test(key);
  if (target.matches("button")) return /^( |Enter|Shift|Tab)$/.test(key);
  return target.matches("input");
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (forControl(event)) {
    if (event.target.closest(".sliders")) event.stopPropagation();
    return;
  }
  if (event.target.closest(".sliders")) event.target.blur();
  const busy = Reveal.isOverview() || Reveal.isPaused() || Reveal.isOverlayOpen();
  if ((!busy && press(event)) || speakerKey(event)) {
    event.preventDefault();
    event.stopPropagation();
  }
}
