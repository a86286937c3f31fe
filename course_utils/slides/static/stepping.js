// Going on and going back. A slide's pauses, figures and choices take their turns from top to
// bottom. Then comes the next slide, and after the last slide the next deck.
//
// A widget is a Quiz or a LiveFigure. `coming` says what its `forward` would do, if anything, and
// `begun` whether its `back` has anything to undo. Its `reset` puts it back as it began.
const widgets = [];

const PAUSED = ".fragment:not(.visible)";
const above = (one, other) => one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;

function widgetsInView() {
  const slide = Reveal.getCurrentSlide();
  return widgets.filter(({ element }) => slide.contains(element) && !element.closest(PAUSED));
}

const quizzesInView = () => widgetsInView().filter((widget) => widget instanceof Quiz);
const figuresInView = () => widgetsInView().filter((widget) => widget instanceof LiveFigure);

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

function moveBySlides(count) {
  const wanted = Reveal.getIndices().h + count;
  Reveal.slide(Math.max(0, Math.min(wanted, Reveal.getTotalSlides() - 1)));
}
