// Points to the choices that are out of sight. A tap on a signpost brings the nearest of them in.

import { button, fill, h } from "../dom.js";
import { distance, middleOf } from "./shapes.js";

/** @import { Camera } from "./camera.js" */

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
    fill(this.element, posts);
  }

  /** @param {Point[]} places on the screen */
  goTo(places) {
    const { camera } = this;
    const here = middleOf(camera.frame);
    const [nearest] = [...places].sort((a, b) => distance(a, here) - distance(b, here));
    camera.moveTo(camera.toBoard(nearest), camera.zoom, !matchMedia("(prefers-reduced-motion)").matches);
  }
}
