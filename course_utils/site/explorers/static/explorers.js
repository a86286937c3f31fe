// plotly's own extension downloads its 5 MB before any notebook can open. This one waits for the
// first explorer, and uses the copy that the pages have. It is a module federation container.
(() => {
  const MIME = "application/vnd.plotly.v1+json";
  const PLOTLY = new URL("../../../../_static/plotly.min.js", document.currentScript.src);
  let shared, loading;

  const loadPlotly = () =>
    (loading ??= new Promise((onload, reject) => {
      const onerror = () => {
        loading = null;
        reject(new Error("The figure could not be downloaded. Run the cell again."));
      };
      document.head.append(Object.assign(document.createElement("script"), { src: PLOTLY, onload, onerror }));
    }));

  async function extension() {
    const [offered] = Object.values(shared["@lumino/widgets"]);
    const { Widget } = (await offered.get())();

    class Explorer extends Widget {
      async renderModel(model) {
        await loadPlotly();
        const figure = structuredClone(model.data[MIME]);
        this.node.style.width = "100%";
        this.node.style.height = `${figure.layout.height ?? 450}px`;
        await Plotly.newPlot(this.node, figure);
        // A cell that is off the screen has no width until it comes into view.
        new ResizeObserver(() => this.node.clientWidth && Plotly.Plots.resize(this.node)).observe(this.node);
      }

      dispose() {
        window.Plotly?.purge(this.node);
        super.dispose();
      }
    }

    const rendererFactory = { safe: true, mimeTypes: [MIME], createRenderer: () => new Explorer() };
    return { id: "where-to-open-next:explorers", rank: 2, dataType: "json", rendererFactory };
  }

  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["where-to-open-next-explorers"] = {
    init(scope) {
      shared = scope;
    },
    async get() {
      const module = { __esModule: true, default: await extension() };
      return () => module;
    },
  };
})();
