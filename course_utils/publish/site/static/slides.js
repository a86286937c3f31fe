// Fonts differ from one machine to the next, so text is fitted to each slide in the browser.
const SIZES = [36, 34, 32, 30, 28];
const BOTTOM = 684;

function shrink(screen) {
  return SIZES.some((size) => {
    screen.style.fontSize = `${size}px`;
    const boxes = [screen, ...screen.querySelectorAll(".result, .math")];
    const narrow = boxes.every((box) => box.scrollWidth <= box.clientWidth + 1);
    const last = screen.lastElementChild;
    return narrow && last.offsetTop + last.offsetHeight <= BOTTOM;
  });
}

// If small text is not enough, code gives way to its output and joins the speaker's notes.
// Failing that, the slide's last part continues on a slide of its own.
function fit(screen) {
  const slide = screen.parentNode;
  for (const code of screen.querySelectorAll(".optional")) {
    if (shrink(screen)) return;
    slide.querySelector(".notes").append(code);
  }
  const [last, ...others] = [...screen.querySelectorAll(".part")].reverse();
  if (shrink(screen) || !others.length) return;
  const sequel = slide.cloneNode(true);
  const next = sequel.querySelector(".screen");
  next.replaceChildren(next.querySelector("header"), last);
  last.classList.remove("fragment");
  slide.after(sequel);
  [screen, next].forEach(fit);
}

addEventListener("load", async () => {
  await MathJax.startup.promise;
  document.querySelectorAll(".screen").forEach(fit);
  // The speaker's window has none of MathJax's styles, and would show each formula twice.
  document.querySelectorAll(".notes mjx-assistive-mml").forEach((copy) => copy.remove());
  document.body.classList.add("fitted");
  Reveal.initialize({
    width: 1280,
    height: 720,
    margin: 0,
    maxScale: 4,
    center: false,
    controls: false,
    hash: true,
    hashOneBasedIndex: true,
    slideNumber: "c/t",
    transition: "none",
    scrollActivationWidth: null,
    pdfSeparateFragments: false,
    plugins: [RevealNotes],
  });
});
