// Start Pyodide with the site's own archives, in a worker. The pages call `startPython`. JupyterLite
// takes this file for Pyodide itself, and calls `loadPyodide`.
const folder = new URL("python/", import.meta.url).href;
const plainFetch = fetch;

// The modules that each library imports as it starts. Fetching these together only saves time:
// whatever is left out is fetched when it is imported.
const STARTS_WITH = {
  pandas: ["dateutil", "six"],
  matplotlib: ["PIL", "contourpy", "cycler", "dateutil", "kiwisolver", "packaging", "pyparsing", "six"],
  seaborn: ["matplotlib", "pandas"],
  sklearn: ["joblib", "scipy", "threadpoolctl"],
  statsmodels: ["pandas", "patsy", "scipy"],
  pyodide_kernel: ["IPython", "comm", "ipykernel", "matplotlib_inline", "micropip", "piplite"],
  IPython: ["asttokens", "decorator", "executing", "prompt_toolkit", "pure_eval", "pygments", "stack_data", "traitlets", "wcwidth"],
};
const withCompanions = (module) => [module, ...(STARTS_WITH[module] ?? []).flatMap(withCompanions)];

class Archives {
  // `index` is python/index.json. `onProgress` is told the share that has come, of all that was asked for.
  constructor(index, onProgress) {
    Object.assign(this, { index, onProgress, asked: 0, arrived: 0, downloads: new Map(), installed: new Set() });
  }

  // The version in the address keeps a browser from mixing the files of two builds.
  address(file) {
    return `${folder}${file}.bin?${this.index.files[file].version}`;
  }

  async stream(file) {
    this.asked += this.index.files[file].size;
    const response = await plainFetch(this.address(file));
    if (!response.ok) throw new Error(`${file} could not be downloaded.`);
    const transform = (chunk, onward) => {
      this.onProgress((this.arrived += chunk.length) / this.asked);
      onward.enqueue(chunk);
    };
    return response.body.pipeThrough(new TransformStream({ transform })).pipeThrough(new DecompressionStream("gzip"));
  }

  // Download some modules' archives, all at once. Return each file's name and its content.
  download(modules) {
    const files = new Set(modules.flatMap(withCompanions).map((module) => this.index.modules[module]));
    files.delete(undefined);
    const content = async (file) => [file, await new Response(await this.stream(file)).arrayBuffer()];
    for (const file of files.values()) {
      if (!this.downloads.has(file)) this.downloads.set(file, content(file));
    }
    return Promise.all([...files].map((file) => this.downloads.get(file)));
  }

  // An import cannot wait for a promise, so this download blocks the worker.
  downloadNow(pyodide, file) {
    const request = new XMLHttpRequest();
    request.open("GET", this.address(file), false);
    request.responseType = "arraybuffer";
    request.send();
    if (request.status !== 200) throw new Error(`${file} could not be downloaded. Check your connection.`);
    return pyodide.pyimport("gzip").decompress(pyodide.toPy(request.response)).toJs();
  }

  unpack(pyodide, file, content) {
    if (this.installed.has(file)) return;
    pyodide.unpackArchive(content ?? this.downloadNow(pyodide, file), "zip", { extractDir: this.sitePackages });
    this.installed.add(file);
    this.downloads.set(file, [file]); // Its content is no longer needed.
  }

  async install(pyodide, modules) {
    for (const [file, content] of await this.download(modules)) this.unpack(pyodide, file, content);
    pyodide.runPython("__import__('importlib').invalidate_caches()");
  }
}

// Give Pyodide's loader its two large files from our downloads, which start before it asks.
function serveRuntime(archives) {
  const headers = { "Content-Type": "application/wasm" };
  const wasm = archives.stream("pyodide.asm.wasm").then((body) => new Response(body, { headers }));
  const standardLibrary = archives.stream("python_stdlib.zip").then((body) => new Response(body));
  const ours = { [`${folder}pyodide.asm.wasm`]: wasm, [`${folder}python_stdlib.zip`]: standardLibrary };
  self.fetch = (address, options) => ours[address] ?? plainFetch(address, options);
}

// Return Pyodide with the course and these modules in place, and a function that adds others.
export async function startPython(modules, { onProgress = () => {}, ...options } = {}) {
  const response = await plainFetch(`${folder}index.json`, { cache: "no-cache" });
  if (!response.ok) throw new Error("The site's Python could not be loaded.", { cause: response.status });
  const index = await response.json();
  const archives = new Archives(index, onProgress);
  const first = ["course_utils", "numpy", ...modules];
  serveRuntime(archives);
  const { loadPyodide } = await import(`${folder}pyodide.mjs`);
  const lockFileContents = { info: index.info, packages: {} };
  const [pyodide] = await Promise.all([
    loadPyodide({ ...options, indexURL: folder, packageBaseUrl: folder, lockFileContents, packages: [] }),
    archives.download(first),
  ]);
  self.fetch = plainFetch;
  // Imports make many objects and little garbage. Collecting less often saves a tenth of their time.
  pyodide.runPython("__import__('gc').set_threshold(50_000)");
  archives.sitePackages = pyodide.runPython("__import__('site').getsitepackages()[0]");
  await archives.install(pyodide, first);
  pyodide.pyimport("on_demand").start((module) => {
    const isOurs = Object.hasOwn(index.modules, module);
    if (isOurs) archives.unpack(pyodide, index.modules[module]);
    return isOurs;
  });
  return { pyodide, install: (more) => archives.install(pyodide, more) };
}

// Every notebook starts by importing these, so that is done while the learner reads its opening.
export async function loadPyodide(options) {
  const { pyodide } = await startPython(["pyodide_kernel", "matplotlib", "pandas"], options);
  pyodide.runPython("import numpy, pandas", { globals: pyodide.toPy({}) });
  return pyodide;
}
