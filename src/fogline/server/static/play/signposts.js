// Points to the choices and pieces that are out of sight. A tap on a signpost brings the nearest choice in.

import { button, fill, h } from "../dom.js";
import { distance, middleOf } from "./shapes.js";

/** @import { Camera } from "./camera.js" */

const DOT_PX = 3;
const ARROWS = { left: "‹", right: "›", above: "˄", below: "˅" };

export class Signposts {
  element = h("div", { class: "signposts" });

  /**
   * @param {SVGSVGElement} pieces
   * @param {Camera} camera
   */
  constructor(pieces, camera) {
    this.pieces = pieces;
    this.camera = camera;
  }

  update() {
    const frame = this.camera.frame.getBoundingClientRect();
    /** @type {Record<string, Point[]>} */
    const beyond = { left: [], right: [], above: [], below: [] };
    for (const shape of this.pieces.querySelectorAll("g[role=button]:not([aria-disabled])")) {
      const [[x, y], { width }] = [middleOf(shape), shape.getBoundingClientRect()];
      const over = {
        left: frame.left - x,
        right: x - frame.right,
        above: frame.top - y,
        below: y - frame.bottom,
      };
      const [side, by] = Object.entries(over).reduce((most, each) => (each[1] > most[1] ? each : most));
      if (by > 0 && width < frame.width) beyond[side].push([x, y]);
    }
    const posts = Object.entries(ARROWS).map(([side, arrow]) => {
      const count = beyond[side].length;
      const label = `${count} more ${count === 1 ? "choice" : "choices"} ${side}`;
      const look = { class: side, "aria-label": label, "data-repeats": true };
      return count > 0 && button(h("span", {}, `${arrow} ${count}`), () => this.goTo(beyond[side]), look);
    });
    fill(this.element, this.dots(frame), posts);
  }

  /**
   * A dot on the frame for each piece beyond it, so that none is forgotten.
   * @param {DOMRect} frame
   */
  dots({ left, top, right, bottom, width, height }) {
    const pieces = [...this.pieces.querySelectorAll("[data-piece]")].map(middleOf);
    const beyond = pieces.filter(([x, y]) => x < left || x > right || y < top || y > bottom);
    return beyond.map(([x, y]) => {
      const dot = h("i");
      dot.style.left = `${Math.min(Math.max(x - left, DOT_PX), width - DOT_PX)}px`;
      dot.style.top = `${Math.min(Math.max(y - top, DOT_PX), height - DOT_PX)}px`;
      return dot;
    });
  }

  /** @param {Point[]} places on the screen */
  goTo(places) {
    const { camera } = this;
    const here = middleOf(camera.frame);
    const [nearest] = [...places].sort((a, b) => distance(a, here) - distance(b, here));
    camera.moveTo(camera.toBoard(nearest), camera.zoom, !matchMedia("(prefers-reduced-motion)").matches);
  }
}
