// The log, grouped by turn. Each line opens its rule.

import { h } from "../dom.js";
import { ruleButton } from "../manual.js";
import { dice, signed } from "../odds-parts.js";

const NEAR_THE_END_PX = 80;

/** @type {(a: Line | undefined, b: Line | undefined) => boolean} */
export const sameLine = (a, b) => a === b || JSON.stringify(a) === JSON.stringify(b);

export class Log {
  element = h("div", { class: "log", role: "log", "aria-label": "The log", tabindex: 0 });
  /** @type {{line: Line, element: HTMLElement}[]} */
  shown = [];
  atEnd = true;

  /** @param {string} game */
  constructor(game) {
    this.game = game;
    const { element } = this;
    element.addEventListener("scroll", () => {
      this.atEnd = element.scrollHeight - element.scrollTop - element.clientHeight < NEAR_THE_END_PX;
    });
    new ResizeObserver(() => this.keepUp()).observe(element);
  }

  keepUp() {
    if (this.atEnd) this.element.scrollTop = this.element.scrollHeight;
  }

  /**
   * Shows these lines, and returns those that are new.
   * @param {Line[]} lines
   */
  show(lines) {
    const { element, shown } = this;
    const differs = shown.findIndex(({ line }, index) => !sameLine(line, lines[index]));
    if (differs >= 0) for (const stale of shown.splice(differs)) stale.element.remove();
    const fresh = lines.slice(shown.length);
    for (const line of fresh) {
      const heading = line.heading !== shown.at(-1)?.line.heading && h("h3", {}, line.heading);
      const entry = h("div", {}, heading, ruleButton(this.game, line.rule, told(line)));
      shown.push({ line, element: entry });
      element.append(entry);
    }
    this.keepUp();
    return fresh;
  }
}

/** @param {Line} line */
export function told({ text, modifiers = [], dice: rolls = [] }) {
  const reasons = modifiers.map(({ amount, reason }) => `${signed(amount)} ${reason}`).join(", ");
  return [h("span", {}, text), reasons && h("small", {}, reasons), dice(rolls)];
}
