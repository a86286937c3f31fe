// Fonts differ from one machine to the next, so text is fitted to each slide in the browser.
const SIZES = [32, 30, 28, 26, 24, 22, 20, 18, 16, 14];

function fits(body) {
  const boxes = [body, ...body.querySelectorAll(".result, .math, pre")];
  const narrow = boxes.every((box) => box.scrollWidth <= box.clientWidth + 1);
  return narrow && body.scrollHeight <= body.clientHeight + 1;
}

function fit(screen) {
  SIZES.some((size) => {
    screen.style.fontSize = `${size}px`;
    return [...screen.querySelectorAll(".body")].every(fits);
  });
}
