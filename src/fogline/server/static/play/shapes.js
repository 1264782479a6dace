// Small helpers for the SVG that the server draws.

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {Element} element
 * @returns {Point}
 */
export function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * Rings shapes, in place of those that had this mark. It is drawn, since Safari ignores a filter on a group.
 * @param {"considered" | "armed" | "suggested"} kind
 * @param {(Element | null | undefined)[]} shapes
 */
export function mark(kind, ...shapes) {
  for (const old of document.querySelectorAll(`.ring.${kind}`)) old.remove();
  for (const old of document.querySelectorAll(`button.${kind}`)) old.classList.remove(kind);
  for (const shape of shapes) {
    if (shape instanceof SVGGraphicsElement) shape.append(ringRound(shape, kind));
    else shape?.classList.add(kind);
  }
}

/**
 * @param {SVGGraphicsElement} shape
 * @param {string} kind
 */
function ringRound(shape, kind) {
  const points = shape.querySelector(":scope > polygon[data-hex]")?.getAttribute("points");
  if (points) return svg("polygon", { points, class: `ring ${kind}` });
  const { x, y, width, height } = shape.getBBox();
  return svg("rect", { x, y, width, height, rx: Math.min(width, height) / 6, class: `ring ${kind}` });
}
