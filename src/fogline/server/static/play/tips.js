// One tip at a time. It counts as read once it is dismissed, or a move is made while it is in sight.

import { button, dialog, fill, h } from "../dom.js";
import { ruleButton } from "../manual.js";
import { recall, remember } from "../memory.js";

const READING_MS = 3000;

export class Tips {
  element = h("div", { class: "tip wide-only" });
  /** A phone has no room for the tip itself. */
  opener = button("Tip", () => this.open(), { class: "tip-opener phone-only", hidden: true });
  /** @type {Tip[]} */
  offered = [];
  /** @type {Tip | undefined} */
  current = undefined;
  since = 0;

  /** @param {string} game */
  constructor(game) {
    this.game = game;
  }

  /** @param {Tip[]} tips */
  show(tips) {
    /** @type {string[]} */
    const read = recall("tips", []);
    const tip = recall("show-tips", true) ? tips.find(({ rule }) => !read.includes(rule)) : undefined;
    if (tip?.rule !== this.current?.rule) this.since = performance.now();
    [this.offered, this.current, this.opener.hidden] = [tips, tip, !tip];
    fill(
      this.element,
      tip && [h("p", {}, h("b", {}, "Tip "), tip.text), this.buttons(tip, () => this.dismiss(tip))],
    );
  }

  /**
   * @param {Tip} tip
   * @param {() => unknown} done
   */
  buttons(tip, done) {
    return h(
      "div",
      { class: "row between" },
      ruleButton(this.game, tip.rule, "See the rule"),
      button("Got it", done),
    );
  }

  open() {
    const tip = this.current;
    if (!tip) return;
    const box = dialog(
      "Tip",
      h("p", {}, tip.text),
      this.buttons(tip, () => box.close()),
    );
    box.addEventListener("close", () => this.dismiss(tip));
  }

  /** @param {Tip} tip */
  dismiss({ rule }) {
    remember("tips", [...recall("tips", []), rule]);
    this.show(this.offered);
  }

  /** The player makes a move. */
  actedOn() {
    const inSight = this.element.offsetHeight > 0 && performance.now() - this.since > READING_MS;
    if (this.current && inSight) remember("tips", [...recall("tips", []), this.current.rule]);
  }
}
