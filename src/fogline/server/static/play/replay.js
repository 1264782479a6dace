// Stepping back and forth through a game: as my seat saw it or, after the end, as anyone did.

import { button, dialog, fill, h, select } from "../dom.js";
import { sitDown } from "../memory.js";

/** @import { TablePage } from "./page.js" */

export class Replay {
  /** @type {Line[]} */
  log = [];
  /** The lengths of the log at which a move was complete. */
  stops = [0];
  /** @type {string | null} */
  seenBy = null;
  slider = h("input", {
    type: "range",
    min: 0,
    "aria-label": "Position in the game",
    oninput: () => this.step(0),
  });

  /** @param {TablePage} page */
  constructor(page) {
    this.page = page;
    const { view, game } = page;
    this.beganOnMyMove = view.yours;
    this.brancher = button("Play on from here", () => this.offerBranch());
    /** @type {[string, string][]} */
    const eyes = game.seats.map((seat, n) => [seat, `As ${game.side_titles[n]} saw it`]);
    const changed = (/** @type {string} */ seenBy) =>
      page.inTurn(`seen by ${seenBy}`, () => this.open(seenBy));
    this.eyes = select([["everything", "Everything shown"], ...eyes], "everything", changed, {
      "aria-label": "Whose view",
    });
    this.controls = [
      h(
        "div",
        { class: "scrubber" },
        button("‹", () => this.step(-1), {
          "aria-label": "One move back",
          "data-key": ",",
          "data-repeats": true,
        }),
        this.slider,
        button("›", () => this.step(1), {
          "aria-label": "One move on",
          "data-key": ".",
          "data-repeats": true,
        }),
      ),
      view.over && this.eyes,
      view.over && this.brancher,
      button(view.over ? "Back to the result" : "Back to the game", () => this.close(), { class: "primary" }),
    ];
  }

  get at() {
    return this.stops[this.slider.valueAsNumber];
  }

  /**
   * @param {string} [seenBy]
   * @param {number} [line] how much of that log to show
   */
  async open(seenBy = "everything", line = undefined) {
    const { page, slider } = this;
    const share = this.log.length ? slider.valueAsNumber / (this.stops.length - 1) : 1;
    this.seenBy = page.view.over ? seenBy : null;
    this.log = this.seenBy ? await page.connection.ask(`/log?seen_by=${this.seenBy}`) : page.connection.log;
    this.stops = [0, ...this.log.flatMap((line, index) => (line.last ? [index + 1] : []))];
    slider.max = String(this.stops.length - 1);
    slider.valueAsNumber =
      line === undefined ? Math.round(share * (this.stops.length - 1)) : this.stops.indexOf(line);
    this.eyes.value = seenBy;
    if (!slider.isConnected) fill(page.screen.dock.replay, this.controls);
    await this.draw();
    slider.focus({ preventScroll: true });
  }

  close() {
    fill(this.page.screen.dock.replay);
    return this.page.returnToGame();
  }

  /** @param {number} moves */
  step(moves) {
    this.slider.valueAsNumber += moves;
    return this.page.inTurn("step", () => this.draw());
  }

  async draw() {
    const { page, at, log } = this;
    if (page.replay !== this) return;
    this.brancher.disabled = at === log.length && !/resigned|ran out of time/.test(page.view.prompt);
    await page.drawPast(at, log, this.seenBy);
    page.screen.say(at ? log[at - 1].text : "The game begins.", "History");
  }

  offerBranch() {
    const { game, connection } = this.page;
    const start = (/** @type {string[]} */ mine) => async () => {
      const seats = Object.fromEntries(
        game.seats.map((seat) => [seat, mine.includes(seat) ? "human" : "search"]),
      );
      await sitDown(await connection.ask("/branches", { at: this.at, seen_by: this.seenBy, seats }), true);
    };
    const sides = game.seats.map((seat, n) =>
      button(`As ${game.side_titles[n]}, against a bot`, start([seat])),
    );
    dialog(
      "Play on from here",
      h("p", {}, "A new game starts in this position, with fresh dice."),
      h("div", { class: "list" }, sides, button("Both sides at this screen", start(game.seats))),
    );
  }
}
