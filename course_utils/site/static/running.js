// The page's side of worker.js. It sends the event "python-loading" with a share from 0 to 1, or null.
const Running = (() => {
  let worker;
  let settle = () => {};
  let queue = Promise.resolve();
  const announce = (detail) => dispatchEvent(new CustomEvent("python-loading", { detail }));

  function hear(news) {
    if ("progress" in news) return announce(news.progress);
    if (news.failed) {
      worker.terminate();
      worker = worker.onmessage = worker.onerror = null;
      announce(null);
    }
    settle(news);
  }

  function send(job) {
    if (!worker) {
      worker = new Worker(new URL("_static/worker.js", SITE), { type: "module" });
      worker.onmessage = ({ data }) => hear(data);
      worker.onerror = () => hear({ failed: "load" });
      announce(0);
    }
    worker.postMessage(job);
  }

  // Run one job after those before it, and give {reply} or {failed}.
  function run(job) {
    const start = (resolve) => {
      settle = resolve;
      send(job);
    };
    return (queue = queue.then(() => new Promise(start)));
  }

  return { prepare: (libraries) => send({ libraries }), run, stop: () => worker && hear({ failed: "stopped" }) };
})();
