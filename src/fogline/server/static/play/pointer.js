// Mouse and touch on the board: a click, a piece dragged, a pan or a pinch.

/** @import { Board } from "./board.js" */
/** @import { Hand } from "./hand.js" */

const CLICK_SLOP_PX = 7;

/** @type {(event: MouseEvent) => Point} */
const placeOf = (event) => [event.clientX, event.clientY];

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * @param {HTMLElement} table holds the board, the tray and the panels
 * @param {Board} board
 * @param {Hand} hand
 */
export function listenToPointer(table, { surface, camera }, hand) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** @type {{from: Point, action: Action | undefined, element: Element | null, moved: boolean} | null} */
  let press = null;

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    fingers.set(event.pointerId, placeOf(event));
    // The surface takes the pointer because the pressed shape is redrawn during a drag.
    if (event.isTrusted) surface.setPointerCapture(event.pointerId);
    const element = hand.shapeAt(event.target);
    const alone = fingers.size === 1;
    press = {
      from: placeOf(event),
      element,
      action: alone ? hand.actionOf(element) : undefined,
      moved: !alone,
    };
  });

  surface.addEventListener("pointermove", (event) => {
    const [last, now] = [fingers.get(event.pointerId), placeOf(event)];
    if (!press || !last) return;
    press.moved ||= distance(press.from, now) > CLICK_SLOP_PX;
    if (!press.moved) return;
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    fingers.set(event.pointerId, now);
    if (other) camera.zoomBy(distance(now, other) / (distance(last, other) || 1), other);
    else if (press.action?.drag) hand.drag(press.action, camera.toBoard(now));
    else camera.pan([now[0] - last[0], now[1] - last[1]]);
  });

  const lift = (/** @type {PointerEvent} */ event) => {
    fingers.delete(event.pointerId);
    if (!press || fingers.size) return;
    const { action, element, moved } = press;
    const [done, point] = [event.type === "pointerup", camera.toBoard(placeOf(event))];
    press = null;
    if (moved && action?.drag) hand.release(done);
    else if (done && !moved) hand.choose(action, { element, point, touch: event.pointerType === "touch" });
  };
  surface.addEventListener("pointerup", lift);
  surface.addEventListener("pointercancel", lift);
  // The click that follows a tap would land on the odds that the tap has just opened under the finger.
  surface.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  surface.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      camera.zoomBy(
        Math.exp(-Math.max(-120, Math.min(120, event.deltaY * (event.deltaMode ? 30 : 1))) / 400),
        placeOf(event),
      );
    },
    { passive: false },
  );

  // A click with no press before it comes from a screen reader.
  table.addEventListener("click", (event) => {
    const element = hand.shapeAt(event.target);
    if (!element || (surface.contains(element) && event.detail > 0)) return;
    hand.choose(hand.actionOf(element), {
      element,
      touch: /** @type {PointerEvent} */ (event).pointerType === "touch",
    });
  });

  table.addEventListener("pointerover", (event) => {
    if (event.pointerType !== "touch" && !press) hand.consider(hand.shapeAt(event.target));
  });
  table.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && hand.consider(null));
}
