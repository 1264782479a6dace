// Playing by keyboard. All that can be chosen on the board is one tab stop, and the arrows move within it.

import { middleOf } from "./shapes.js";

/** @import { Board } from "./board.js" */
/** @import { Hand } from "./hand.js" */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const NUDGES_ACROSS_THE_BOARD = 60;
const PAN_PX = 60;

export const KEYS = [
  ["Arrows", "Go from choice to choice on the board, or nudge a point (finely with Shift)"],
  ["[ and ]", "Go through the choices in order"],
  ["Enter", "Choose"],
  ["Space", "Press the highlighted button"],
  ["Escape", "Put down what you picked"],
  ["U, S, F", "Undo, suggest a move, finish this phase"],
  ["M", "List every legal move"],
  ["+, −, 0", "Zoom in, out and to the whole board; Shift and arrows pan"],
];

export class Keyboard {
  /** The point that the arrows now nudge. @type {{action: Action, point: Point} | null} */
  nudging = null;

  /**
   * @param {HTMLElement} table
   * @param {Board} board
   * @param {Hand} hand
   */
  constructor(table, board, hand) {
    this.table = table;
    this.camera = board.camera;
    this.surface = board.surface;
    this.hand = hand;
    addEventListener("keydown", (event) => this.pressed(event) && event.preventDefault());
    addEventListener("pointerdown", () => (this.nudging = null));
    table.addEventListener("focusin", ({ target }) => {
      const shape = target instanceof Element && target.matches(":focus-visible") && hand.shapeAt(target);
      if (shape) hand.consider(shape, shape instanceof SVGElement ? middleOf(shape) : undefined);
    });
  }

  choices() {
    return [...this.table.querySelectorAll("g[data-action][role=button]")].filter(
      (shape) => shape instanceof SVGElement,
    );
  }

  /**
   * Runs a redraw, and puts the keyboard back on what it was on, or on what is now nearest.
   * @param {() => void} redraw
   */
  keepingPlace(redraw) {
    const active = document.activeElement;
    const was = active?.matches(":focus-visible") && {
      label: active.ariaLabel ?? active.textContent,
      at: middleOf(active),
    };
    redraw();
    const choices = this.choices();
    choices.forEach((shape, index) => (shape.tabIndex = index ? -1 : 0));
    if (!was || active?.isConnected) return;
    const buttons = [...this.table.querySelectorAll("button")];
    const same = [...choices, ...buttons].find((each) => (each.ariaLabel ?? each.textContent) === was.label);
    this.goTo(same ?? this.nearest(was.at));
  }

  /**
   * @param {Point} from
   * @param {Point} [way] only choices that lie this way count, and straight ahead counts most
   */
  nearest([x, y], way) {
    const costs = this.choices().map((shape) => {
      const [toX, toY] = middleOf(shape);
      const [dx, dy] = [toX - x, toY - y];
      if (!way) return { shape, cost: Math.hypot(dx, dy) };
      const [ahead, aside] = [dx * way[0] + dy * way[1], Math.abs(dx * way[1] + dy * way[0])];
      return { shape, cost: ahead > 1 ? ahead + 2 * aside : Infinity };
    });
    return costs.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost)[0]?.shape;
  }

  /** @param {SVGElement | HTMLElement | undefined} element */
  goTo(element) {
    if (!element) return;
    const point = this.camera.toBoard(middleOf(element));
    if (this.surface.contains(element) && !this.camera.sees(point))
      this.camera.moveTo(point, this.camera.zoom, false);
    element.focus({ preventScroll: true });
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {unknown} something true if the key was used
   */
  pressed(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !(target instanceof Element)) return false;
    if (target.closest("input, select, textarea") || document.querySelector("dialog[open]")) return false;
    if (event.repeat && ["Enter", " ", "u", "f"].includes(key)) return true;
    if (key in ARROWS)
      return !target.closest(".log, .details, .peek") && this.arrow(ARROWS[key], target, event.shiftKey);
    const shape = this.hand.shapeAt(target);
    const onControl = Boolean(target.closest("button, a, summary"));
    if (key !== "Shift") this.nudging = null;
    if (key === "Enter" && shape && !onControl) return this.enter(shape);
    if (key === " " && this.hand.armed && !onControl) return (this.hand.choose(this.hand.armed), true);
    if (key === " ") return onControl && target.matches(":focus-visible") ? false : this.click(" ");
    if (key === "Escape") return (this.hand.putDown(), true);
    if (key === "]" || key === "[") return this.cycle(target, key === "]" ? 1 : -1);
    if (key === "+" || key === "=" || key === "-")
      return (this.camera.zoomBy(key === "-" ? 1 / 1.5 : 1.5), true);
    if (key === "0") return (this.camera.showAll(), true);
    return this.click(key.toLowerCase());
  }

  /** @param {string} key */
  click(key) {
    const keyed = [...this.table.querySelectorAll("button")].find((each) => each.dataset.key === key);
    keyed?.click();
    return keyed;
  }

  /** @param {Element} shape */
  enter(shape) {
    const action = this.hand.actionOf(shape);
    if (action?.origin) this.nudging = { action, point: action.origin };
    this.hand.choose(action, { element: shape });
    return true;
  }

  /**
   * Reaches choices that lie on top of one another, which the arrows cannot tell apart.
   * @param {Element} from
   * @param {number} step
   */
  cycle(from, step) {
    const choices = this.choices();
    this.goTo(choices.at((choices.findIndex((shape) => shape === from) + step) % choices.length));
    return true;
  }

  /**
   * @param {Point} way
   * @param {Element} from
   * @param {boolean} shift
   */
  arrow(way, from, shift) {
    if (this.nudging) {
      const step = this.camera.box[2] / NUDGES_ACROSS_THE_BOARD / (shift ? 5 : 1);
      const { action, point } = this.nudging;
      this.nudging.point = [point[0] + way[0] * step, point[1] + way[1] * step];
      this.hand.pointAt(action, this.nudging.point);
    } else if (shift) {
      this.camera.pan([-way[0] * PAN_PX, -way[1] * PAN_PX]);
    } else {
      this.goTo(
        from instanceof SVGElement ? this.nearest(middleOf(from), way) : this.nearest(middleOf(this.surface)),
      );
    }
    return true;
  }
}
