// An explorer on a slide, worked by mouse, keyboard or clicker.
//
// Its state is where its sliders stop, how many of the clicker's moves are done, and which slider
// is gliding, since when. A glide goes by the time of day, so two windows keep together with no
// more messages.
class LiveFigure {
  static PLAY_PACE = 350; // Milliseconds at each stop.
  static SWEEP_PACE = 150;
  static TOUR = 4; // The clicker's stops along a lone slider.

  constructor(element, changed) {
    this.element = element;
    this.changed = changed;
    this.figure = JSON.parse(element.querySelector("script").textContent);
    const { sliders = [], updatemenus = [] } = this.figure.layout;
    this.sliders = sliders;
    this.ends = sliders.map(({ steps }) => steps.length - 1);
    this.plays = updatemenus.some(({ buttons }) => buttons.some(({ label }) => label === "Play"));
    this.drawn = sliders.map(({ active }) => active ?? 0);
    this.opening = { stops: [...this.drawn], glide: null, done: 0 };
    this.state = this.opening;
    this.addControls();
    this.moves = this.clickerMoves();
  }

  addControls() {
    const { element, range } = Explorers;
    const controls = element("div", { className: "sliders" });
    this.stage = element("div", { className: "stage" });
    this.ranges = this.sliders.map(range);
    this.names = this.ranges.map(({ input }) => input.getAttribute("aria-label"));
    this.ranges.forEach(({ label, input }, slider) => {
      input.addEventListener("input", () => this.move(slider, input.valueAsNumber));
      controls.append(label);
    });
    this.button = element("button", { textContent: "Play", onclick: () => this.playOrPause() });
    if (this.plays) controls.append(this.button);
    controls.addEventListener("click", () => document.activeElement.blur());
    this.element.append(this.stage, controls);
  }

  // Forward goes to each stop that the script names. If it names none, forward plays a run to its
  // end, or tours a lone slider, or starts and then stops each of two.
  clickerMoves() {
    const { stops } = this.opening;
    const named = JSON.parse(this.element.closest("section").dataset.stops ?? "null");
    if (named) return named.map((stops) => ({ says: this.reading(stops), stops }));
    if (this.plays) return [{ says: "the end of the run", stops: this.ends }];
    if (stops.length !== 1) {
      return this.names.flatMap((name, slider) => [
        { says: `${name} starts to move`, slider },
        { says: `${name} stops` },
      ]);
    }
    const way = stops[0] > this.ends[0] / 2 ? -stops[0] : this.ends[0] - stops[0];
    const count = Math.min(LiveFigure.TOUR, Math.abs(way));
    return Array.from({ length: count }, (_, k) => ({
      says: `the figure moves (${k + 1} of ${count})`,
      stops: [stops[0] + Math.round((way * (k + 1)) / count)],
    }));
  }

  reading(stops) {
    const readings = this.ranges.map(({ readingAt }, slider) => readingAt(stops[slider]));
    return readings.join(", ");
  }

  async draw() {
    const box = { width: this.stage.clientWidth, height: this.stage.clientHeight };
    this.plot = await Explorers.draw(this.stage, ...forTheRoom(this.figure, box));
    if (this.figure.layout.scene) this.turnByDragging();
    if (this.plays) this.printFinished();
  }

  // A drag moves the surface's slider. Plotly's own would be too quick on a scaled-up figure.
  turnByDragging() {
    let grip = null;
    const stopsAcross = (x) => (x / this.stage.getBoundingClientRect().width) * this.ends[0];
    this.stage.classList.add("turns");
    this.stage.addEventListener("pointerdown", ({ clientX }) => {
      grip = this.stops[0] - stopsAcross(clientX);
    });
    this.stage.addEventListener("pointerleave", () => (grip = null));
    this.stage.addEventListener("pointermove", ({ clientX, buttons }) => {
      if (buttons && grip !== null) this.move(0, Math.round(grip + stopsAcross(clientX)));
    });
  }

  // Before it is played a run has nothing to show, so paper gets its end.
  printFinished() {
    const jump = (stop) => Explorers.run(this.plot, this.sliders[0].steps[stop]);
    addEventListener("beforeprint", () => {
      this.leave();
      this.ranges[0].show(this.ends[0]);
      jump(this.ends[0]);
    });
    addEventListener("afterprint", () => {
      this.drawn = [];
      this.paint();
    });
  }

  // Where the sliders are now. A run stops where it was sent, or at its end, and a sweep turns round.
  get stops() {
    const { stops, glide } = this.state;
    if (!glide) return stops;
    const end = glide.until ?? this.ends[glide.slider];
    const pace = this.plays ? LiveFigure.PLAY_PACE : LiveFigure.SWEEP_PACE;
    const far = stops[glide.slider] + Math.floor(Math.max(0, Date.now() - glide.since) / pace);
    const stop = this.plays ? Math.min(far, end) : end - Math.abs((far % (2 * end)) - end);
    return stops.with(glide.slider, stop);
  }

  gliding(stops = this.stops) {
    const { glide } = this.state;
    if (!glide) return false;
    return !this.plays || stops[0] !== (glide.until ?? this.ends[0]);
  }

  show(state) {
    this.state = state;
    this.paint();
  }

  paint() {
    clearTimeout(this.timer);
    const { stops } = this;
    stops.forEach((stop, slider) => this.ranges[slider].show(stop));
    this.catchUp();
    const gliding = this.gliding(stops);
    this.button.textContent = gliding ? "Pause" : "Play";
    if (gliding) this.timer = setTimeout(() => this.paint(), 40);
    else if (this.state.glide) this.changed();
  }

  // Plotly drops a frame that another interrupts, so the sliders' frames are drawn in turn.
  async catchUp() {
    if (this.drawing) return;
    const { stops } = this;
    const slider = stops.findIndex((stop, k) => stop !== this.drawn[k]);
    if (slider < 0) return;
    this.drawing = true;
    this.drawn[slider] = stops[slider];
    await Explorers.run(this.plot, this.sliders[slider].steps[stops[slider]]);
    this.drawing = false;
    this.catchUp();
  }

  set(change) {
    this.show({ ...this.state, stops: this.stops, glide: null, ...change });
    this.changed();
  }

  // Once the teacher has taken over, going on leaves the figure as it is.
  byHand(change) {
    this.set({ ...change, done: this.moves.length });
  }

  move(slider, stop) {
    const within = Math.max(0, Math.min(stop, this.ends[slider]));
    this.byHand({ stops: this.stops.with(slider, within) });
  }

  playOrPause() {
    const glide = { slider: 0, since: Date.now() };
    if (this.stops[0] === this.ends[0]) this.byHand({ stops: [0], glide });
    else this.byHand(this.gliding() ? {} : { glide });
  }

  makeMove(done) {
    const { stops = this.stops, slider } = this.moves[done - 1] ?? this.opening;
    const glide = slider === undefined ? null : { slider, since: Date.now() };
    this.set({ stops, glide, done });
  }

  // Whether the clicker has sent a run to a stop that it has not yet reached.
  get onItsWay() {
    return this.gliding() && "until" in this.state.glide;
  }

  get coming() {
    const { done } = this.state;
    return this.moves[this.onItsWay ? done - 1 : done]?.says;
  }

  get begun() {
    return this.state.done > 0;
  }

  // A run plays up to its next stop. A press on the way takes it straight there.
  forward() {
    const { done } = this.state;
    if (this.onItsWay) this.makeMove(done);
    else if (this.plays) this.playUntil(this.moves[done].stops[0]);
    else this.makeMove(done + 1);
  }

  playUntil(until) {
    this.set({ glide: { slider: 0, since: Date.now(), until }, done: this.state.done + 1 });
  }

  back() {
    this.makeMove(this.state.done - 1);
  }

  leave() {
    if (this.gliding()) this.byHand({});
  }

  reset() {
    this.makeMove(0);
  }
}
