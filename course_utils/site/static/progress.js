// Show, beside links to each chapter and project, how much of it is done in the pages or the notebooks.
const Progress = (() => {
  async function tallies() {
    const done = new Set(Object.entries(Answers.all()).filter(([, answer]) => answer.passed).map(([name]) => name));
    const files = await Files.all().catch(() => []); // Storage may be blocked.
    for (const file of files) {
      const isCourses = COURSE.notebooks.some(({ name }) => file.path === `${name}.ipynb`);
      if (isCourses && file.content?.cells) Filling.doneIn(file.content).forEach((name) => done.add(name));
    }
    return COURSE.notebooks.map((notebook) => {
      const names = Object.keys(notebook.labels);
      const left = names.filter((name) => !done.has(name));
      return { ...notebook, left, total: names.length, done: names.length - left.length };
    });
  }

  const pageOf = ({ name }) => new URL(`notebooks/${name}.html`, SITE).href;

  function badge({ done, total }) {
    const ariaLabel = `, ${done} of ${total} done`;
    return make("span", done === total ? "✓" : `${done}/${total}`, { className: "tally", role: "img", ariaLabel });
  }

  // The next question of the furthest chapter that has been started, or else of a later or an earlier one.
  function carryOn(notebooks) {
    const chapters = notebooks.filter(({ hasPage, isOptional }) => hasPage && !isOptional);
    const furthest = chapters.findLastIndex(({ done }) => done);
    if (furthest < 0) return [];
    const next = [...chapters.slice(furthest), ...chapters].find(({ left }) => left.length);
    if (!next) return ["You have done every chapter."];
    const href = next.done ? `${pageOf(next)}#answer-${next.left[0]}` : pageOf(next);
    const where = next.done ? `${next.labels[next.left[0]]}, in ${next.title}` : next.title;
    return ["Continue with ", make("a", where, { href }), "."];
  }

  async function show() {
    const notebooks = await tallies();
    document.querySelectorAll(".tally").forEach((old) => old.remove());
    for (const link of document.querySelectorAll(".bd-sidenav a.reference, .with-tallies a")) {
      const address = link.href.replace(/#$/, "");
      const opens = ({ name }) => address.endsWith(`/open.html#${name}`);
      const notebook = notebooks.find((each) => pageOf(each) === address || (!each.hasPage && opens(each)));
      if (notebook?.done) link.append(badge(notebook));
    }
    document.getElementById("continue")?.replaceChildren(...carryOn(notebooks));
  }

  for (const event of ["pageshow", "storage"]) addEventListener(event, show);
  addEventListener("work-changed", () => {
    clearTimeout(show.waiting);
    show.waiting = setTimeout(show, 1000); // Not at every key, since this reads every notebook.
  });
  return { tallies };
})();
