// open.html#NAME puts the course's files in JupyterLite, and then opens that notebook there.
(async () => {
  const main = document.querySelector("main");
  const say = (...texts) => main.replaceChildren(...texts.map((text) => make("p", text)));
  const wanted = COURSE.notebooks.find(({ name }) => decodeURIComponent(location.hash) === `#${name}`);
  const versionOf = (notebook) => notebook?.metadata?.where_to_open_next?.cells;

  function openLab() {
    const query = wanted ? `?path=${encodeURIComponent(wanted.name)}.ipynb` : "";
    location.replace(new URL(`lite/lab/index.html${query}`, SITE));
  }

  async function download(path) {
    const response = await fetch(new URL(`downloads/${encodeURIComponent(path)}`, SITE), { cache: "no-cache" });
    if (!response.ok) throw new Error(`${path} could not be downloaded.`);
    return [path, path.endsWith(".ipynb") ? await response.json() : await response.text()];
  }

  // A notebook as it is first opened: with the page's answers, if it has a page.
  function fresh(path, content) {
    const hasPage = COURSE.notebooks.some((each) => each.hasPage && path === `${each.name}.ipynb`);
    return hasPage ? Filling.fromPages(content) : content;
  }

  // Write each file that the learner has not saved. Return their notebooks that are out of date.
  async function provide(newest) {
    let stale;
    await Files.change((files) => {
      const [saved, unsaved] = [true, false].map((yes) => newest.filter(([path]) => Files.isLearners(files.get(path)) === yes));
      stale = saved.filter(([path, content]) => versionOf(files.get(path).content) !== versionOf(content));
      return unsaved.map(([path, content]) => Files.provided(path, fresh(path, content)));
    });
    return stale;
  }

  // Keep each old notebook under another name, and put its answers in the newer one.
  const update = (stale) =>
    Files.change((files) =>
      stale.flatMap(([path, content]) => {
        const old = files.get(path);
        const newer = Files.provided(path, Filling.fromNotebooks(fresh(path, content), [old.content]));
        return [Files.renamed(old, "before update", files), { ...newer, provided: null }];
      }),
    );

  function offer(stale) {
    say(
      `The course has a newer version of: ${stale.map(([path]) => path).join(", ")}.`,
      'If you update, your answers go into the newer version. Your notebook is also kept whole, with "before update" in its name. First close any tab that has it open.',
    );
    const yes = make("button", "Update, and keep my work", { onclick: () => update(stale).then(openLab, fail) });
    main.append(yes, " ", make("button", "Continue with my version", { onclick: openLab }));
    yes.focus();
  }

  const fail = (error) =>
    say(`The notebooks could not be opened. ${error.message}`, "Check your connection, and that this browser may store data for this site. Then load this page again.");

  if (location.protocol === "file:") {
    return say("A site that is opened from a folder cannot run notebooks. In a terminal, run course site FOLDER --serve, and open the address that it prints.");
  }
  const paths = [...COURSE.notebooks.map(({ name }) => `${name}.ipynb`), ...COURSE.referencePages];
  const stale = await Promise.all(paths.map(download)).then(provide).catch(fail);
  if (stale?.length) offer(stale);
  else if (stale) openLab();
})();
