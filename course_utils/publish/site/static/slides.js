addEventListener("load", async () => {
  await MathJax.startup.promise;
  document.querySelectorAll(".screen").forEach(fit);
  // The speaker's window has none of MathJax's styles, and would show each formula twice.
  document.querySelectorAll(".notes mjx-assistive-mml").forEach((copy) => copy.remove());
  document.body.classList.add("fitted");
  Reveal.initialize({
    width: 1152,
    height: 768,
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
