// What the player's clicks mean. Pointer and keyboard both end here, and the scene says what each shape does.

import { button, clearToast, h, reporting, toast } from "../dom.js";
import { ruleButton } from "../manual.js";
import { piecesAt } from "./aim.js";
import { mark } from "./shapes.js";

/** @import { TablePage } from "./page.js" */

/** @typedef {{piece?: string, action?: Action}} Carried with what a click on it does, unless it is in hand */

const REST_MS = 400;

/**
 * Whether an action stands for any point of the board.
 * @param {Action} action
 */
export const isAnywhere = ({ focus, drag }) => !drag && /\{p?x\}/.test(focus ?? "");

export class Hand {
  /** What has been picked but not yet played, in the game's own words. */
  focus = "";
  /** An action whose odds or warning are on show, and which a second click plays. @type {Action | null} */
  armed = null;
  pressing = false;
  dragging = false;
  /** Every tap opens a card, and none makes a move. */
  inspecting = false;
  /** @type {Element | null} */
  considered = null;
  restTimer = 0;

  /** @param {TablePage} page */
  constructor(page) {
    this.page = page;
    this.peek = page.screen.peek;
  }

  /** @param {EventTarget | null} target */
  shapeAt(target) {
    return target instanceof Element ? target.closest("[data-action], [data-button]") : null;
  }

  /** @param {Element | null | undefined} shape */
  actionOf(shape) {
    const scene = this.page.liveScene;
    if (!shape || !scene) return undefined;
    const number = shape.getAttribute("data-action");
    return number === null
      ? scene.buttons[Number(shape.getAttribute("data-button"))]
      : scene.actions[Number(number)];
  }

  /**
   * A choice shows its odds at once. Cards wait until the mouse rests, so that they do not flicker.
   * @param {EventTarget | null} target
   * @param {Point} at
   */
  hover(target, at) {
    clearTimeout(this.restTimer);
    if (this.peek.pinned) return;
    const onPicture = target instanceof Element && target.closest(".surface, .picture");
    const shape = onPicture ? this.peek.choiceAt(at) : this.shapeAt(target);
    this.consider(shape);
    if (onPicture) this.restTimer = setTimeout(() => this.consider(shape, at), REST_MS);
  }

  /**
   * Shows what a shape would do, while the pointer or the keyboard rests on it.
   * @param {Element | null} shape
   * @param {Point} [at] where to look for cards as well
   */
  consider(shape, at) {
    if (this.peek.pinned || this.pressing || this.page.following) return;
    if (!at && shape === this.considered && !this.peek.hasCards) return;
    const action = this.actionOf(shape);
    this.considered = shape;
    mark(
      "considered",
      action && !action.refusal && !isAnywhere(action) && shape instanceof SVGElement ? shape : null,
    );
    const previews = this.previewsNotOnShow(action);
    const cards = at ? this.peek.cardsAt(at).slice(0, previews.length ? 1 : undefined) : [];
    this.peek.show({
      near: at ?? shape,
      warning: action?.warning,
      previews,
      cards,
    });
  }

  /** @param {Action | undefined} action */
  previewsNotOnShow(action) {
    const onShow = this.page.screen.previewsInSight.map((preview) => JSON.stringify(preview));
    return (action?.previews ?? []).filter((preview) => !onShow.includes(JSON.stringify(preview)));
  }

  /**
   * Keeps open the cards of what is at a point, and says whether there were any.
   * @param {Point} at
   */
  inspect(at) {
    const cards = this.peek.cardsAt(at);
    if (!cards.length) return false;
    this.disarm();
    this.peek.show({ near: at, cards, buttons: [button("Close", () => this.disarm())] });
    return true;
  }

  /**
   * Shows what a button would do, without doing it.
   * @param {Element} element
   */
  explain(element) {
    const { label, warning, previews, refusal } = this.actionOf(element) ?? {};
    const lead = !warning && !previews?.length && h("p", {}, refusal || `A short tap on “${label}” does it.`);
    this.disarm();
    this.peek.show({
      near: element,
      lead,
      warning,
      previews,
      buttons: [button("Close", () => this.disarm())],
    });
    return true;
  }

  /**
   * A click or a tap.
   * @param {Element[]} shapes what it may have been aimed at
   * @param {{at: Point, touch: boolean, second: boolean}} how `second` is the second half of a double click
   */
  press(shapes, { at, touch, second }) {
    const [element] = shapes;
    const action = this.actionOf(element);
    const onButton = element instanceof HTMLElement;
    if (this.inspecting && !onButton) return this.inspect(at) || this.disarm();
    if (this.page.following) return second || this.page.follower.hurry();
    if (second && (!action || action.moves || onButton || shapes.length > 1)) return undefined;
    if (shapes.length > 1) return this.askWhich(shapes, at);
    const point = action?.drag ? undefined : this.page.screen.board.camera.toBoard(at);
    const done = this.choose(action, { element, point, touch });
    // In the tray, a card would cover what the refusal tells the player to change.
    const onBoard = this.page.screen.board.surface.contains(element);
    if (!onButton && (!action || (touch && action.refusal && onBoard))) this.inspect(at);
    return done;
  }

  /**
   * @param {Element[]} shapes
   * @param {Point} at
   */
  askWhich(shapes, at) {
    const choices = shapes.map((element) => {
      const action = this.actionOf(element);
      return button(action?.label, () => this.choose(action, { element, touch: true }));
    });
    this.disarm();
    mark("armed", ...shapes);
    const list = h("div", { class: "list which" }, choices);
    this.peek.show({ near: at, lead: [h("b", {}, "Which one?"), list], buttons: [this.cancelButton()] });
  }

  /**
   * @param {Action | undefined} action
   * @param {{element?: Element | null, point?: Point, touch?: boolean}} [how]
   */
  choose(action, { element, point, touch } = {}) {
    const again = Boolean(action?.moves && action.moves.join() === this.armed?.moves?.join());
    clearToast();
    this.disarm();
    if (this.page.following) return this.page.follower.hurry();
    if (!action) return undefined;
    if (action.refusal) return this.refuse(action.refusal, action.rule);
    if (action.order) return this.page.company.giveOrder(action.order, true);
    if (!action.moves) return this.pointAt(action, point ?? action.origin ?? undefined);
    // A finger cannot hover, so its first tap shows the odds unless they are already on show.
    const unseen = touch && this.previewsNotOnShow(action).length > 0;
    if ((action.confirm || action.warning || unseen) && !again) return this.arm(action, element);
    return this.page.play(action.moves, action.focus ?? "");
  }

  /**
   * @param {Action} action
   * @param {Element | null | undefined} element
   */
  arm(action, element) {
    this.armed = action;
    mark("armed", element);
    const confirm = button(action.label, () => this.choose(action), { class: "primary confirm" });
    const { warning, previews } = action;
    this.peek.show({ near: element, warning, previews, buttons: [this.cancelButton(), confirm] });
  }

  cancelButton() {
    return button("Cancel", () => this.disarm());
  }

  disarm() {
    clearTimeout(this.restTimer);
    this.armed = this.considered = null;
    mark("armed");
    mark("considered");
    this.peek.show({});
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
   * @param {Point} [pointer] where the pointer is, if that is not the point
   */
  pointAt({ focus }, [x, y] = [0, 0], [px, py] = [x, y]) {
    if (focus == null) return undefined;
    /** @type {Record<string, number>} */
    const blanks = { x, y, px, py };
    this.focus = focus.replace(/\{(p?[xy])\}/g, (_, name) => String(Math.round(blanks[name])));
    return this.page.redraw();
  }

  /**
   * The piece goes as far as the pointer has gone, wherever it was grabbed.
   * @param {Action} action
   * @param {Point} grabbed
   * @param {Point} pointer
   */
  drag(action, grabbed, pointer) {
    const [x, y] = action.origin ?? grabbed;
    this.dragging = true;
    this.pointAt(action, [x + pointer[0] - grabbed[0], y + pointer[1] - grabbed[1]], pointer);
  }

  /** @param {boolean} meant false if the browser or a second finger took the pointer away */
  release(meant) {
    return reporting(async () => {
      await this.page.settled();
      this.dragging = false;
      const release = this.page.liveScene?.release;
      if (meant && release) await this.choose(release);
    })();
  }

  /**
   * In a game of picks and clicks, dragging a piece picks it, and draws an arrow to the pointer.
   * @param {Carried} carried
   * @param {Point} from
   * @param {Point} pointer
   */
  carry({ action }, from, pointer) {
    const { board, stage } = this.page.screen;
    if (!this.dragging) this.disarm();
    if (!this.dragging && action && !action.moves && !action.pressed) this.pointAt(action);
    this.dragging = true;
    stage.aim(board.camera.toBoard(from), board.camera.toBoard(pointer));
  }

  /**
   * Letting go is a click on what lies there, which shows its odds first.
   * @param {Carried} carried
   * @param {(() => Element[]) | null} aimedAt null if the browser or a second finger took the pointer away
   * @param {Point} at
   */
  drop({ piece, action }, aimedAt, at) {
    return reporting(async () => {
      await this.page.settled();
      this.dragging = false;
      this.page.screen.stage.close();
      if (!aimedAt || (piece && piecesAt(at).includes(piece))) return;
      if (action?.moves) return void this.choose(action, { touch: true });
      const shapes = aimedAt();
      if (shapes.length) this.press(shapes, { at, touch: true, second: false });
    })();
  }

  putDown() {
    const wasOpen = this.peek.pinned;
    this.page.screen.sheet.close();
    this.choose(this.focus && !wasOpen ? { label: "", focus: "" } : undefined);
  }
}
