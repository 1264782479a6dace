// The board's picture, and over it the grips that can be dragged or clicked.

import { h, reporting } from "../dom.js";

const SVG = "http://www.w3.org/2000/svg";
const ZOOMS = [1, 2, 3.5];
const CORNER_PIXELS = matchMedia("(pointer: coarse)").matches ? 12 : 7;
const LEAST_DRAG_PIXELS = 4;
const KEY_STEP = 10; // mm
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Grip} grip */
function extent({ outline }) {
  const [xs, ys] = [0, 1].map((axis) => outline.map((point) => point[axis]));
  return (Math.max(...xs) - Math.min(...xs)) * (Math.max(...ys) - Math.min(...ys));
}

export class Plan {
  picture = h("img", { alt: "The scenario's board", draggable: "false" });
  overlay = document.createElementNS(SVG, "svg");
  sheet = h("div", { class: "paper" }, this.picture, this.overlay);
  element = h("div", { class: "plan", tabindex: 0, role: "group", "aria-label": "The board" }, this.sheet);
  /** @type {Grip[]} */
  grips = [];
  box = [0, 0, 1, 1];
  zoom = 0;
  picked = "";

  /** @param {{picked: (grip: Grip) => unknown, dragged: (grip: Grip, drag: number[]) => Promise<unknown>}} on */
  constructor(on) {
    this.on = on;
    new ResizeObserver(() => this.fit()).observe(this.element);
  }

  /** @param {Draft} draft one with mistakes leaves the last good picture, dimmed */
  show({ picture, box, grips }) {
    this.element.classList.toggle("stale", !box);
    this.overlay.toggleAttribute("inert", !box);
    if (!box) return;
    this.picture.src = `data:image/svg+xml,${encodeURIComponent(picture)}`;
    // Small things lie on top, so that each can be reached.
    this.grips = [...grips].sort((one, other) => extent(other) - extent(one));
    this.overlay.setAttribute("viewBox", (this.box = box).join(" "));
    const hadFocus = this.overlay.contains(document.activeElement);
    this.overlay.replaceChildren(...this.grips.map((grip) => this.shape(grip)));
    this.fit();
    this.pick(this.picked, hadFocus);
  }

  zoomIn() {
    const { element } = this;
    const middle = [
      (element.scrollLeft + element.clientWidth / 2) / element.scrollWidth,
      (element.scrollTop + element.clientHeight / 2) / element.scrollHeight,
    ];
    this.zoom = (this.zoom + 1) % ZOOMS.length;
    this.fit();
    element.scrollTo(
      middle[0] * element.scrollWidth - element.clientWidth / 2,
      middle[1] * element.scrollHeight - element.clientHeight / 2,
    );
    return this.zoom === ZOOMS.length - 1;
  }

  fit() {
    const [, , width, height] = this.box;
    const { offsetWidth, offsetHeight } = this.element;
    this.scale = Math.min(offsetWidth / width, offsetHeight / height) * ZOOMS[this.zoom] || 1;
    this.sheet.style.width = `${Math.floor(width * this.scale)}px`;
    this.sheet.style.height = `${Math.floor(height * this.scale)}px`;
    for (const corner of this.overlay.querySelectorAll("circle"))
      corner.setAttribute("r", String(CORNER_PIXELS / this.scale));
  }

  /**
   * Only the picked thing shows its corners.
   * @param {string} name
   */
  pick(name, takesFocus = false) {
    this.picked = name;
    const whole = this.grips.find((grip) => grip.name === name)?.corner_of || name;
    this.grips.forEach((grip, n) => {
      const shape = /** @type {SVGElement} */ (this.overlay.children[n]);
      shape.classList.toggle("picked", grip.name === whole);
      shape.toggleAttribute("hidden", Boolean(grip.corner_of) && grip.corner_of !== whole);
      if (takesFocus && grip.name === name) shape.focus({ preventScroll: true });
    });
  }

  /** @param {Grip} grip */
  shape(grip) {
    /** @type {SVGElement} */
    const shape = document.createElementNS(SVG, grip.corner_of ? "circle" : "polygon");
    const [cx, cy] = grip.outline[0];
    const attributes = {
      ...(grip.corner_of ? { cx, cy } : { points: grip.outline.join(" ") }),
      class: grip.fields.length ? "clicked" : grip.is_hollow ? "hollow" : "",
      role: "button",
      tabindex: 0,
      "aria-label": grip.label,
    };
    for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
    const choose = () => (this.pick(grip.name), this.on.picked(grip));
    shape.addEventListener(
      "keydown",
      reporting((/** @type {KeyboardEvent} */ event) => {
        const step = !grip.fields.length && ARROWS[event.key]?.map((way) => way * KEY_STEP);
        if (!step && event.key !== "Enter") return;
        event.preventDefault();
        choose();
        return step && this.on.dragged(grip, step);
      }),
    );
    if (grip.fields.length) shape.addEventListener("click", choose);
    else {
      shape.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
      shape.addEventListener(
        "pointerdown",
        (event) => event.button || (choose(), this.drag(grip, shape, event)),
      );
    }
    return shape;
  }

  /**
   * @param {Grip} grip
   * @param {SVGElement} shape
   * @param {PointerEvent} start
   */
  drag(grip, shape, start) {
    const ended = new AbortController();
    const pixels = (/** @type {PointerEvent} */ at) => [
      at.clientX - start.clientX,
      at.clientY - start.clientY,
    ];
    const offset = (/** @type {PointerEvent} */ at) => pixels(at).map((each) => each / (this.scale ?? 1));
    const end = async (/** @type {PointerEvent} */ at) => {
      ended.abort();
      try {
        if (at.type === "pointerup" && Math.hypot(...pixels(at)) >= LEAST_DRAG_PIXELS)
          await this.on.dragged(grip, offset(at));
      } finally {
        shape.removeAttribute("transform");
      }
    };
    const move = (/** @type {PointerEvent} */ at) =>
      shape.setAttribute("transform", `translate(${offset(at)})`);
    shape.setPointerCapture(start.pointerId);
    shape.addEventListener("pointermove", move, ended);
    for (const type of ["pointerup", "pointercancel"]) shape.addEventListener(type, reporting(end), ended);
  }
}
