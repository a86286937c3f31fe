// Draw each explorer at a size that suits its text, then scale it to its place as a picture would
// be. On a slide it is drawn small, so that the text grows. On a phone it is drawn wide enough that
// nothing collides.
for (const place of document.querySelectorAll(".explorer")) {
  const { data, layout, frames, config } = JSON.parse(place.querySelector("script").textContent);
  const onSlide = place.closest(".screen");
  const width = onSlide ? 860 : Math.max(place.clientWidth, 600);
  const height = layout.height ?? 480;
  const plot = place.appendChild(document.createElement("div"));
  place.style.aspectRatio = `${width} / ${height}`;
  Plotly.newPlot(plot, {
    data,
    frames,
    layout: { ...layout, width, height },
    config: { ...config, responsive: false },
  });
  new ResizeObserver(() => {
    const scale = Math.min(place.clientWidth / width, place.clientHeight / height);
    if (scale) plot.style.transform = `translate(-50%, -50%) scale(${scale})`;
  }).observe(place);
}
