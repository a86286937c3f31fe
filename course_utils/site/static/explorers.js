// Draw each explorer at a size that suits its text, then scale it to its place as a picture would
// be. On a phone it is drawn wide enough that nothing collides. Slides draw theirs with the
// functions that this returns.
const Explorers = (() => {
  const AXIS_ROOM = 56; // Pixels under the panels, once plotly's own controls have gone.

  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const words = (html) => new DOMParser().parseFromString(html, "text/html").body.textContent;
  const tilting = (plot) => plot.layout.sliders?.[0]?.visible === false;

  // Plotly rejects, with no error, an animation that the next one interrupts.
  const run = (plot, { method, args }) =>
    Plotly[method](plot, ...structuredClone(args)).catch((error) => error && reportError(error));

  function turnByDragging(plot, input, show) {
    plot.on("plotly_sliderchange", ({ slider }) => show(slider.active));
    plot.addEventListener("pointermove", ({ pointerType, movementX }) => {
      if (pointerType !== "touch" || tilting(plot)) return;
      input.valueAsNumber += movementX / 2;
      input.dispatchEvent(new Event("input"));
    });
  }

  // Return a native slider in its label, with functions that set it to a stop and describe one.
  function range({ steps, active, currentvalue }) {
    const name = words(currentvalue?.prefix ?? "Turn");
    const input = element("input", { type: "range", max: steps.length - 1, value: active ?? 0 });
    const label = element("label");
    const reading = element("span");
    input.setAttribute("aria-label", name.replace(/[\s=:]+$/, ""));
    label.append(reading, input);
    const valueAt = (stop) => words(steps[stop].label ?? "");
    const readingAt = (stop) => name + valueAt(stop);
    const show = (stop) => {
      input.value = stop;
      input.setAttribute("aria-valuetext", valueAt(stop) || `${stop + 1} of ${steps.length}`);
      reading.textContent = readingAt(stop);
    };
    show(input.valueAsNumber);
    return { label, input, show, readingAt };
  }

  function pageRange(plot, slider) {
    const { steps } = slider;
    const { label, input, show } = range(slider);
    input.addEventListener("input", () => {
      show(input.valueAsNumber);
      run(plot, steps[input.valueAsNumber]);
    });
    plot.on("plotly_animatingframe", (frame) => {
      const stop = steps.findIndex((step) => step.value === frame.name);
      if (stop >= 0) show(stop);
    });
    plot.on("plotly_relayout", (change) => {
      if ("sliders[0].active" in change) show(change["sliders[0].active"]);
    });
    if (plot.layout.scene) turnByDragging(plot, input, show);
    return label;
  }

  // Plotly's sliders and buttons are drawings, which shrink with the figure and take no keys.
  function controls(plot, { sliders = [], updatemenus = [] }) {
    const box = element("div", { className: "controls" });
    box.append(...sliders.map((slider) => pageRange(plot, slider)));
    for (const button of updatemenus.flatMap((menu) => menu.buttons)) {
      const onclick = () => run(plot, button);
      box.append(element("button", { type: "button", textContent: words(button.label), onclick }));
    }
    return box;
  }

  // A surface keeps its slider, which is what takes a mouse's drags.
  function withoutControls({ updatemenus, ...layout }) {
    if (layout.scene || !layout.sliders || !layout.margin?.b || !layout.title?.y) return layout;
    const { sliders, margin, title, ...rest } = layout;
    const height = layout.height - margin.b + AXIS_ROOM;
    const y = 1 - ((1 - title.y) * layout.height) / height;
    return { ...rest, height, margin: { ...margin, b: AXIS_ROOM }, title: { ...title, y } };
  }

  // Plotly would take every swipe for itself. It gets them only while a surface is set to tilt.
  function leaveSwipes(place, plot) {
    const keep = (event) => tilting(plot) || event.stopPropagation();
    for (const kind of ["touchstart", "touchmove", "touchend"]) {
      place.addEventListener(kind, keep, { capture: true, passive: true });
    }
  }

  async function draw(place, figure, layout) {
    const { width, height } = layout;
    const plot = place.appendChild(element("div"));
    const resize = () => {
      const scale = Math.min(place.clientWidth / width, place.clientHeight / height);
      if (scale) plot.style.transform = `translate(-50%, -50%) scale(${scale})`;
    };
    resize();
    new ResizeObserver(resize).observe(place);
    const config = { ...figure.config, responsive: false };
    return Plotly.newPlot(plot, { ...figure, layout, config });
  }

  document.querySelectorAll(".explorer:not(.screen *)").forEach(async (place) => {
    const figure = JSON.parse(place.querySelector("script").textContent);
    const layout = structuredClone(withoutControls(figure.layout));
    const width = Math.max(place.clientWidth, 600);
    const height = layout.height ?? 480;
    place.style.aspectRatio = `${width} / ${height}`;
    const plot = await draw(place, figure, { ...layout, width, height });
    place.after(controls(plot, figure.layout));
    leaveSwipes(place, plot);
  });

  return { draw, element, range, run };
})();
