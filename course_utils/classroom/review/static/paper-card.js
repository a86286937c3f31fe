// One file as a whole: whose it is, whether it counts, its flags and its score.

import {
  button, clashControls, commentControls, earlierNotes, element, field, heading, outOf, paragraph,
  present, row,
} from "./elements.js";

const PROOFS = {
  sender: "by the id that Canvas or Moodle gave the file",
  "typed id": "by the id that is typed in it",
  teacher: "because a teacher placed it",
};
const MOST_MATCHES = 9;

export function paperWork(card) {
  return [
    paragraph(card.notebook),
    card.student && paragraph(`It belongs to ${card.student}, ${PROOFS[card.proof]}.`),
    card.typedId && paragraph(`The id typed in it: ${card.typedId}`),
    card.leftOut && paragraph(`It is left out. ${card.leftOut}`, "facts"),
    card.obstacles.map((text) => paragraph(text, "note")),
    card.flags.map(({ text, settled }) => paragraph(text, settled ? "words" : "note")),
    earlierNotes(card),
  ];
}

function matching(students, words) {
  const wanted = words.toLowerCase().split(/[\s,]+/).filter(Boolean);
  const exact = students.filter((student) => student.ids.includes(words.toLowerCase()));
  if (exact.length > 0 || wanted.length === 0) return exact;
  return students.filter((student) => {
    const text = [student.label, ...student.ids].join(" ").toLowerCase();
    return wanted.every((word) => text.includes(word));
  });
}

function placingControls(card, { students, rosterIsComplete }, place) {
  const option = (student, key) =>
    button(key, student.label, () => place(student.key), { kind: "option" });
  const found = element("div", {});
  const search = (words) => {
    const matches = matching(students, words).slice(0, MOST_MATCHES);
    found.replaceChildren(...present(matches.map((student) => option(student))));
  };
  const choose = (words) => {
    const matches = rosterIsComplete ? matching(students, words) : [];
    place(matches.length === 1 ? matches[0].key : words);
  };
  const label = rosterIsComplete ? "Another student, by name or id" : "The student's id";
  return [
    heading("Whose is it?"),
    card.candidates.map((student, at) => option(student, String(at + 1))),
    field("I", label, "", choose, { kind: "wide", search }),
    found,
    card.values.belongs_to && row(button("U", "Undo the placing", () => place(""))),
  ];
}

function flagControls(card, set) {
  const open = card.flags.filter((flag) => !flag.settled);
  const settle = () => open.forEach((flag) => set(flag.subject, "settled"));
  const reopen = () => card.flags.forEach((flag) => set(flag.subject, ""));
  if (card.flags.length === 0) return [];
  if (open.length === 0) return row(button("D", "Open its flags again", reopen));
  return row(button("D", "Done: I have looked at its flags", settle));
}

export function paperControls(card, queue, decide) {
  const set = (subject, value) => {
    const settled = (flag) => (flag.subject === subject ? Boolean(value) : flag.settled);
    const flags = card.flags.map((flag) => ({ ...flag, settled: settled(flag) }));
    decide({ subject, value }, { values: { ...card.values, [subject]: value }, flags });
  };
  const counts = (key, word, label) => {
    const pressed = card.values.counts === word;
    return button(key, label, () => set("counts", pressed ? "" : word), { pressed });
  };
  return [
    row(
      element("strong", { class: "total", id: "points" }, outOf(card.points, card.most)),
      field("P", "Your own score for the file", card.values.score, (text) => set("score", text)),
    ),
    flagControls(card, set),
    clashControls(card, decide),
    placingControls(card, queue, (student) => set("belongs_to", student)),
    heading("Does it count?"),
    row(counts("Y", "yes", "It counts"), counts("X", "no", "It does not count")),
    commentControls(() => card.values.comment, queue.comments, (text) => set("comment", text)),
  ];
}
