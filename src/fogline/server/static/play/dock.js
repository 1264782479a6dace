// The tray and the buttons. Their room is fixed, so that the board above never changes size.

import { button, fill, h } from "../dom.js";
import { headlines } from "./peek.js";

const LONGEST_SINGLE_LINE = 11;

export class Dock {
  tray = h("div", { class: "tray", onscroll: () => this.pointAlongTray() });
  forecast = h("div", { class: "forecast phone-only" });
  buttons = h("div", { class: "buttons" });
  /** The buttons that found no room. */
  /** @type {HTMLElement} */
  overflow = h("div", { class: "overflow list", hidden: true, onclick: () => (this.overflow.hidden = true) });
  replay = h("div", { class: "replay" });
  trayFrame = h("div", { class: "tray-frame" }, this.tray);
  element = h(
    "div",
    { class: "dock" },
    this.trayFrame,
    this.forecast,
    this.buttons,
    this.replay,
    this.overflow,
  );
  trayTitle = "";
  highest = 0;

  /** @param {() => unknown} showOdds */
  constructor(showOdds) {
    this.showOdds = showOdds;
    addEventListener("pointerdown", ({ target }) => {
      if (target instanceof Element && !target.closest(".overflow, .more")) this.overflow.hidden = true;
    });
  }

  /** @param {Scene} scene */
  reserve({ tray_height: height, tray }) {
    // A game that keeps no room for its tray gets as much as its highest has needed.
    height ||= this.highest = Math.max(
      this.highest,
      tray ? (picture(tray).querySelector("svg")?.viewBox.baseVal.height ?? 0) : 0,
    );
    this.element.style.setProperty("--tray", `${height}px`);
  }

  /**
   * @param {Scene} scene
   * @param {boolean} live
   */
  draw(scene, live) {
    const scrolled = scene.tray?.title === this.trayTitle ? this.tray.scrollLeft : 0;
    this.trayTitle = scene.tray?.title ?? "";
    fill(this.tray, scene.tray && picture(scene.tray));
    this.trayFrame.hidden = !scene.tray;
    this.tray.scrollLeft = scrolled;
    const odds = scene.tray ? [] : scene.previews;
    fill(this.forecast, odds.length > 0 && button(headlines(odds), this.showOdds, { class: "quiet" }));
    this.offer(live ? scene.buttons.map(actionButton) : []);
    this.pointAlongTray();
  }

  /**
   * Long labels fold first. Then refused buttons, and the last of the rest, move behind "More".
   * @param {HTMLElement[]} all
   */
  offer(all) {
    const { buttons, overflow } = this;
    const fits = () =>
      buttons.scrollHeight <= buttons.clientHeight + 1 && buttons.scrollWidth <= buttons.clientWidth + 1;
    fill(overflow).hidden = true;
    fill(buttons, all).classList.remove("folded");
    if (fits()) return;
    buttons.classList.add("folded");
    const more = button("", () => (overflow.hidden = !overflow.hidden), { class: "more" });
    const spare = all.filter((each) => !each.matches(".primary"));
    const order = [
      ...spare.filter((each) => !each.matches(".refused")),
      ...spare.filter((each) => each.matches(".refused")),
    ];
    while (!fits() && order.length) {
      overflow.prepend(/** @type {HTMLElement} */ (order.pop()));
      buttons.append(fill(more, `${overflow.children.length} more…`));
    }
  }

  pointAlongTray() {
    const { scrollLeft, scrollWidth, clientWidth } = this.tray;
    this.trayFrame.classList.toggle("more-left", scrollLeft > 4);
    this.trayFrame.classList.toggle("more-right", scrollLeft + clientWidth < scrollWidth - 4);
  }
}

/**
 * A tray or a panel, pixel for pixel.
 * @param {Panel} panel
 */
export function picture({ title, svg }) {
  const frame = h("div", { class: "picture", role: "group", "aria-label": title });
  frame.innerHTML = svg;
  const drawing = frame.querySelector("svg");
  const { width, height } = drawing?.viewBox.baseVal ?? {};
  if (drawing) Object.assign(drawing.style, { width: `${width}px`, height: `${height}px` });
  return frame;
}

/**
 * @param {Action} action
 * @param {number} number
 */
function actionButton({ label, primary, pressed, refusal }, number) {
  const look = {
    class: refusal ? "refused" : primary && "primary",
    "aria-pressed": pressed == null ? null : String(pressed),
    "data-key": primary && " ",
  };
  return h("button", { type: "button", "data-button": number, ...look }, foldable(label));
}

/**
 * A label with a place to fold, at the space nearest its middle.
 * @param {string} label
 */
export function foldable(label) {
  const spaces = [...label.matchAll(/ /g)].map(({ index }) => index);
  const [fold] = spaces.sort((a, b) => Math.abs(a - label.length / 2) - Math.abs(b - label.length / 2));
  if (!fold || label.length <= LONGEST_SINGLE_LINE) return label;
  return [label.slice(0, fold + 1), h("span", { class: "second-line" }, label.slice(fold + 1))];
}
