// Build the page's elements. A string always becomes a text node, so a student's words stay words.

export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (value !== undefined) made.setAttribute(name, value);
  }
  made.append(...present(children));
  return made;
}

// Flatten nested lists, and leave out the parts that a condition has made empty.
export const present = (parts) => parts.flat(Infinity).filter(Boolean);

export const byId = (id) => document.getElementById(id);

export const paragraph = (text, kind = "words") => text && element("p", { class: kind }, text);

export const code = (text) => text && element("pre", {}, text);

export const heading = (...text) => element("h3", {}, text);

export const row = (...parts) => element("div", { class: "row" }, parts);

export const outOf = (points, most) => `${points ?? "?"} / ${most}`;

export function figures(digests, of) {
  return digests.map((digest) => element("img", { src: `figure/${digest}`, alt: `Plot for ${of}` }));
}

const keyName = (key) => key && element("kbd", {}, key.replace("Shift+", "⇧"));

// A control with a `key` is also worked by that key: see pressKey in review.js.
export function button(key, content, action, { pressed, kind } = {}) {
  const attributes = { "data-key": key, "aria-pressed": pressed, class: kind, onclick: action };
  return element("button", attributes, keyName(key), " ", content);
}

// A box that calls `save` with its text when the teacher presses Enter or leaves it.
// One that has `search` calls that as they type, and saves only on Enter.
export function field(key, label, value, save, { tag = "input", kind, search } = {}) {
  const box = element(tag, { "data-key": key, class: kind, autocomplete: "off" });
  box.value = box.defaultValue = value;
  const saveChange = () => {
    if (box.value === box.defaultValue) return;
    box.defaultValue = box.value;
    save(box.value.trim());
  };
  if (search) box.addEventListener("input", () => search(box.value));
  else box.addEventListener("blur", saveChange);
  box.addEventListener("keydown", (event) => {
    const isEnter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
    if (isEnter) saveChange();
    if (isEnter || event.key === "Escape") {
      event.preventDefault();
      byId("card").focus();
    }
  });
  return element("label", {}, keyName(key), ` ${label} `, box);
}

// The box for a comment, and each comment that was used before, to add or remove with one key.
export function commentControls(currentComment, used, save) {
  const currentLines = () => currentComment().split("\n").filter(Boolean);
  const toggle = (line) => {
    const lines = currentLines();
    const changed = lines.includes(line) ? lines.filter((each) => each !== line) : [...lines, line];
    save(changed.join("\n"));
  };
  const reusable = used.map((line, place) => {
    const key = place < 9 ? `Shift+${place + 1}` : undefined;
    const pressed = currentLines().includes(line);
    return button(key, line, () => toggle(line), { pressed, kind: "option" });
  });
  const box = field("C", "Comment to the student", currentComment(), save, { tag: "textarea" });
  return [box, reusable];
}

// Decisions that differ, each with a button that keeps it.
export function clashControls(card, decide) {
  const keep = ({ subject, text, value, comment, items }) => {
    const action = () => decide({ subject, value, comment, items });
    return button(undefined, `Keep ${text} ${comment}`, action, { kind: "option" });
  };
  return card.clash.length > 0 && [heading("These decisions differ"), card.clash.map(keep)];
}

export function earlierNotes(card) {
  const note = (text) => paragraph(`An earlier decision, which is not applied: ${text}`, "note");
  return card.earlier.map(note);
}
