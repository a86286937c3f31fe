// Start a deck: fit its slides, draw its figures, and then hand over to the presenter.

function refresh() {
  const slide = Reveal.getCurrentSlide();
  for (const screen of document.querySelectorAll(".slides .screen")) {
    screen.inert = !slide.contains(screen); // Or Tab would reach the neighbours' controls.
  }
  widgets.filter(({ element }) => !slide.contains(element)).forEach((widget) => widget.leave?.());
  document.querySelector("footer .keys").textContent = keyReminders();
  shareState();
  if (speaking) showDesk();
}

const CHANGES = [
  "slidechanged",
  "fragmentshown",
  "fragmenthidden",
  "paused",
  "resumed",
  "overviewhidden",
];

// Reveal reports a change before it has finished making it.
const changed = () => queueMicrotask(refresh);

addEventListener("load", async () => {
  await MathJax.startup.promise;
  for (const screen of document.querySelectorAll(".screen")) {
    const own = [...screen.querySelectorAll(".choices[data-answer], .explorer")].map(
      (element) => new (element.matches(".choices") ? Quiz : LiveFigure)(element, changed),
    );
    const quizzes = own.filter((widget) => widget instanceof Quiz);
    fit(screen, quizzes);
    widgets.push(...own);
  }
  await Promise.all(widgets.map((widget) => widget.draw?.()));
  if (speaking) openDesk();
  document.body.classList.add("fitted");
  await Reveal.initialize({
    width: 1152,
    height: 768,
    margin: 0,
    minScale: 0.1,
    maxScale: 4,
    center: false,
    controls: false,
    keyboard: false,
    hash: true,
    hashOneBasedIndex: true,
    slideNumber: "c/t",
    transition: "none",
    scrollActivationWidth: null,
    postMessage: false,
  });
  addEventListener("keydown", onKey, { capture: true });
  for (const kind of CHANGES) Reveal.on(kind, changed);
  connect(changed);
  refresh();
});
