// One student's answer to one question, and the controls that mark it.

import {
  button, clashControls, code, commentControls, earlierNotes, element, field, figures, outOf,
  paragraph, row,
} from "./elements.js";

export function answerWork(card) {
  return [
    card.doubt && paragraph(`Look at this because ${card.doubt}.`, "note"),
    earlierNotes(card),
    card.given !== card.code && paragraph(card.given.trim(), "words answer"),
    code(card.code),
    code(card.printed),
    figures(card.figures, "this answer"),
    card.message && paragraph(`The checker: ${card.message}`, "words facts"),
    card.facts && paragraph(`True of this student's data: ${card.facts}`, "facts"),
  ];
}

function schemeControls(card, scheme, give) {
  const earned = scheme.map((_, place) => card.items[place] ?? 0);
  // The first press gives the item's points, and each further press takes one away.
  const press = (place, most) => {
    const items = earned.with(place, earned[place] === 0 ? most : Math.max(earned[place] - 1, 0));
    give(items.reduce((sum, each) => sum + each), items);
  };
  return scheme.map(([most, text], place) => {
    const content = [element("strong", {}, outOf(earned[place], most)), element("span", {}, text)];
    const key = place < 9 ? String(place + 1) : undefined;
    const style = { pressed: earned[place] > 0, kind: "option" };
    return button(key, content, () => press(place, most), style);
  });
}

export function answerControls(card, { question, comments }, decide) {
  const subject = question.name;
  const given = card.decided ? String(card.points) : "";
  const save = (value, items, comment) => {
    const decided = value !== "";
    const points = decided ? Number(value.replace(",", ".")) : card.checkers;
    const toDo = !decided && card.needsPerson;
    decide({ subject, value, items, comment }, { points, decided, items, comment, toDo });
  };
  const give = (points, items) => save(String(points), items, card.comment);
  const whole = question.scheme.map(([most]) => most);
  const comment = (text) => save(card.decided ? String(card.points) : "", card.items, text);
  const more = (title, content) => element("details", {}, element("summary", {}, title), content);
  return [
    row(
      element("strong", { class: "total", id: "points" }, outOf(card.points, card.most)),
      button("F", "Full", () => give(card.most, whole)),
      button("0", "None", () => give(0, whole.map(() => 0))),
      field("P", "Points", given, (text) => give(text, [])),
      button("U", "Unmark", () => give("", [])),
    ),
    clashControls(card, decide),
    schemeControls(card, question.scheme, give),
    // A comment is saved with its points, so a clash is settled first.
    card.clash.length === 0 && commentControls(() => card.comment, comments, comment),
    more("The question", paragraph(question.prompt)),
    more("A model answer", (question.is_writing ? paragraph : code)(question.model.trim())),
  ];
}
