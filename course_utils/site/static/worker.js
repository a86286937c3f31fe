// Python, away from the page, so that nothing a learner types can freeze it. See code.js.
const folder = new URL("python/", import.meta.url).href;
const plainFetch = fetch;

// Report the progress of every download, Pyodide's own among them.
function countDownloads(total) {
  let loaded = 0;
  self.fetch = async (url, options) => {
    const response = await plainFetch(url, { ...options, cache: "no-cache" });
    if (!response.ok) postMessage({ failed: "load" });
    const write = (chunk) => postMessage({ progress: (loaded += chunk.length) / total });
    response.clone().body.pipeTo(new WritableStream({ write })).catch(() => postMessage({ failed: "load" }));
    return response;
  };
}

async function start() {
  const size = await plainFetch(`${folder}size.json`, { cache: "no-cache" });
  if (size.status === 404) return postMessage({ failed: "absent" });
  countDownloads(await size.json());
  const [pyodide, ...archives] = await Promise.all([
    import(`${folder}pyodide.mjs`).then(({ loadPyodide }) => loadPyodide({ indexURL: folder })),
    ...["numpy.zip", "course.zip"].map(async (name) => (await fetch(folder + name)).arrayBuffer()),
  ]);
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const archive of archives) pyodide.unpackArchive(archive, "zip", { extractDir });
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
start().catch(() => postMessage({ failed: "load" }));
