// A double click or tap counts once. Its second half would land on whatever the first had put there.

const DOUBLE_CLICK_MS = 500;
const SAME_PLACE_PX = 24;

let last = { time: -Infinity, x: 0, y: 0 };

/**
 * Notes a click, and says whether it is only the second half of the one before.
 * @param {MouseEvent} event
 */
export function isSecondClick({ timeStamp: time, clientX: x, clientY: y }) {
  if (time - last.time < DOUBLE_CLICK_MS && Math.hypot(x - last.x, y - last.y) < SAME_PLACE_PX) return true;
  last = { time, x, y };
  return false;
}

/** Covers every button but those that are meant to be pressed again and again, and a scene's own. */
export function ignoreSecondClicks() {
  const guard = (/** @type {MouseEvent} */ event) => {
    const { target } = event;
    if (!event.detail || !(target instanceof Element)) return;
    if (target.closest(".stepper, [data-repeats], [data-button]")) return;
    if (!(target.closest("button") || target.matches("dialog")) || !isSecondClick(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("click", guard, true);
}
