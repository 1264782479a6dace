// What the player's clicks mean. Pointer and keyboard both end here, and the scene says what each shape does.

import { button, clearToast, fill, reporting, toast } from "../dom.js";
import { ruleButton } from "../manual.js";
import { previewCard } from "../odds-parts.js";

/** @import { TablePage } from "./page.js" */

export class Hand {
  /** What has been picked but not yet played, in the game's own words. */
  focus = "";
  /** An action whose odds are on show, and which a second click plays. @type {Action | null} */
  armed = null;
  dragging = false;

  /** @param {TablePage} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {EventTarget | null} target */
  shapeAt(target) {
    return target instanceof Element ? target.closest("[data-action], [data-button]") : null;
  }

  /** @param {Element | null} shape */
  actionOf(shape) {
    const scene = this.page.liveScene;
    if (!shape || !scene) return undefined;
    const number = shape.getAttribute("data-action");
    return number === null
      ? scene.buttons[Number(shape.getAttribute("data-button"))]
      : scene.actions[Number(number)];
  }

  /**
   * Shows an action's odds beside the board while the pointer or keyboard rests on it.
   * @param {Element | null} shape
   */
  consider(shape) {
    if (!this.armed) this.peekAt(shape, this.previewsNotOnShow(this.actionOf(shape)));
  }

  /** @param {Action | undefined} action */
  previewsNotOnShow(action) {
    const onShow = this.page.liveScene?.previews.map((preview) => JSON.stringify(preview));
    return (action?.previews ?? []).filter((preview) => !onShow?.includes(JSON.stringify(preview)));
  }

  /**
   * @param {Element | null | undefined} shape
   * @param {Preview[]} previews
   * @param {Child} [more]
   */
  peekAt(shape, previews, more) {
    const { peek, surface } = this.page.screen.board;
    fill(
      peek,
      previews.map((preview) => previewCard(this.page.game.id, preview)),
      more,
    );
    peek.classList.toggle("armed", Boolean(more));
    if (!shape) return;
    const [at, frame] = [shape.getBoundingClientRect(), surface.getBoundingClientRect()];
    peek.classList.toggle("right", at.x + at.width / 2 < frame.x + frame.width / 2);
    peek.classList.toggle("low", at.y + at.height / 2 < frame.y + frame.height / 2);
  }

  /**
   * @param {Action | undefined} action
   * @param {{element?: Element | null, point?: Point, touch?: boolean}} [how]
   */
  choose(action, { element, point, touch } = {}) {
    const again = action === this.armed;
    this.page.screen.board.caption.replaceChildren();
    clearToast();
    this.disarm();
    if (this.page.following) return this.page.skip();
    if (!action) return undefined;
    if (action.refusal) return this.refuse(action.refusal, action.rule);
    if (!action.moves) return this.pointAt(action, point ?? action.origin);
    // A finger cannot hover, so its first tap shows the odds unless they are already on show.
    const unseen = touch && this.previewsNotOnShow(action).length > 0;
    if ((action.confirm || unseen) && !again) return this.arm(action, element);
    return this.page.play(action.moves, action.focus ?? "");
  }

  /**
   * @param {Action} action
   * @param {Element | null | undefined} element
   */
  arm(action, element) {
    this.armed = action;
    element?.classList.add("armed");
    this.peekAt(
      element,
      action.previews ?? [],
      button(action.label, () => this.choose(action), { class: "primary confirm" }),
    );
  }

  disarm() {
    this.armed = null;
    document.querySelector("[data-action].armed, [data-button].armed")?.classList.remove("armed");
    this.peekAt(null, []);
  }

  /**
   * @param {string} text
   * @param {string | undefined} rule
   */
  refuse(text, rule) {
    toast(text, " ", rule && ruleButton(this.page.game.id, rule, "See the rule"));
  }

  /**
   * @param {Action} action
   * @param {Point} [point]
   */
  pointAt({ focus }, [x, y] = [0, 0]) {
    if (focus === undefined) return undefined;
    this.focus = focus.replaceAll("{x}", String(Math.round(x))).replaceAll("{y}", String(Math.round(y)));
    return this.page.redraw();
  }

  /**
   * @param {Action} action
   * @param {Point} point
   */
  drag(action, point) {
    this.dragging = true;
    this.pointAt(action, point);
  }

  /** @param {boolean} meant false if the browser took the pointer away */
  release(meant) {
    return reporting(async () => {
      await this.page.settled();
      this.dragging = false;
      const release = this.page.liveScene?.release;
      if (meant && release) await this.choose(release);
    })();
  }

  putDown() {
    clearToast();
    this.choose(this.focus ? { label: "", focus: "" } : undefined);
  }
}
