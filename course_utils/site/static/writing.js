// Count the words in each box of writing, and bring in writing that was kept as Python code.
addEventListener("DOMContentLoaded", () => {
  // Format 1 stays in the browser's storage as it was.
  function migrate(form) {
    const { name } = form.dataset;
    const old = Work.stored(name, 1);
    if (!old || Work.get(name)) return;
    const { oldCode } = JSON.parse(form.querySelector("script").textContent);
    let prose = old.source;
    for (const pattern of oldCode) prose = prose.replace(new RegExp(pattern, "gm"), "$1");
    // A verdict is kept only if it was given to these very words.
    const judged = String(old.result?.given).trim() === prose.trim();
    Work.set(name, { source: prose.trim(), result: judged ? old.result : null });
  }

  for (const form of document.querySelectorAll('form.exercise[data-kind="writing"]')) {
    const count = () => {
      const words = form.querySelector("textarea").value.match(/\S+/g)?.length ?? 0;
      form.querySelector(".word-count").textContent = words === 1 ? "1 word" : `${words} words`;
    };
    migrate(form);
    count();
    form.addEventListener("input", count);
    form.addEventListener("restored", count);
  }
});
