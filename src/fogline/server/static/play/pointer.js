// Mouse and touch: a click, a piece dragged, a pan, a pinch, and a rest or a hold that opens a card.

import { isSecondClick } from "../clicks.js";
import { aimedAt, carriedAt, draggedAt } from "./aim.js";
import { distance } from "./shapes.js";

/** @import { Board } from "./board.js" */
/** @import { Carried, Hand } from "./hand.js" */

const MOUSE_SLOP_PX = 3;
const FINGER_SLOP_PX = 6;
const HOLD_MS = 450;

/** @type {(event: MouseEvent) => Point} */
const placeOf = (event) => [event.clientX, event.clientY];

/** @type {(event: MouseEvent) => boolean} */
const isTouch = (event) => /** @type {PointerEvent} */ (event).pointerType === "touch";

/**
 * @param {HTMLElement} table holds the board, the tray and the panels
 * @param {Board} board
 * @param {Hand} hand
 */
export function listenToPointer(table, board, hand) {
  const hold = listenForHolds(table, hand);
  listenOnBoard(board, hand, hold);
  listenOnTray(hand.page.screen.dock.tray, board, hand);

  let touched = false;
  table.addEventListener("pointerdown", (event) => (touched = isTouch(event)));
  // This serves buttons, trays and panels. On the board, a click with no press comes from a screen reader.
  table.addEventListener("click", (event) => {
    const { target, detail } = event;
    if (!(target instanceof Element) || (board.surface.contains(target) && detail > 0)) return;
    const element = hand.shapeAt(target);
    if ((hold.fired && detail > 0) || !(element || target.closest(".picture"))) return;
    const second = detail > 0 && isSecondClick(event);
    hand.press(element ? [element] : [], { at: placeOf(event), touch: touched, second });
  });

  table.addEventListener("pointermove", (event) => {
    if (!isTouch(event) && !event.buttons) hand.hover(event.target, placeOf(event));
  });
  table.addEventListener("pointerleave", (event) => !isTouch(event) && hand.hover(null, placeOf(event)));
}

/**
 * A finger held still, or the right button, opens the card of what is under it. A held button is explained.
 * @param {HTMLElement} table
 * @param {Hand} hand
 */
function listenForHolds(table, hand) {
  const hold = { fired: false, timer: 0, from: /** @type {Point} */ ([0, 0]) };
  const onPicture = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.closest(".surface, .picture");
  const cancel = () => clearTimeout(hold.timer);
  table.addEventListener("pointerdown", (event) => {
    cancel();
    [hold.fired, hold.from] = [false, placeOf(event)];
    if (!isTouch(event) || !event.isPrimary) return;
    const held = event.target instanceof Element && event.target.closest("[data-button]");
    const open = () => (hold.fired = held ? hand.explain(held) : hand.inspect(hold.from));
    if (held || onPicture(event)) hold.timer = setTimeout(open, HOLD_MS);
  });
  table.addEventListener(
    "pointermove",
    (event) => distance(hold.from, placeOf(event)) > FINGER_SLOP_PX && cancel(),
  );
  // The click that ends a hold would land on the card that has opened under the finger.
  table.addEventListener("touchend", (event) => hold.fired && event.cancelable && event.preventDefault());
  table.addEventListener("pointerup", cancel);
  table.addEventListener("pointercancel", cancel);
  table.addEventListener("contextmenu", (event) => {
    if (!onPicture(event)) return;
    event.preventDefault();
    hold.fired ||= hand.inspect(placeOf(event));
  });
  return hold;
}

/**
 * A card or a counter may be dragged from the tray onto the board.
 * @param {HTMLElement} tray
 * @param {Board} board
 * @param {Hand} hand
 */
function listenOnTray(tray, { surface }, hand) {
  /** @type {{from: Point, carried: Carried, left: boolean} | null} */
  let press = null;
  const isOnBoard = (/** @type {PointerEvent} */ event) =>
    event.clientY < surface.getBoundingClientRect().bottom;
  tray.addEventListener("pointerdown", (event) => {
    const action = hand.actionOf(hand.shapeAt(event.target));
    const free = event.button === 0 && !hand.inspecting && !hand.page.following;
    press =
      free && action && !action.refusal ? { from: placeOf(event), carried: { action }, left: false } : null;
  });
  addEventListener("pointermove", (event) => {
    if (!press || !(press.left ||= isOnBoard(event))) return;
    // The tray takes the pointer because the pressed shape is redrawn once it is picked.
    if (event.isTrusted) tray.setPointerCapture(event.pointerId);
    hand.carry(press.carried, press.from, placeOf(event));
  });
  const lift = (/** @type {PointerEvent} */ event) => {
    const [at, done] = [placeOf(event), event.type === "pointerup" && isOnBoard(event)];
    if (press?.left) hand.drop(press.carried, done ? () => aimedAt(hand, at, isTouch(event)) : null, at);
    press = null;
  };
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
  // A touch must be consumed from its first move, whose direction tells a drag from a scroll along the tray.
  forbidFlings(tray, ([x, y]) =>
    Boolean(press && (press.left || press.from[1] - y > Math.abs(x - press.from[0]))),
  );
}

/**
 * Chromium takes a quick drag for a fling even where nothing scrolls, and swallows the next tap to end it.
 * @param {HTMLElement} area
 * @param {(finger: Point) => boolean} isDragging
 */
function forbidFlings(area, isDragging) {
  const consume = (/** @type {Event} */ event) => {
    const [{ clientX, clientY }] = /** @type {TouchEvent} */ (event).changedTouches;
    if (event.cancelable && isDragging([clientX, clientY])) event.preventDefault();
  };
  // A touch stays with the shape that it began on, even once a redraw has taken that out of the page.
  const watch = (/** @type {Event} */ { target }) =>
    target?.addEventListener("touchmove", consume, { passive: false });
  area.addEventListener("touchstart", watch, { passive: false });
}

/**
 * @param {Board} board
 * @param {Hand} hand
 * @param {{fired: boolean}} hold
 */
function listenOnBoard({ surface, camera }, hand, hold) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** @type {{from: Point, grabbed: Point, dragged?: Action, carried?: Carried, moved: boolean} | null} */
  let press = null;

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    const from = placeOf(event);
    camera.halt();
    hand.pressing = true;
    fingers.set(event.pointerId, from);
    // The surface takes the pointer because the pressed shape is redrawn during a drag.
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
    const alone = fingers.size === 1;
    if (press?.dragged && press.moved) hand.release(false);
    if (press?.carried && press.moved) hand.drop(press.carried, null, from);
    const free = alone && !hand.inspecting && !hand.page.following;
    const dragged = free ? draggedAt(hand, from, isTouch(event)) : undefined;
    const carried = free && !dragged ? carriedAt(hand, from) : undefined;
    press = { from, grabbed: camera.toBoard(from), dragged, carried, moved: !alone };
  });

  surface.addEventListener("pointermove", (event) => {
    const [last, now] = [fingers.get(event.pointerId), placeOf(event)];
    if (!press || !last) return;
    press.moved ||= distance(press.from, now) > (isTouch(event) ? FINGER_SLOP_PX : MOUSE_SLOP_PX);
    if (!press.moved) return;
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    fingers.set(event.pointerId, now);
    if (other) camera.zoomBy(distance(now, other) / (distance(last, other) || 1), other);
    else if (press.dragged) hand.drag(press.dragged, press.grabbed, camera.toBoard(now));
    else if (press.carried) hand.carry(press.carried, press.from, now);
    else camera.pan([now[0] - last[0], now[1] - last[1]]);
  });

  const lift = (/** @type {PointerEvent} */ event) => {
    fingers.delete(event.pointerId);
    if (!press || fingers.size) return;
    const { from, dragged, carried, moved } = press;
    const [done, touch, at] = [event.type === "pointerup", isTouch(event), placeOf(event)];
    [press, hand.pressing] = [null, false];
    // A hand that wobbles while it clicks has not meant to pan.
    const clicked = !moved || (!dragged && !touch && distance(from, at) <= FINGER_SLOP_PX);
    if (moved && dragged) hand.release(done);
    else if (moved && carried) hand.drop(carried, done ? () => aimedAt(hand, at, touch) : null, at);
    else if (done && clicked && !hold.fired)
      hand.press(aimedAt(hand, at, touch), { at, touch, second: isSecondClick(event) });
    camera.moved();
  };
  surface.addEventListener("pointerup", lift);
  surface.addEventListener("pointercancel", lift);
  forbidFlings(surface, () => true);
  // The click that follows a tap would land on the odds that the tap has just opened under the finger.
  surface.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  const wheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    const turned = Math.max(-120, Math.min(120, event.deltaY * (event.deltaMode ? 30 : 1)));
    if (!press) camera.zoomBy(Math.exp(-turned / 400), placeOf(event));
  };
  surface.addEventListener("wheel", wheel, { passive: false });
}
