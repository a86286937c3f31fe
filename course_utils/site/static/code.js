// The forms that need Python: boxes of code or of writing, and cells that run on the learner's work.
(() => {
  const FAILURES = {
    folder:
      "A page opened from a folder cannot run Python. In a terminal, run course site FOLDER --serve, " +
      "and open the address that it prints. Work saved here does not follow you there, so copy your answer.",
    absent: "This copy of the site was built without Python. Download your work, and do this one in the notebook.",
    load: "Python could not be loaded. Check your connection, then try again.",
    crash: "Python crashed while it ran your code, which is still here. Look for a huge array or endless recursion.",
    stopped: "You stopped Python. Your code is still here. If it was slow, look for a loop that never ends.",
  };
  const inFolder = location.protocol === "file:";
  const isCode = (form) => form.dataset.kind === "code";
  const librariesOf = (form) => form.dataset.libraries.split(" ").filter(Boolean);
  const boxOf = (form) => form.querySelector("textarea");
  let forms, editors;

  function showLoading({ detail: share }) {
    for (const form of forms) {
      const loading = form.querySelector(".loading");
      loading.hidden = share === null;
      loading.firstChild.data = share < 1 ? "Loading Python " : "Starting Python ";
      loading.lastChild.value = share ?? 0;
    }
  }

  function say(form, text) {
    Work.show(form, null);
    form.querySelector("output").append(make("span", text));
  }

  function jobFor(form) {
    const { name, kind } = form.dataset;
    const job = { name, libraries: librariesOf(form), labels: Filling.LABELS };
    // Python reads a JSON string as the same text.
    if (kind === "writing") return { ...job, source: `answer = ${JSON.stringify(boxOf(form).value)}\ncheck("${name}", answer)` };
    const { source, above } = Work.codeDownTo(name);
    return { ...job, source: boxOf(form)?.value ?? source, above };
  }

  function showReply(form, { result, problem, printed, figures = [] }) {
    const { name } = form.dataset;
    const output = form.querySelector("output");
    const isExercise = Object.hasOwn(Filling.LABELS, name);
    Work.show(form, result ?? (isExercise ? { name, outcome: "not right yet", message: problem } : null));
    if (problem && (result || !isExercise)) output.append(make("span", problem));
    if (printed) output.append(make("samp", printed, { tabIndex: 0 }));
    for (const { png, alt } of figures) output.append(make("img", "", { src: `data:image/png;base64,${png}`, alt }));
    if (!output.hasChildNodes()) output.append(make("span", "The code has run."));
  }

  async function submit(event) {
    const form = event.target;
    event.preventDefault();
    if (inFolder) return say(form, FAILURES.folder);
    const stop = form.querySelector(".stop");
    if (!stop.hidden) return;
    stop.hidden = false;
    form.classList.remove("edited");
    say(form, "Running…");
    const typed = boxOf(form)?.value;
    const { reply, failed } = await Running.run(jobFor(form));
    if (document.activeElement === stop) form.querySelector("button").focus();
    stop.hidden = true;
    if (failed) return say(form, FAILURES[failed]);
    showReply(form, reply);
    if (typed === undefined) return;
    form.checked = { source: typed, result: reply.result ?? null };
    save(form);
  }

  // A result is kept only beside the code that earned it.
  function save(form) {
    const source = boxOf(form).value;
    const fresh = source === form.checked?.source;
    form.classList.toggle("edited", Boolean(form.checked) && !fresh);
    Work.set(form.dataset.name, { source, result: fresh ? form.checked.result : null });
    offerWaysBack(form);
  }

  function restore(form, { source, result }) {
    form.checked = result && { source, result };
    form.classList.remove("edited");
    boxOf(form).value = source;
    form.restoring = true;
    form.editor?.dispatch({ changes: { from: 0, to: form.editor.state.doc.length, insert: source } });
    form.restoring = false;
    Work.show(form, result);
    offerWaysBack(form);
    form.dispatchEvent(new Event("restored"));
  }

  // The earlier states of a box of code to which a learner can go back.
  const WAYS_BACK = {
    "Restore the code that passed": (form) => Work.get(form.dataset.name)?.passed,
    "Reset to the starting code": (form) => ({ source: boxOf(form).defaultValue, result: null }),
  };

  function offerWaysBack(form) {
    for (const button of form.querySelectorAll(".way-back")) {
      const earlier = WAYS_BACK[button.textContent](form);
      button.hidden = !earlier || earlier.source === boxOf(form).value;
    }
  }

  function wayBack(form, words) {
    const onclick = () => {
      if (!confirm(`${words}? This replaces what is in the box now.`)) return;
      restore(form, WAYS_BACK[words](form));
      save(form);
      form.querySelector("button").focus();
    };
    return make("button", words, { type: "button", className: "way-back", hidden: true, onclick });
  }

  function useEditors() {
    for (const form of forms.filter(isCode)) {
      const textarea = boxOf(form);
      const focused = document.activeElement === textarea;
      const keys = make("p", "Shift + Enter runs the code. Tab indents. To move on, press Esc and then Tab.");
      Object.assign(keys, { className: "keys", id: `${form.id}-keys` });
      form.editor = editorFor(textarea, { "aria-label": textarea.ariaLabel, "aria-describedby": keys.id });
      textarea.after(form.editor.dom, keys);
      if (focused) form.editor.focus();
      textarea.hidden = true;
    }
  }

  // Start to load what a box needs as soon as it is touched.
  function wake(form) {
    if (!inFolder) Running.prepare(librariesOf(form));
    const src = new URL("_static/python/editor.js", SITE);
    editors ??= document.head.appendChild(make("script", "", { src, onload: useEditors }));
  }

  function connectBox(form) {
    const textarea = boxOf(form);
    Work.follow(form.dataset.name, (kept) => restore(form, kept));
    if (inFolder && isCode(form) && !form.checked) say(form, FAILURES.folder);
    form.addEventListener("focusin", () => wake(form), { once: true });
    textarea.addEventListener("input", () => form.restoring || save(form));
    textarea.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !event.shiftKey || !isCode(form)) return;
      event.preventDefault();
      form.requestSubmit();
    });
  }

  addEventListener("DOMContentLoaded", () => {
    forms = [...document.querySelectorAll("form.exercise")].filter(({ dataset }) => ["code", "writing", "cell"].includes(dataset.kind));
    for (const form of forms) {
      const stop = make("button", "Stop", { type: "button", className: "stop", hidden: true, onclick: Running.stop });
      const loading = make("label", "", { className: "loading", hidden: true });
      loading.append("", make("progress"));
      const waysBack = isCode(form) ? Object.keys(WAYS_BACK).map((words) => wayBack(form, words)) : [];
      form.querySelector("output").before(stop, ...waysBack, loading);
      form.addEventListener("submit", submit);
      if (boxOf(form)) connectBox(form);
    }
    addEventListener("python-loading", showLoading);
  });
})();
