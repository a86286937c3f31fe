// Python, away from the page, so that nothing a learner types can freeze it. See code.js.
import { startPython } from "./python.js";

async function start() {
  const { pyodide } = await startPython([], { onProgress: (progress) => postMessage({ progress }) });
  pyodide.setStdin({ error: true });
  const reply = pyodide.runPython(
    "from course_utils.exercises.page import catalogue, reply; catalogue(); reply",
  );
  onmessage = ({ data }) => {
    try {
      postMessage({ reply: JSON.parse(reply(JSON.stringify(data))) });
    } catch {
      postMessage({ failed: "crash" });
    }
  };
  postMessage({ ready: true });
}

// Pyodide's loader logs a lost download and goes on waiting, so failures are also caught here.
onunhandledrejection = () => postMessage({ failed: "load" });
start().catch((error) => postMessage({ failed: error.cause === 404 ? "absent" : "load" }));
