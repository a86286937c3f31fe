// Lay an explorer out for a room. It is drawn small and scaled up, so that its text grows, and its
// title and plotly's own controls give their space to the panels.
const forTheRoom = (() => {
  const SEEN = 22.2; // The height of a label on the slide. Other sizes are in pixels as drawn.
  const LABEL = 12;
  const LEAST = { width: 480, height: 220 }; // Any smaller, and labels would collide.
  const MARGIN = { t: 36, b: 38, l: 20, r: 20 };
  const TICK_ROOM = 28;

  const axes = (layout, letter) =>
    Object.keys(layout)
      .filter((key) => key.startsWith(`${letter}axis`))
      .map((key) => layout[key]);
  const axisOf = (layout, name) => layout[name.replace(/^[xy]/, "$&axis")];
  const extent = ({ domain }) => domain[1] - domain[0];

  function fillWithScene(layout) {
    layout.margin = { t: 0, b: 0, l: 0, r: 0 };
    layout.scene.domain = { y: [0, 1] };
    const { range } = layout.scene.zaxis;
    range[0] = range[1] / 1000; // The tick at 0 would be written over another axis's last.
    Object.assign(layout.legend, { orientation: "v", x: 1, xanchor: "right", y: 1 });
  }

  // The readout moves up into the margin, and the panels stretch to fill its place.
  function liftReadout(layout, readout) {
    const strip = axisOf(layout, readout.yaxis);
    const panels = axes(layout, "y").filter((axis) => axis !== strip);
    const top = Math.max(...panels.map(({ domain }) => domain[1])) + 0.02;
    for (const axis of panels) axis.domain = axis.domain.map((share) => share / top);
    layout.legend.y /= top;
    layout.margin = { ...MARGIN };
    Object.assign(strip, { domain: [0.99, 1], range: [-1, 1] });
    Object.assign(readout, { textposition: "top center", textfont: { size: LABEL } });
  }

  // A legend that is a panel of its own takes the height of its lines from the panel below.
  function growLegend(layout, legend, pixels) {
    const own = axisOf(layout, legend.yaxis);
    const under = axes(layout, "y").find((axis) => axis.side === own.side && axis !== own);
    own.domain[0] = Math.min(own.domain[0], 1 - (legend.text.length * (LABEL + 3)) / pixels);
    under.domain[1] = own.domain[0] - 0.02;
    legend.cliponaxis = false;
  }

  function thinTicks(layout, pixels) {
    for (const axis of axes(layout, "y")) {
      axis.nticks = Math.max(3, Math.floor((extent(axis) * pixels) / TICK_ROOM));
    }
    for (const axis of axes(layout, "x").filter((axis) => extent(axis) < 1)) {
      if (axis.tickformat) axis.nticks = 4; // Numbers written out in full.
      if (axis.ticktext?.length > 6 && axis.ticktext.some((text) => text.length > 3)) {
        axis.ticktext = axis.ticktext.map((text, k) => (k % 2 ? "" : text));
      }
    }
  }

  return (figure, box) => {
    const { title, sliders, updatemenus, ...layout } = structuredClone(figure.layout);
    const data = structuredClone(figure.data);
    const named = (name) => data.find((trace) => trace.name === name);
    const scale = Math.min(SEEN / LABEL, box.width / LEAST.width, box.height / LEAST.height);
    layout.width = Math.floor(box.width / scale);
    layout.height = Math.floor(box.height / scale);
    layout.legend = { ...layout.legend, font: { size: LABEL } };
    for (const axis of [...axes(layout, "x"), ...axes(layout, "y")]) {
      axis.title = { ...axis.title, font: { size: LABEL } };
    }
    if (layout.scene) fillWithScene(layout);
    if (named("readout")) {
      const pixels = layout.height - MARGIN.t - MARGIN.b;
      liftReadout(layout, named("readout"));
      if (named("legend")) growLegend(layout, named("legend"), pixels);
      thinTicks(layout, pixels);
    }
    return [{ ...figure, data }, layout];
  };
})();
