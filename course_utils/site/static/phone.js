// What a narrow screen needs: figures that enlarge, tables that fit, and a drawer that closes.
addEventListener("DOMContentLoaded", () => {
  for (const figure of document.querySelectorAll("figure.plot")) {
    const button = document.createElement("button");
    Object.assign(button, { type: "button", className: "enlarge", textContent: "Enlarge" });
    button.addEventListener("click", () => {
      const large = figure.classList.toggle("enlarged");
      button.textContent = large ? "Fit to the screen" : "Enlarge";
      figure.tabIndex = large ? 0 : -1; // So that the arrow keys can scroll it.
    });
    figure.before(button);
  }

  // A table that is too wide is stacked: a block for each row, with each cell under its heading.
  for (const table of document.querySelectorAll("article table")) {
    const headings = [];
    for (const row of table.tHead?.rows ?? []) {
      [...row.cells]
        .flatMap((cell) => Array(cell.colSpan).fill(cell.textContent.trim()))
        .forEach((words, column) => (headings[column] = `${headings[column] ?? ""} ${words}`));
    }
    for (const row of table.querySelectorAll("tbody tr")) {
      const skipped = headings.length - row.cells.length;
      for (const cell of row.cells) cell.dataset.heading = headings[skipped + cell.cellIndex] ?? "";
    }
    const place = table.parentElement;
    let room;
    new ResizeObserver(() => {
      if (room === place.clientWidth) return;
      room = place.clientWidth;
      requestAnimationFrame(() => {
        table.classList.remove("stacked");
        table.classList.toggle("stacked", table.scrollWidth > room + 1);
      });
    }).observe(place);
  }

  for (const drawer of document.querySelectorAll("dialog[id$='sidebar-modal']")) {
    drawer.addEventListener("click", (event) => event.target.closest("a") && drawer.close());
  }
});
