// Python, away from the page, so that nothing a learner types can freeze it. See running.js.
import { startPython } from "./python.js";

let started;
let jobs = Promise.resolve();

async function start(libraries) {
  const onProgress = (progress) => postMessage({ progress });
  const { pyodide, install } = await startPython(libraries, { onProgress, env: { MPLBACKEND: "agg" } });
  pyodide.setStdin({ error: true });
  return { pyodide, install, page: pyodide.pyimport("course_utils.exercises.page") };
}

// Load a job's libraries. Then, if it has code, run that.
async function work(job) {
  const { pyodide, install, page } = await (started ??= start(job.libraries));
  await install(job.libraries);
  page.prepare(pyodide.toPy(job.libraries));
  postMessage({ progress: null });
  if (!("source" in job)) return;
  try {
    postMessage({ reply: JSON.parse(page.reply(JSON.stringify(job))) });
  } catch {
    postMessage({ failed: "crash" });
  }
}

onmessage = ({ data }) => {
  jobs = jobs.then(() => work(data)).catch((error) => postMessage({ failed: error.cause === 404 ? "absent" : "load" }));
};
// Pyodide's loader logs a lost download and goes on waiting, so failures are also caught here.
onunhandledrejection = () => postMessage({ failed: "load" });
