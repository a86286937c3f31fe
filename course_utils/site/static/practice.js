// The practice page: ask the bank's questions one at a time, and favour those last answered wrongly.
const PRACTICE = {}; // Each question's versions, which its own script adds.

addEventListener("DOMContentLoaded", () => {
  const part = (selector) => document.querySelector(`#practice-area ${selector}`);
  const questions = JSON.parse(part("script").textContent);
  const boxes = [...document.querySelectorAll("#practice-area [type=checkbox]")];
  const form = part("form");
  const WEIGHTS = { wrong: 8, unseen: 3, right: 1 };
  const history = []; // Each question of this visit: {question, version, firstTry}.
  const randomOf = (items) => items[Math.floor(Math.random() * items.length)];

  // A question that has not been tried counts as wrong if its chapter's exercise is.
  function standing({ name, reteach }) {
    const own = Answers.get(name);
    if (own) return Answers.hasPassed(own) ? "right" : "wrong";
    return Answers.get(reteach)?.result?.outcome === "not right yet" ? "wrong" : "unseen";
  }

  function chooseQuestion() {
    const ticked = boxes.filter((box) => box.checked).map((box) => box.value);
    const offered = questions.filter(({ chapter }) => !ticked.length || ticked.includes(chapter));
    const recent = history.slice(-2).map(({ question }) => question);
    const others = offered.filter((question) => !recent.includes(question));
    const tickets = (question) => Array(WEIGHTS[standing(question)]).fill(question);
    return randomOf((others.length ? others : offered).flatMap(tickets));
  }

  async function chooseVersion({ name }) {
    if (!PRACTICE[name]) {
      const src = new URL(`_static/practice/${name}.js`, SITE);
      await new Promise((onload, onerror) => document.head.append(make("script", "", { src, onload, onerror })));
    }
    const unseen = PRACTICE[name].filter((each) => !history.some(({ version }) => version === each));
    return randomOf(unseen.length ? unseen : PRACTICE[name]);
  }

  async function ask() {
    const question = chooseQuestion();
    const version = await chooseVersion(question).catch(() => null);
    if (!version) {
      part(".score").textContent = "The question could not be loaded. Check your connection, and try again.";
      return;
    }
    history.push({ question, version });
    part("h2").textContent = question.title;
    part(".question").innerHTML = version.text;
    part(".fields").innerHTML = version.fields;
    part(".working div").innerHTML = version.working;
    Object.assign(part(".working"), { open: false, hidden: true });
    const chapter = COURSE.notebooks.find(({ name }) => name === question.chapter);
    const href = new URL(`notebooks/${chapter.name}.html#answer-${question.reteach}`, SITE);
    Object.assign(part(".revise"), { href, textContent: `Revise this in ${chapter.title}` });
    Work.show(form, null);
    showScore();
  }

  function showScore() {
    const tries = history.map(({ firstTry }) => firstTry).filter(Boolean);
    const right = tries.filter(Answers.hasPassed).length;
    part(".score").textContent = tries.length ? `Right at the first try: ${right} of ${tries.length}.` : "";
  }

  // Only the first try is kept, so that a question which took several comes back.
  function keepFirstTry(asked, code, result) {
    if (asked.firstTry || result.mistake === "not-a-number") return;
    const { name } = asked.question;
    asked.firstTry = { source: `answer = ${code}\ncheck("${name}", answer, ${asked.version.seed})`, result };
    part(".working").hidden = false;
    showScore();
    try {
      Answers.set(name, asked.firstTry);
    } catch {
      // Storage is blocked or full. The result still counts during this visit.
    }
  }

  function showChapters() {
    const count = boxes.filter((box) => box.checked).length || boxes.length;
    part("summary").textContent = `Choose the chapters (now ${count} of ${boxes.length})`;
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const asked = history.at(-1);
    const { kind, verdicts } = asked.version;
    const [code, result] = Verdicts.lookUp(kind, verdicts, new FormData(form).get("answer"));
    Work.show(form, { ...result, name: asked.question.title });
    keepFirstTry(asked, code, result);
  });
  form.addEventListener("input", () => Work.show(form, null));
  part(".next").addEventListener("click", () => ask().then(() => part("h2").focus()));
  part("fieldset").addEventListener("change", () => {
    showChapters();
    ask();
  });

  // Begin with the chapters that have been started, or else with the first that is not optional.
  Progress.tallies().then((notebooks) => {
    const chapters = notebooks.filter(({ name }) => boxes.some((box) => box.value === name));
    const started = chapters.filter(({ labels, done }) => done || Object.keys(labels).some(Answers.get));
    const first = chapters.filter(({ isOptional }) => !isOptional).slice(0, 1);
    for (const box of boxes) box.checked = (started.length ? started : first).some(({ name }) => name === box.value);
    showChapters();
    ask();
  });
});
