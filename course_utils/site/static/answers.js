// Answer choices, matchings and numbers by looking up what the checker said when the site was built.
const Verdicts = (() => {
  const whole = (pattern) => new RegExp(`^(?:${pattern})$`);

  function read(typed, { thousands, gap, numeral }) {
    let text = typed.replaceAll("$", "").replaceAll("−", "-").replace(new RegExp(gap, "g"), "").trim();
    text = text.replaceAll(",", whole(thousands).test(text) ? "" : ".");
    return whole(numeral).test(text) ? Number(text.replaceAll("_", "")) : NaN;
  }

  // As Python writes a number with the format ",.10g".
  function written(value) {
    const [digits, power] = value.toExponential(9).split("e");
    if (power >= -4 && power < 10) {
      return value.toLocaleString("en-US", { maximumSignificantDigits: 10, roundingMode: "halfEven" });
    }
    return `${Number(digits)}e${power[0]}${power.slice(1).padStart(2, "0")}`;
  }

  // Return the answer as Python code, and its result.
  function lookUp(kind, table, typed) {
    if (kind !== "number") return [JSON.stringify(typed), table[typed]];
    const value = read(typed, table);
    if (!Number.isFinite(value)) {
      const shown = typed.trim().replace(/\s+/g, " ");
      return [JSON.stringify(typed), { ...table.unread, given: typed, shown }];
    }
    const [, verdict] = table.intervals.findLast(([start]) => start <= value);
    const message = verdict.message.replace("\0", written(value));
    const given = Number(value.toPrecision(9));
    return [String(value), { ...table.unread, ...verdict, message, given, shown: written(value) }];
  }

  return { lookUp };
})();

addEventListener("DOMContentLoaded", () => {
  for (const form of document.querySelectorAll("form.exercise:has(> script)")) {
    const { name, kind } = form.dataset;
    if (!["choice", "matching", "number"].includes(kind)) continue;
    const table = JSON.parse(form.querySelector("script").textContent);

    const typed = () => {
      const [code, result] = Verdicts.lookUp(kind, table, new FormData(form).getAll("answer").join(""));
      return { source: `answer = ${code}\ncheck("${name}", answer)`, result };
    };
    const judge = () => {
      const work = typed();
      Work.show(form, work.result);
      Work.set(name, work);
    };
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      judge();
    });
    // An answer that has not been checked is kept too, but not in place of a right one.
    form.addEventListener("input", () => {
      Work.show(form, null);
      const passed = Work.get(name)?.result?.outcome === "correct";
      if (form.checkValidity() && !passed) Work.set(name, { source: typed().source });
    });

    // A kept answer is judged afresh, in case the exercise has changed since.
    Work.follow(name, ({ source, result }) => {
      const kept = source.match(/^answer = "?(.*?)"?\n/)?.[1] ?? "";
      if (kind === "matching") form.querySelectorAll("select").forEach((menu, at) => (menu.value = kept[at]));
      else form.elements.answer.value = typeof result?.given === "string" ? result.given : kept;
      if (result && form.checkValidity()) judge();
      else Work.show(form, null);
    });
  }
});
