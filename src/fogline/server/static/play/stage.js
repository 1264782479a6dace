// Stages one event on the board: who acts on whom, what was needed, the dice, and what came of it.

import { fill, h } from "../dom.js";
import { dice } from "../odds-parts.js";
import { reasons } from "./log.js";
import { distance, svg } from "./shapes.js";

/** @import { Board } from "./board.js" */

const RING_PX = 22;
const BADGE_PX = 14;

export class Stage {
  element = h("div", { class: "stage" });
  /** How many badges each place has had in this move, so that the next stands clear. @type {Map<string, number>} */
  badges = new Map();

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /**
   * The first beat: who acts on whom, and what is needed.
   * @param {Line} line
   * @param {Record<string, Point>} spots
   */
  open(line, spots) {
    const { cue } = line;
    const [from, to] = [spots[cue?.actor ?? ""], spots[cue?.target ?? ""]];
    const cards = (cue?.cards ?? []).map((name) => h("span", { class: "turned" }, name));
    const outcome = h(
      "div",
      { class: "outcome" },
      h("div", {}, dice(line.dice ?? [], cue), cards),
      h("p", {}, line.text),
    );
    fill(
      this.element,
      cue?.title && h("b", {}, cue.title),
      cue?.needs && h("p", { class: "needs" }, cue.needs),
      reasons(line),
      outcome,
    );
    this.element.className = "stage";
    for (const badge of this.board.effects.querySelectorAll(".badge")) badge.classList.add("earlier");
    const [, top, , height] = this.board.camera.inSight;
    const places = [from, to].filter(Boolean);
    this.element.classList.toggle(
      "low",
      places.every(([, y]) => y < top + 0.6 * height),
    );
    this.aim(from, to);
  }

  /**
   * The second beat: the dice fall, and the piece is marked with what happened to it.
   * @param {Line} line
   * @param {Record<string, Point>} spots
   */
  resolve({ cue }, spots) {
    this.element.classList.add("rolled");
    const name = cue?.target || cue?.actor || "";
    if (!cue?.effect || !spots[name]) return;
    const [[x, y], px, earlier] = [spots[name], 1 / this.board.camera.scale, this.badges.get(name) ?? 0];
    this.badges.set(name, earlier + 1);
    const words = svg("text", { y: 0.35 * BADGE_PX, "font-size": BADGE_PX }, cue.effect);
    const badge = svg("g", { class: "badge" }, words);
    this.board.effects.append(badge);
    const half = words.getComputedTextLength() / 2 + 7;
    badge.prepend(svg("rect", { x: -half, y: -11, width: 2 * half, height: 22, rx: 11 }));
    const [left, top, width] = this.board.camera.inSight;
    const across = Math.max(left + half * px, Math.min(left + width - half * px, x));
    const lift = (RING_PX + 10 + 24 * earlier) * px;
    badge.setAttribute(
      "transform",
      `translate(${across} ${y - lift - 12 * px > top ? y - lift : y + lift}) scale(${px})`,
    );
    // In a crowd the newest badge takes the place of those that it would cover.
    const mine = badge.getBoundingClientRect();
    for (const other of this.board.effects.querySelectorAll(".badge")) {
      const its = other.getBoundingClientRect();
      const meet =
        its.left < mine.right && mine.left < its.right && its.top < mine.bottom && mine.top < its.bottom;
      if (meet && other !== badge) other.remove();
    }
  }

  /**
   * @param {Point | undefined} from
   * @param {Point | undefined} to
   */
  aim(from, to) {
    const { effects, camera } = this.board;
    const px = 1 / camera.scale;
    effects.querySelector(".aim")?.remove();
    const ring = (/** @type {Point} */ [cx, cy], /** @type {string} */ kind) =>
      svg("circle", { cx, cy, r: RING_PX * px, class: kind });
    const parts = [from && ring(from, "actor"), to && ring(to, "target")].filter(
      (part) => part !== undefined,
    );
    const group = svg("g", { class: "aim" }, ...parts);
    const length = from && to ? distance(from, to) / px : 0;
    if (from && to && length > RING_PX) {
      const turn = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
      const inset = Math.min(RING_PX, length / 4);
      const d = `M${inset} 0H${length - inset}m-10 -7l10 7l-10 7`;
      const transform = `translate(${from}) rotate(${turn}) scale(${px})`;
      group.append(svg("path", { d, transform, class: "casing" }), svg("path", { d, transform }));
    }
    effects.prepend(group);
  }

  /**
   * The board is still the one from before the move, so a piece that has just left it fades.
   * @param {string} name
   */
  fade(name) {
    this.board.poses().get(name)?.element.classList.add("gone");
  }

  close() {
    fill(this.element);
    this.badges.clear();
    this.board.effects.replaceChildren();
  }
}
