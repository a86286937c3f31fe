// A chapter's page: keep what is typed in its forms, show what is done, and download it as a notebook.
window.Work = (() => {
  const formOf = (name) => document.getElementById(`answer-${name}`);
  const chapter = () => JSON.parse(document.querySelector("#work script").textContent);

  function set(name, { source, result = null }) {
    const form = formOf(name);
    try {
      Answers.set(name, { source, result });
      form.querySelector(".unsaved")?.remove();
    } catch (error) {
      if (!form.querySelector(".unsaved")) form.append(warning(error));
    }
    dispatchEvent(new Event("work-changed"));
  }

  // Put kept work in its form, now and whenever another tab changes it, so that neither undoes it.
  function follow(name, restore) {
    const refresh = () => Answers.get(name) && restore(Answers.get(name));
    addEventListener("storage", ({ key }) => key === Answers.keyOf(name) && refresh());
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
    const [heading, ...lines] = result ? Filling.inWords(result).split("\n") : [];
    const line = (text) => make(text.startsWith("  ") ? "code" : "span", text);
    output.dataset.outcome = result?.outcome ?? "";
    output.replaceChildren(...(result ? [make("strong", heading), ...lines.map(line)] : []));
  }

  function showProgress() {
    const names = Object.keys(Filling.LABELS).filter(formOf);
    const answers = names.map(Answers.get);
    const done = answers.filter((answer) => answer?.passed).length;
    const said = `You have done ${done} of the ${names.length} questions on this page.`;
    document.querySelector("#work .progress-line").textContent = said;
    const items = names.map((name, at) => {
      const outcome = (answers[at]?.passed ?? answers[at])?.result?.outcome ?? "not tried yet";
      const label = `${Filling.LABELS[name]}: ${outcome}`;
      const link = make("a", COURSE.signs[outcome], { href: `#answer-${name}`, title: label, ariaLabel: label });
      const item = make("li");
      link.dataset.outcome = outcome;
      item.append(link);
      return item;
    });
    document.querySelector("#work ol").replaceChildren(...items);
  }

  function showBelow(form, note, source) {
    const box = make("div", "", { className: "replaced mathjax_ignore" });
    box.append(make("p", note), make("pre", source));
    form.after(box);
  }

  // Work that is in no form: on an exercise that has been replaced, or a second answer from a backup.
  function showOtherWork() {
    for (const { name, by, note } of COURSE.replaced) {
      if (formOf(by) && Answers.get(name)) showBelow(formOf(by), note, Answers.get(name).source);
    }
    for (const [name, { others }] of Object.entries(Answers.all())) {
      if (formOf(name)) others.forEach((source) => showBelow(formOf(name), "Your backup had this other answer.", source));
    }
  }

  // Return a cell's code, and [code, name] for each cell above it, with the learner's work in place.
  function codeDownTo(name) {
    const cells = chapter().notebook.cells.filter((cell) => cell.cell_type === "code" && !Filling.hasTag(cell, "loader"));
    const place = cells.findIndex((cell) => name === Filling.nameOf(cell) || name === `cell-${cell.id}`);
    const withWork = (cell) => {
      const own = Filling.nameOf(cell) ?? "";
      return [Answers.get(own)?.source ?? Filling.textOf(cell), own];
    };
    return { source: Filling.textOf(cells[place]), above: cells.slice(0, place).map(withWork) };
  }

  function download() {
    const { name, notebook } = chapter();
    saveFile(`${name}-my-work.ipynb`, Filling.fromPages(notebook), "application/x-ipynb+json");
  }

  addEventListener("DOMContentLoaded", () => {
    if (!document.getElementById("work")) return;
    showProgress();
    showOtherWork();
    for (const event of ["storage", "work-changed"]) addEventListener(event, showProgress);
    addEventListener("click", ({ target }) => target.matches("button.download") && download());
  });
  return { codeDownTo, follow, get: Answers.get, set, show };
})();
