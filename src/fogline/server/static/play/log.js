// The log, grouped by turn. Each line opens its rule.

import { h } from "../dom.js";
import { ruleButton } from "../manual.js";
import { dice, signed } from "../odds-parts.js";

const NEAR_THE_END_PX = 80;

/** @type {(a: Line | undefined, b: Line | undefined) => boolean} */
export const sameLine = (a, b) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** @type {(line: Line, before: Line) => boolean} */
const isRepeat = (line, before) =>
  line.text === before.text && line.heading === before.heading && !line.dice && !line.gains;

export class Log {
  element = h("div", { class: "log", role: "log", "aria-label": "The log", tabindex: 0, "data-pane": "log" });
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

  /**
   * A line that is told several times running stands once, with the count.
   * @param {number} from the last line that was on show before
   */
  foldRepeats(from) {
    const { shown } = this;
    const repeats = (/** @type {number} */ at) => at > 0 && isRepeat(shown[at].line, shown[at - 1].line);
    let first = Math.max(from, 0);
    while (repeats(first)) first -= 1;
    for (let at = first; at < shown.length; at++) {
      if (!(shown[at].element.hidden = repeats(at))) first = at;
      const count = at - first + 1;
      shown[first].element
        .querySelector(".rule > span")
        ?.setAttribute("data-times", count > 1 ? ` ×${count}` : "");
    }
  }

  keepUp() {
    if (this.atEnd) this.element.scrollTop = this.element.scrollHeight;
  }

  /**
   * Shows these lines, and says whether any is new.
   * @param {Line[]} lines
   * @param {StandIn[]} standIns
   */
  show(lines, standIns) {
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
    if (fresh.length || differs >= 0) this.foldRepeats(shown.length - fresh.length - 1);
    for (const old of element.querySelectorAll(".stand-in")) old.remove();
    for (const standIn of standIns.filter(({ line }) => line <= shown.length))
      element.insertBefore(
        h("p", { class: "stand-in" }, playedForMe(standIn)),
        shown[standIn.line]?.element ?? null,
      );
    this.keepUp();
    return fresh.length > 0;
  }
}

/**
 * One entry for each helper or standing order, however often it stood in.
 * @param {StandIn[]} standIns
 */
export function summedByPlayer(standIns) {
  /** @type {Map<string, StandIn>} */
  const sums = new Map();
  for (const each of standIns)
    sums.set(each.by, { ...each, moves: each.moves + (sums.get(each.by)?.moves ?? 0) });
  return [...sums.values()];
}

/** @param {StandIn} standIn */
export function playedForMe({ by, moves }) {
  return moves === 1 ? by : `${by} That was ${moves} moves.`;
}

/**
 * Why an event came out as it did. Points are written as a sum that adds up.
 * @param {Line} line
 */
export function reasons({ modifiers = [], gains = [] }) {
  const terms = (/** @type {Modifier[]} */ list) =>
    list.map(({ amount, reason }) => `${signed(amount)} ${reason}`);
  if (!gains.length) return modifiers.length > 0 && h("small", {}, terms(modifiers).join(", "));
  const worthTelling = gains.filter(
    (gain) => gain.reasons.length > 1 || gains.length > 1 || modifiers.length,
  );
  return worthTelling.map((gain) =>
    h("small", { class: "sum" }, `${terms(gain.reasons).join(", ")} = ${gain.points}`),
  );
}

/** @param {Line} line */
function told(line) {
  return [h("span", {}, line.text), reasons(line), dice(line.dice ?? [], line.cue)];
}
