// What a press on the board is aimed at. A finger is blunt, so it also gets what is near.

import { isAnywhere } from "./hand.js";

/** @import { Hand } from "./hand.js" */

const TARGET_PX = 44;
const DOUBT_PX = 4;
const SEARCH_PX = [8, 15, 22];
const WAYS = Array.from({ length: 12 }, (_, n) => [Math.cos((n * Math.PI) / 6), Math.sin((n * Math.PI) / 6)]);

/**
 * The groups with this attribute at a point of the screen, from the top down.
 * @param {string} attribute
 * @param {Point} point
 */
export function stackAt(attribute, [x, y]) {
  const hits = document.elementsFromPoint(x, y);
  const picture = hits[0]?.closest(".surface, .picture");
  const groups = hits.map((hit) => (picture?.contains(hit) ? hit.closest(`[${attribute}]`) : null));
  return [...new Set(groups)].filter((group) => group !== null);
}

/**
 * The shapes that a press may mean: none, one, or several to ask about.
 * @param {Hand} hand
 * @param {Point} point
 * @param {boolean} touch
 * @returns {Element[]}
 */
export function aimedAt(hand, point, touch) {
  const stack = stackAt("data-action", point);
  const [top] = stack;
  if (!touch) return stack.slice(0, 1);
  const isChoice = (/** @type {Element} */ shape) => {
    const action = hand.actionOf(shape);
    return Boolean(action && !action.refusal && !isAnywhere(action));
  };
  const around = (/** @type {number} */ radius) => {
    const tops = WAYS.map(
      ([dx, dy]) => stackAt("data-action", [point[0] + radius * dx, point[1] + radius * dy])[0],
    );
    return tops.filter((shape) => shape && !stack.includes(shape) && isChoice(shape));
  };
  const distinct = (/** @type {Element[]} */ shapes) => [
    ...new Map(shapes.map((shape) => [hand.actionOf(shape)?.label, shape])).values(),
  ];
  if (top) {
    const { width, height } = top.getBoundingClientRect();
    if (Math.min(width, height) >= TARGET_PX) return [top];
    if (isChoice(top)) return distinct([top, ...around(DOUBT_PX)]);
  }
  // Beside a small hex that refuses, only a near miss counts as meant for its neighbour.
  for (const radius of top ? [DOUBT_PX] : SEARCH_PX) {
    const near = distinct(around(radius));
    if (near.length) return near;
  }
  return stack.slice(0, 1);
}

/**
 * What a finger would drag from here: a small piece can be caught just outside its edge.
 * @param {Hand} hand
 * @param {Point} point
 * @param {boolean} touch
 */
export function draggedAt(hand, point, touch) {
  const near = WAYS.map(([dx, dy]) => /** @type {Point} */ ([point[0] + 10 * dx, point[1] + 10 * dy]));
  for (const at of touch ? [point, ...near] : [point]) {
    const action = hand.actionOf(stackAt("data-action", at)[0]);
    if (action?.drag) return action;
  }
  return undefined;
}

/** @param {Point} point */
export function piecesAt(point) {
  return stackAt("data-piece", point).map((piece) => piece.getAttribute("data-piece") ?? "");
}

/**
 * The piece that a drag from here would carry to a choice.
 * @param {Hand} hand
 * @param {Point} point
 */
export function carriedAt(hand, point) {
  const carried = hand.page.liveScene?.carried ?? {};
  const piece = piecesAt(point).find((name) => name in carried);
  if (piece === undefined) return undefined;
  return { piece, action: carried[piece] === null ? undefined : { label: piece, focus: carried[piece] } };
}
