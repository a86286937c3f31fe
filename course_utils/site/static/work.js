// Keep a learner's answers in their browser, show what is done, and put it all in a notebook.
window.Work = (() => {
  // Each exercise has its own key, with the format's version in it, so a page never overwrites work
  // that was kept in another. Format 1 is Python code. Format 2 is prose, and is only for writing.
  const formOf = (name) => document.getElementById(`answer-${name}`);
  const isWriting = (name) => formOf(name)?.dataset.kind === "writing";
  const keyOf = (name, format = isWriting(name) ? 2 : 1) => `where-to-open-next/work/${format}/${name}`;
  const unsaved = new Map();
  let chapter;

  const about = () => (chapter ??= JSON.parse(document.querySelector("#work script").textContent));
  const forms = () => [...document.querySelectorAll("form.exercise")];
  const make = (tag, textContent, more) =>
    Object.assign(document.createElement(tag), { textContent, ...more });
  const isResult = (result) =>
    result === null || (result.outcome in about().signs && typeof result.message === "string");
  const labels = () => about().labels;
  const inWords = ({ name, outcome, shown, message }) => {
    const answer = shown ? `Your answer: ${shown}\n` : "";
    return `${about().signs[outcome]} ${labels()[name] ?? name}: ${outcome}.\n${answer}${message}`;
  };

  const get = (name) => unsaved.get(name) ?? stored(name);

  function stored(name, format) {
    try {
      const { source, result } = JSON.parse(localStorage.getItem(keyOf(name, format)));
      return typeof source === "string" && isResult(result) ? { source, result } : undefined;
    } catch {
      return undefined; // Nothing is kept, it is damaged, or storage is blocked.
    }
  }

  function set(name, { source, result = null }) {
    const form = formOf(name);
    try {
      localStorage.setItem(keyOf(name), JSON.stringify({ source, result }));
      unsaved.delete(name);
      form.querySelector(".unsaved")?.remove();
    } catch (error) {
      unsaved.set(name, { source, result });
      if (!form.querySelector(".unsaved")) form.append(warning(error));
    }
    showProgress();
  }

  // Put kept work in its form, now and whenever another tab changes it, so that neither undoes it.
  function follow(name, restore) {
    const refresh = () => get(name) && restore(get(name));
    addEventListener("storage", ({ key }) => key === keyOf(name) && refresh());
    addEventListener("pageshow", ({ persisted }) => persisted && refresh());
    refresh();
  }

  function warning(error) {
    const why = error.name === "QuotaExceededError" ? "is full" : "is blocked";
    const said = `This answer is not saved, because the browser's storage ${why}. `;
    const note = make("p", `${said}Download your work before you leave the page. `);
    note.append(make("button", "Download my work", { type: "button", className: "download" }));
    return Object.assign(note, { className: "unsaved", role: "alert" });
  }

  function show(form, result) {
    const output = form.querySelector("output");
    const [heading, ...lines] = result ? inWords(result).split("\n") : [];
    const line = (text) => make(text.startsWith("  ") ? "code" : "span", text);
    output.dataset.outcome = result?.outcome ?? "";
    output.replaceChildren(...(result ? [make("strong", heading), ...lines.map(line)] : []));
  }

  function showProgress() {
    const here = forms().filter((form) => form.dataset.kind !== "notebook");
    const outcomes = here.map((form) => get(form.dataset.name)?.result?.outcome ?? "not tried yet");
    const done = outcomes.filter((outcome) => ["correct", "recorded"].includes(outcome)).length;
    const others = forms().length - here.length;
    const rest = others ? ` ${others} more ${others > 1 ? "need" : "needs"} the notebook.` : "";
    const said = `You have done ${done} of the ${here.length} questions on this page.${rest}`;
    document.querySelector("#work .progress-line").textContent = said;
    const items = here.map((form, at) => {
      const label = `${labels()[form.dataset.name]}: ${outcomes[at]}`;
      const link = make("a", about().signs[outcomes[at]], { href: `#${form.id}`, title: label });
      const item = make("li", "");
      link.ariaLabel = label;
      link.dataset.outcome = outcomes[at];
      item.append(link);
      return item;
    });
    document.querySelector("#work ol").replaceChildren(...items);
  }

  // The exercises that this page no longer asks, and for which the learner has work.
  const replaced = () => about().replaced.filter(({ name }) => get(name));

  function showReplaced() {
    for (const { name, by, note } of replaced()) {
      const box = make("div", "", { className: "replaced mathjax_ignore" });
      box.append(make("p", note), make("pre", get(name).source));
      document.getElementById(`answer-${by}`).after(box);
    }
  }

  function notebook() {
    const copy = structuredClone(about().notebook);
    for (const { by, cells } of replaced()) {
      const last = copy.cells.findLastIndex((cell) => cell.metadata.exercise === by);
      copy.cells.splice(last + 1, 0, ...structuredClone(cells));
    }
    let count = 0;
    for (const cell of copy.cells) {
      const work = cell.metadata.tags?.includes("answer") && get(cell.metadata.exercise);
      if (!work) continue;
      if (cell.cell_type === "markdown") {
        const { opening } = JSON.parse(formOf(cell.metadata.exercise).querySelector("script").textContent);
        if (work.source.trim()) cell.source = `${opening}\n\n${work.source}`;
        continue;
      }
      cell.source = work.source;
      if (!work.result) continue;
      const data = { "text/plain": inWords(work.result), [about().mime]: work.result };
      cell.execution_count = ++count;
      cell.outputs = [{ output_type: "execute_result", execution_count: count, metadata: {}, data }];
    }
    return copy;
  }

  function download() {
    const file = new Blob([JSON.stringify(notebook(), null, 1)], { type: "application/x-ipynb+json" });
    make("a", "", { href: URL.createObjectURL(file), download: `${about().name}.ipynb` }).click();
  }

  addEventListener("DOMContentLoaded", () => {
    if (!document.getElementById("work")) return;
    showProgress();
    showReplaced();
    addEventListener("storage", showProgress);
    addEventListener("click", ({ target }) => target.matches("button.download") && download());
  });
  return { follow, get, labels, set, show, stored };
})();
