// What a browser keeps of a learner's work: answers given in pages, and JupyterLite's files.

// The site's own address. Each copy of the site on a host keeps its work apart, under this.
const SITE = new URL("..", document.currentScript.src);

const make = (tag, textContent = "", more = {}) =>
  Object.assign(document.createElement(tag), { textContent, ...more });

// An answer is {source, result, passed, others}. `passed` is the latest source and result that
// passed, and `others` has the sources of different answers that came from a backup.
const Answers = (() => {
  const PREFIX = `where-to-open-next/work/3/${SITE.pathname}`;
  // Formats 1 and 2 had no site in their keys. Format 1 is always Python, and 2 is only for prose.
  const earlierKey = (name, format) => `where-to-open-next/work/${format}/${name}`;
  const EARLIER_KEY = /^where-to-open-next\/work\/[12]\/(.+)/;
  const unsaved = new Map(); // What the browser refused to store.

  const isResult = (result) =>
    result === null || (Object.hasOwn(COURSE.signs, result?.outcome) && typeof result.message === "string");
  const isAttempt = (attempt) => typeof attempt?.source === "string" && isResult(attempt.result);
  const hasPassed = (attempt) => ["correct", "recorded"].includes(attempt?.result?.outcome);

  // Return an answer with all its parts, or nothing if it is damaged.
  function whole(answer) {
    if (!isAttempt(answer)) return undefined;
    const { source, result } = answer;
    const earlier = isAttempt(answer.passed) ? answer.passed : null;
    const others = [answer.others].flat().filter((other) => typeof other === "string");
    return { source, result, passed: hasPassed(answer) ? { source, result } : earlier, others };
  }

  function read(key) {
    try {
      return whole(JSON.parse(localStorage.getItem(key)));
    } catch {
      return undefined; // It is damaged, or storage is blocked.
    }
  }

  function asProse(answer) {
    let prose = answer.source;
    for (const pattern of COURSE.codeAroundWriting) prose = prose.replace(new RegExp(pattern, "gm"), "$1");
    // A verdict is kept only if it was given to these very words.
    const judged = String(answer.result?.given).trim() === prose.trim();
    return whole({ source: prose.trim(), result: judged ? answer.result : null });
  }

  function earlier(name) {
    const code = read(earlierKey(name, 1));
    if (!Object.hasOwn(COURSE.writing, name)) return code;
    return read(earlierKey(name, 2)) ?? (code && asProse(code));
  }

  const keyOf = (name) => PREFIX + name;
  const get = (name) => unsaved.get(name) ?? read(keyOf(name)) ?? earlier(name);

  // Change some parts of an answer. If the browser will not store it, this throws.
  function set(name, parts) {
    const answer = whole({ ...get(name), ...parts });
    unsaved.set(name, answer);
    localStorage.setItem(keyOf(name), JSON.stringify(answer));
    unsaved.delete(name);
  }

  // Each of this site's keys, with its name. A longer path belongs to another site inside this one.
  function keys() {
    const nameIn = (key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : key.match(EARLIER_KEY)?.[1]);
    try {
      return Object.keys(localStorage).map((key) => [key, nameIn(key)]).filter(([, name]) => name && !name.includes("/"));
    } catch {
      return []; // Storage is blocked.
    }
  }

  function all() {
    const names = [...keys().map(([, name]) => name), ...unsaved.keys()].sort();
    return Object.fromEntries(names.map((name) => [name, get(name)]).filter(([, answer]) => answer));
  }

  function erase() {
    for (const [key] of keys()) localStorage.removeItem(key);
    unsaved.clear();
  }

  return { all, erase, get, hasPassed, keyOf, set, whole };
})();

// JupyterLite's files, as it keeps them in IndexedDB: one Jupyter contents model for each path.
const Files = (() => {
  const DATABASE = `JupyterLite Storage - ${SITE.pathname}lite/`;
  const outcome = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  // Do some requests as one transaction, and close the database, which JupyterLite may need to change.
  async function withStore(mode, use) {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    const database = await outcome(opening);
    try {
      const transaction = database.transaction("files", mode);
      const committed = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      return (await Promise.all([use(transaction.objectStore("files")), committed]))[0];
    } finally {
      database.close();
    }
  }

  const all = () => withStore("readonly", (store) => outcome(store.getAll()));

  // `decide` is given the files by path, and returns those to write. No other tab can save in between.
  const change = (decide) =>
    withStore("readwrite", async (store) => {
      const files = new Map((await outcome(store.getAll())).map((file) => [file.path, file]));
      for (const file of decide(files)) store.put(file, file.path);
    });

  // A file of the course's. JupyterLite changes `last_modified` when it saves, and keeps `provided`.
  function provided(path, content) {
    const now = new Date().toISOString();
    const kind = path.endsWith(".ipynb")
      ? { type: "notebook", format: "json", mimetype: "application/json", size: JSON.stringify(content).length }
      : { type: "file", format: "text", mimetype: "text/markdown", size: content.length };
    return { name: path, path, content, created: now, last_modified: now, provided: now, writable: true, ...kind };
  }
  const isLearners = (file) => Boolean(file) && file.provided !== file.last_modified;

  // Return a file under a name that no other has, such as "notes (from a backup 2).txt".
  function renamed(file, reason, files) {
    for (let number = 1; ; number++) {
      const label = number > 1 ? ` (${reason} ${number})` : ` (${reason})`;
      const path = file.path.replace(/(\.[^./]*)?$/, (ending) => label + ending);
      if (!files.has(path)) return { ...file, path, name: path.split("/").at(-1) };
    }
  }

  // `onBlocked` is called if it has to wait for a tab that has JupyterLite open.
  function erase(onBlocked) {
    const request = indexedDB.deleteDatabase(DATABASE);
    request.onblocked = onBlocked;
    return outcome(request);
  }

  return { all, change, erase, isLearners, provided, renamed };
})();

function saveFile(name, content, type) {
  const file = new Blob([JSON.stringify(content, null, 1)], { type });
  make("a", "", { href: URL.createObjectURL(file), download: name }).click();
}
