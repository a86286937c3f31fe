// Send the code or the writing typed in a page to the real `check`, which worker.js runs, and show its verdict.
(() => {
  const STATIC = new URL(".", document.currentScript.src);
  // The checker stops most endless code itself, in words of its own. This is for the rest.
  const SECONDS = 15;
  const FAILURES = {
    folder:
      "A page opened from a folder cannot run Python. In a terminal, run course site FOLDER --serve, " +
      "and open the address that it prints. Work saved here does not follow you there, so copy your answer.",
    absent: "This copy of the site was built without Python. Download your work, and do this one in the notebook.",
    load: "Python could not be loaded. Check your connection, then press Check again.",
    crash: "Python crashed while it ran your code, which is still here. Look for a huge array or endless recursion.",
    time: `Python was stopped after ${SECONDS} seconds. Look for endless work, here or in your code higher up the page.`,
  };
  const make = (tag, more) => Object.assign(document.createElement(tag), more);
  const isCode = (form) => form.dataset.kind === "code";
  let forms, python, editors;
  let queue = Promise.resolve();

  // Start a worker. `ask` waits until it is ready, and gives {reply} or {failed}.
  function startPython() {
    const worker = new Worker(new URL("worker.js", STATIC), { type: "module" });
    let settle;
    const next = () => new Promise((resolve) => (settle = resolve));
    const ready = next();
    const hear = (news) => {
      if ("progress" in news) return showLoading(news.progress);
      if (news.failed) {
        worker.terminate();
        worker.onmessage = worker.onerror = python = null;
      }
      showLoading(null);
      settle(news);
    };
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = () => hear({ failed: "load" });
    showLoading(0);
    return async (request) => {
      if ((await ready).failed) return ready;
      const timer = setTimeout(hear, SECONDS * 1000, { failed: "time" });
      worker.postMessage(request);
      return next().finally(() => clearTimeout(timer));
    };
  }

  function showLoading(share) {
    for (const form of forms) {
      const loading = form.querySelector(".loading");
      loading.hidden = share === null;
      loading.firstChild.data = share < 1 ? "Loading Python " : "Starting Python ";
      loading.lastChild.value = share ?? 0;
    }
  }

  function say(form, text) {
    Work.show(form, null);
    form.querySelector("output").append(make("span", { textContent: text }));
  }

  async function check(form) {
    const cell = (each) => [each.dataset.name, each.querySelector("textarea").value];
    const [name, typed] = cell(form);
    // Python reads a JSON string as the same text.
    const source = isCode(form) ? typed : `answer = ${JSON.stringify(typed)}\ncheck("${name}", answer)`;
    const earlier = isCode(form) ? forms.slice(0, forms.indexOf(form)).filter(isCode).map(cell) : [];
    const chapter = form.dataset.chapter.split(" ");
    const request = { name, source, earlier, chapter, labels: Work.labels() };
    const { reply, failed } = await (python ??= startPython())(request);
    if (failed) return say(form, FAILURES[failed]);
    const { result, problem, printed } = reply;
    Work.show(form, result ?? { name, outcome: "not right yet", message: problem });
    if (result && problem) form.querySelector("output").append(make("span", { textContent: problem }));
    if (printed) form.querySelector("output").append(make("samp", { textContent: printed }));
    form.checked = { source: typed, result: result ?? null };
    save(form);
  }

  // A result is kept only beside the code that earned it.
  function save(form) {
    const source = form.querySelector("textarea").value;
    const fresh = source === form.checked?.source;
    form.classList.toggle("edited", Boolean(form.checked) && !fresh);
    Work.set(form.dataset.name, { source, result: fresh ? form.checked.result : null });
  }

  function restore(form, { source, result }) {
    form.checked = result && { source, result };
    form.classList.remove("edited");
    form.querySelector("textarea").value = source;
    form.editor?.dispatch({ changes: { from: 0, to: form.editor.state.doc.length, insert: source } });
    Work.show(form, result);
    form.dispatchEvent(new Event("restored"));
  }

  function submit(event) {
    const form = event.target;
    event.preventDefault();
    if (location.protocol === "file:") return say(form, FAILURES.folder);
    if (form.waiting) return;
    form.waiting = true;
    form.classList.remove("edited");
    say(form, "Checking…");
    queue = queue.then(() => check(form)).catch(() => say(form, FAILURES.load));
    queue.then(() => (form.waiting = false));
  }

  function useEditors() {
    for (const form of forms.filter(isCode)) {
      const textarea = form.querySelector("textarea");
      const focused = document.activeElement === textarea;
      const keys = make("p", { className: "keys", id: `${form.id}-keys` });
      keys.textContent = "Shift + Enter checks. Tab indents. To move on, press Esc and then Tab.";
      const label = textarea.getAttribute("aria-label");
      form.editor = editorFor(textarea, { "aria-label": label, "aria-describedby": keys.id });
      textarea.after(form.editor.dom, keys);
      if (focused) form.editor.focus();
      textarea.hidden = true;
    }
  }

  function wake() {
    if (location.protocol !== "file:") python ??= startPython();
    const src = new URL("python/editor.js", STATIC);
    editors ??= document.head.appendChild(make("script", { src, onload: useEditors }));
  }

  addEventListener("DOMContentLoaded", () => {
    forms = [...document.querySelectorAll('form.exercise:is([data-kind="code"], [data-kind="writing"])')];
    for (const form of forms) {
      const textarea = form.querySelector("textarea");
      Work.follow(form.dataset.name, (kept) => restore(form, kept));
      if (location.protocol === "file:" && isCode(form) && !form.checked) say(form, FAILURES.folder);
      const loading = make("label", { className: "loading", hidden: true });
      loading.append("", make("progress"));
      form.querySelector("output").before(loading);
      textarea.addEventListener("focus", wake);
      textarea.addEventListener("input", () => {
        if (textarea.value !== Work.get(form.dataset.name)?.source) save(form);
      });
      textarea.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" || !event.shiftKey || !isCode(form)) return;
        event.preventDefault();
        form.requestSubmit();
      });
      form.addEventListener("submit", submit);
    }
  });
})();
