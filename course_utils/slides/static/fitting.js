// Fonts differ from one machine to the next, so text is fitted to each slide in the browser.
const SIZES = [32, 30, 28, 26, 24, 22, 20, 18, 16, 14];

function fits(body) {
  const boxes = [body, ...body.querySelectorAll(".result, .math, pre")];
  const narrow = boxes.every((box) => box.scrollWidth <= box.clientWidth + 1);
  return narrow && body.scrollHeight <= body.clientHeight + 1;
}

// One size serves a slide whichever option is picked, so that its text never jumps.
function fit(screen, quizzes) {
  const roomy = () => [...screen.querySelectorAll(".body")].every(fits);
  SIZES.some((size) => {
    screen.style.fontSize = `${size}px`;
    return roomy() && quizzes.every((quiz) => quiz.withEachPick(roomy));
  });
}
