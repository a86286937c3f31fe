// JupyterLab and Notebook ignore the alt text in an output's metadata. This extension is their own
// picture renderer with that text added, so a notebook needs no second, HTML copy of each picture.
// It is written as it is loaded, a module federation container, and has no build step.
(() => {
  let shared;

  async function extension() {
    const [offered] = Object.values(shared["@jupyterlab/rendermime"]);
    const { RenderedImage, imageRendererFactory } = (await offered.get())();

    class DescribedImage extends RenderedImage {
      async render(model) {
        await super.render(model);
        const alt = model.metadata[this.mimeType]?.alt ?? model.data["text/plain"];
        if (alt) this.node.querySelector("img").alt = alt;
      }
    }

    const createRenderer = (options) => new DescribedImage(options);
    return {
      id: "where-to-open-next:alt-text",
      rendererFactory: { ...imageRendererFactory, createRenderer },
    };
  }

  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["where-to-open-next"] = {
    init(scope) {
      shared = scope;
    },
    async get() {
      const module = { __esModule: true, default: await extension() };
      return () => module;
    },
  };
})();
