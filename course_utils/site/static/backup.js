// Save all of a learner's work to one file, load it on another device, or erase it.
(() => {
  const KIND = "where-to-open-next backup";
  const FORMAT = 1;
  const MOST_MEGABYTES = 200;
  const LAST_SAVED = `where-to-open-next/backup/1/${SITE.pathname}`;

  const say = (text) => document.querySelectorAll(".backup-said").forEach((place) => (place.textContent = text));
  const counted = (number, thing) => `${number} ${thing}${number === 1 ? "" : "s"}`;
  const learnersFiles = async () => (await Files.all().catch(() => [])).filter(Files.isLearners);

  // Enough to tell whether any work has changed since a backup.
  function summary(answers, files) {
    const text = JSON.stringify([answers, files.map((file) => [file.path, file.last_modified])]);
    return String([...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.codePointAt(0)) | 0, 0));
  }

  async function save() {
    const [answers, files] = [Answers.all(), await learnersFiles()];
    const day = new Date().toISOString().slice(0, 10);
    saveFile(`where-to-open-next-${day}.json`, { kind: KIND, format: FORMAT, answers, files }, "application/json");
    say(`The file has ${counted(Object.keys(answers).length, "answer")} and ${counted(files.length, "notebook file")}.`);
    localStorage.setItem(LAST_SAVED, summary(answers, files));
    remind();
  }

  async function read(file) {
    if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`That file is over ${MOST_MEGABYTES} MB, which is the limit.`);
    const backup = await new Response(file).json().catch(() => null);
    if (backup?.cells) throw new Error("That is a notebook. To use it, open the notebooks and drag it into the list of files.");
    if (backup?.kind === KIND && backup.format > FORMAT) throw new Error("That file is from a later version of this site.");
    const isWhole = backup?.kind === KIND && backup.answers && backup.files?.every?.((each) => typeof each?.path === "string");
    if (!isWhole) throw new Error('That file is not a whole backup. Choose one that "Save all my work" made.');
    return backup;
  }

  // An answer that is here stays in its box. A different one from the backup is kept beside it.
  function addAnswer(name, theirs) {
    const ours = Answers.get(name) ?? theirs;
    const passed = ours.passed ?? theirs.passed;
    const others = new Set([...ours.others, theirs.source, theirs.passed?.source, ...theirs.others]);
    for (const shown of [ours.source, passed?.source, undefined]) others.delete(shown);
    Answers.set(name, { ...ours, passed, others: [...others] });
  }

  // A file that is here stays as it is. A different one from the backup gets a name of its own.
  function filesToAdd(theirs, ours) {
    const contentOf = (file) => JSON.stringify(file.content);
    const here = new Set([...ours.values()].filter(Files.isLearners).map(contentOf));
    const added = [];
    for (const file of theirs) {
      const isTaken = Files.isLearners(ours.get(file.path));
      if (isTaken && (file.type === "directory" || here.has(contentOf(file)))) continue;
      added.push(isTaken ? Files.renamed(file, "from a backup", ours) : file);
      ours.set(added.at(-1).path, file);
    }
    return added;
  }

  async function load(file) {
    const { answers, files } = await read(file);
    const whole = Object.entries(answers).filter(([, answer]) => Answers.whole(answer));
    for (const [name, answer] of whole) addAnswer(name, Answers.whole(answer));
    await Files.change((ours) => filesToAdd(files, ours));
    say(`Loaded ${counted(whole.length, "answer")} and ${counted(files.length, "notebook file")}. Nothing here was replaced.`);
    dispatchEvent(new Event("work-changed"));
  }

  async function erase() {
    if (!confirm("Erase all your answers and notebooks from this browser? This cannot be undone.")) return;
    Answers.erase();
    localStorage.removeItem(LAST_SAVED);
    await Files.erase(() => say("To finish erasing, close every tab that has a notebook open."));
    say("All your work has been erased from this browser. Close any other tab of this site.");
    dispatchEvent(new Event("work-changed"));
  }

  // Ask the browser to keep the work, and the learner to make a backup of what is new.
  async function remind() {
    const [answers, files] = [Answers.all(), await learnersFiles()];
    const hasWork = Object.keys(answers).length + files.length > 0;
    if (hasWork) remind.asked ??= navigator.storage?.persist?.().catch(() => {});
    const isNew = hasWork && localStorage.getItem(LAST_SAVED) !== summary(answers, files);
    document.querySelectorAll(".backup-reminder").forEach((reminder) => (reminder.hidden = !isNew));
  }

  const report = (error) => say(error.message);
  addEventListener("click", ({ target }) => {
    if (target.matches("button.save-all")) save().catch(report);
    if (target.matches("button.erase-all")) erase().catch(report);
  });
  addEventListener("change", ({ target }) => {
    if (!target.matches("input.load-all") || !target.files.length) return;
    load(target.files[0]).catch(report).finally(() => (target.value = ""));
  });
  addEventListener("pageshow", () => remind().catch(() => {}));
  addEventListener("work-changed", () => {
    clearTimeout(remind.waiting);
    remind.waiting = setTimeout(() => remind().catch(() => {}), 1000);
  });
})();
