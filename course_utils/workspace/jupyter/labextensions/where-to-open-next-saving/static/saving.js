// JupyterLab starts an autosave even while the last one is still going. The second then finds what
// the first has written, and shows "File Changed". This extension makes each save wait its turn.
// A change that another tab or program has made is still reported.
// It is written as it is loaded, a module federation container, and has no build step.
(() => {
  const queued = new WeakSet(); // Two views of a document share one context.

  function saveInTurn(context) {
    if (queued.has(context)) return;
    queued.add(context);
    const save = context.save.bind(context);
    let running = Promise.resolve();
    let waiting = null; // One waiting save is enough: it takes the content when it starts.
    context.save = () => {
      waiting ??= running.then(() => {
        waiting = null;
        return save();
      });
      running = waiting.catch(() => {});
      return waiting;
    };
  }

  const plugin = {
    id: "where-to-open-next:saving",
    autoStart: true,
    activate({ docRegistry }) {
      for (const kind of ["Notebook", "Editor"]) {
        docRegistry.addWidgetExtension(kind, { createNew: (_, context) => saveInTurn(context) });
      }
    },
  };

  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["where-to-open-next-saving"] = {
    init() {},
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
})();
