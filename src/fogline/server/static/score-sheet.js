// A running total of the points that a game's score procedures have given. It outlives a reload.

import { button, fill, h } from "./dom.js";
import { recall, remember } from "./memory.js";

/** @typedef {{title: string, points: Record<string, number>}} Entry */

export class ScoreSheet {
  element = h("div", { class: "score-sheet" });

  /** @param {string} game */
  constructor(game) {
    this.key = `score.${game}`;
    this.show();
  }

  /** @returns {Entry[]} */
  get entries() {
    return recall(this.key, []);
  }

  set entries(entries) {
    remember(this.key, entries);
    this.show();
  }

  /**
   * Adds a result, and says how the score now stands.
   * @param {string} title
   * @param {Rolled["readings"]} readings
   */
  add(title, readings) {
    const points = Object.fromEntries(
      readings.flatMap(({ label, points }) => (points === null ? [] : [[label, points]])),
    );
    this.entries = [...this.entries, { title, points }];
    return `Now ${inWords(this.totals())}.`;
  }

  totals() {
    /** @type {Record<string, number>} */
    const totals = {};
    for (const { points } of this.entries) {
      for (const [label, amount] of Object.entries(points)) totals[label] = (totals[label] ?? 0) + amount;
    }
    return totals;
  }

  show() {
    const { entries } = this;
    const totals = Object.entries(this.totals()).map(([label, sum]) =>
      h("div", {}, h("dt", {}, label), h("dd", {}, String(sum))),
    );
    this.element.hidden = entries.length === 0;
    fill(
      this.element,
      h("h2", {}, "Running total"),
      h("dl", { class: "facts" }, totals),
      h(
        "ol",
        { reversed: true, tabindex: 0 },
        [...entries].reverse().map(({ title, points }) => h("li", {}, `${title}: ${inWords(points)}`)),
      ),
      h(
        "div",
        { class: "row" },
        button("Take back the last", () => (this.entries = this.entries.slice(0, -1))),
        button("New sheet", () => confirm("Clear this score sheet?") && (this.entries = [])),
      ),
    );
  }
}

/** @param {Record<string, number>} points */
function inWords(points) {
  return Object.entries(points)
    .map(([label, amount]) => `${label} ${amount}`)
    .join(", ");
}
