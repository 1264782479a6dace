// Draws a scene's board. The server made its SVG, in which every name is already escaped.

import { button, h } from "../dom.js";
import { Camera } from "./camera.js";

const SLIDE_MS = 380;

function layer() {
  return document.createElementNS("http://www.w3.org/2000/svg", "svg");
}

export class Board {
  // The ground has its own layer, so that moving a piece does not paint the map again.
  ground = layer();
  pieces = layer();
  groundKey = "";
  caption = h("div", { class: "caption" });
  peek = h("div", { class: "peek" });
  surface = h(
    "div",
    { class: "surface", role: "group", "aria-label": "The board" },
    this.ground,
    this.pieces,
  );
  camera = new Camera(this.surface, [this.ground, this.pieces]);
  element = h(
    "div",
    { class: "board" },
    this.surface,
    this.caption,
    this.peek,
    h(
      "div",
      { class: "zoom" },
      button("+", () => this.camera.zoomBy(1.5), { "aria-label": "Zoom in" }),
      button("−", () => this.camera.zoomBy(1 / 1.5), { "aria-label": "Zoom out" }),
      button("□", () => this.camera.showAll(), { "aria-label": "Show the whole board" }),
    ),
  );

  /**
   * @param {Drawn} drawn
   * @param {{slide: boolean, holdCamera: boolean}} manner
   */
  draw({ scene, ground_key: key }, { slide, holdCamera }) {
    if (key !== this.groundKey) {
      this.ground.innerHTML = scene.ground;
      this.groundKey = key;
    }
    this.element.style.background = scene.backdrop;
    const before = this.poses();
    this.pieces.innerHTML = scene.board;
    if (!holdCamera) this.camera.frameScene(scene, slide);
    if (!slide) return;
    for (const [name, { element, x, y, turn }] of this.poses()) {
      const old = before.get(name);
      if (!old || (old.x === x && old.y === y && old.turn === turn)) continue;
      const nearestTurn = turn + ((((old.turn - turn) % 360) + 540) % 360) - 180;
      const transform = [
        `translate(${old.x}px, ${old.y}px) rotate(${nearestTurn}deg)`,
        `translate(${x}px, ${y}px) rotate(${turn}deg)`,
      ];
      element.animate({ transform }, { duration: SLIDE_MS, easing: "ease-in-out" });
    }
  }

  poses() {
    const poses = [...this.pieces.querySelectorAll("[data-piece]")].map((element) => {
      const [x, y, turn = 0] = (element.getAttribute("transform")?.match(/-?[\d.]+/g) ?? []).map(Number);
      return /** @type {const} */ ([element.getAttribute("data-piece"), { element, x, y, turn }]);
    });
    return new Map(poses);
  }
}
