// Only what the Markdown marked as maths is typeset, so a price never is. The menu stays off
// because its options would fetch files that the site does not have.
window.MathJax = {
  startup: { elements: [".math"] },
  options: { enableMenu: false },
  svg: { fontCache: "none" },
};
