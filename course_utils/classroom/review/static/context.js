// The rest of a student's work, below the card: their own numbers, plots and other outputs.

import { code, element, figures, heading, outOf } from "./elements.js";

function comparison({ heading: title, own, other, otherName }) {
  const side = (name, text) => element("div", {}, element("small", {}, name), code(text.trim()));
  const pair = element("div", { class: "pair" }, side("This paper", own), side(otherName, other));
  return [heading(title), pair];
}

function answerTable(answers) {
  const cells = (tag, ...texts) => element("tr", {}, texts.map((text) => element(tag, {}, text)));
  const line = (each) => cells("td", each.heading, each.given, outOf(each.points, each.most));
  return element("table", {}, cells("th", "question", "answer", "points"), answers.map(line));
}

export function contextOf({ answers, outputs, comparisons }) {
  const showing = answers.filter((each) => each.printed || each.figures.length > 0);
  const output = ([printed, digests]) => [code(printed), figures(digests, "another cell")];
  return [
    comparisons.map(comparison),
    answers.length > 0 && [heading("This student's other answers"), answerTable(answers)],
    showing.map((each) => [
      heading(each.heading), code(each.printed), figures(each.figures, each.heading),
    ]),
    outputs.length > 0 && [heading("What their other cells show"), outputs.map(output)],
  ];
}
