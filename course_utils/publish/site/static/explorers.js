// Draw each explorer at the size that it was designed for, and scale it to its place as a picture
// would be, so that its text grows on a slide and nothing collides on a phone.
for (const place of document.querySelectorAll(".explorer")) {
  const { data, layout, frames, config } = JSON.parse(place.querySelector("script").textContent);
  const { width = 840, height = 520 } = layout;
  const plot = place.appendChild(document.createElement("div"));
  place.style.aspectRatio = `${width} / ${height}`;
  Plotly.newPlot(plot, {
    data,
    frames,
    layout: { ...layout, width, height, autosize: false, dragmode: false },
    config: { ...config, displayModeBar: false, responsive: false },
  });
  new ResizeObserver(() => {
    const scale = Math.min(place.clientWidth / width, place.clientHeight / height);
    if (scale) plot.style.transform = `translate(-50%, -50%) scale(${scale})`;
  }).observe(place);
}
