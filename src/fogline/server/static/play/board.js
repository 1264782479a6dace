// Draws a scene's board. The server made its SVG, in which every name is already escaped.

import { h } from "../dom.js";
import { Camera } from "./camera.js";
import { svg } from "./shapes.js";
import { Signposts } from "./signposts.js";

const SLIDE_MS = 420;

export class Board {
  // The ground has its own layer, so that moving a piece does not paint the map again.
  ground = svg("svg");
  pieces = svg("svg");
  effects = svg("svg", { class: "effects", "aria-hidden": "true" });
  groundKey = "";
  surface = h(
    "div",
    { class: "surface", role: "group", "aria-label": "The board" },
    this.ground,
    this.pieces,
    this.effects,
  );
  camera = new Camera(this.surface, [this.ground, this.pieces, this.effects]);
  signposts = new Signposts(this.pieces, this.camera);
  element = h("div", { class: "board" }, this.surface, this.signposts.element);

  /**
   * @param {Drawn} drawn
   * @param {{slide: boolean, shot: Shot}} manner
   */
  draw({ scene, ground_key: key }, { slide, shot }) {
    if (key !== this.groundKey) {
      this.ground.innerHTML = scene.ground;
      this.groundKey = key;
    }
    this.element.style.background = scene.backdrop;
    const before = this.poses();
    this.pieces.innerHTML = scene.board;
    this.effects.replaceChildren();
    this.camera.frameScene(scene.box, shot, slide);
    if (!slide) return;
    let slid = false;
    for (const [name, { element, x, y, turn }] of this.poses()) {
      const old = before.get(name);
      if (!old || (old.x === x && old.y === y && old.turn === turn)) continue;
      const nearestTurn = turn + ((((old.turn - turn) % 360) + 540) % 360) - 180;
      const transform = [
        `translate(${old.x}px, ${old.y}px) rotate(${nearestTurn}deg)`,
        `translate(${x}px, ${y}px) rotate(${turn}deg)`,
      ];
      element.animate({ transform }, { duration: SLIDE_MS, easing: "ease-in-out" });
      slid = true;
    }
    // Labels stand where the pieces will arrive, so they wait for them.
    if (slid) this.pieces.querySelector(".labels")?.animate({ opacity: [0.2, 0.2, 1] }, SLIDE_MS);
  }

  poses() {
    const poses = [...this.pieces.querySelectorAll("[data-piece]")].map((element) => {
      const [x, y, turn = 0] = (element.getAttribute("transform")?.match(/-?[\d.]+/g) ?? []).map(Number);
      return /** @type {const} */ ([element.getAttribute("data-piece"), { element, x, y, turn }]);
    });
    return new Map(poses);
  }
}
