// A choice on a slide. Picking an option says whether it is right, and why.
class Quiz {
  constructor(element, changed) {
    this.element = element;
    this.changed = changed;
    this.options = [...element.children];
    this.letters = this.options.map((option) => option.dataset.letter);
    this.answer = element.dataset.answer;
    this.state = null; // The letter that is picked.
    element.setAttribute("aria-live", "polite");
    for (const option of this.options) {
      const { letter } = option.dataset;
      const verdict = document.createElement("strong");
      const why = option.querySelector(".why");
      verdict.className = "verdict";
      verdict.textContent = letter === this.answer ? "✓ Right. " : "✗ Wrong. ";
      (why.querySelector(":scope > p:first-child") ?? why).prepend(verdict);
      option.classList.toggle("right", letter === this.answer);
      option.addEventListener("click", () => this.toggle(letter));
    }
  }

  show(letter) {
    this.state = letter;
    this.options.forEach((each) => each.classList.toggle("picked", each.dataset.letter === letter));
  }

  pick(letter) {
    this.show(letter);
    this.changed();
  }

  toggle(letter) {
    this.pick(letter === this.state ? null : letter);
  }

  withEachPick(test) {
    const passed = this.letters.every((letter) => {
      this.show(letter);
      return test();
    });
    this.show(null);
    return passed;
  }

  get coming() {
    return this.state === this.answer ? null : `the right answer, (${this.answer})`;
  }

  get begun() {
    return this.state !== null;
  }

  forward() {
    this.pick(this.answer);
  }

  back() {
    this.pick(null);
  }

  reset() {
    this.pick(null);
  }
}
