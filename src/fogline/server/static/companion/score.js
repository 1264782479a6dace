// The score sheet. Any line can be changed, worked out again or removed.

import { numberFor } from "../controls.js";
import { button, dialog, h } from "../dom.js";

/** @import { CompanionPage } from "./page.js" */

const MOST_POINTS = 999;

/** @param {CompanionPage} page */
export function scorePane(page) {
  const { lines } = page.sitting;
  const sides = page.sitting.sides.slice(0, page.aid.sides_that_score);
  const rows = lines.map(({ title, turn, points }, place) =>
    h(
      "tr",
      {},
      h(
        "td",
        {},
        button([h("small", {}, `Turn ${turn}`), title], () => editLine(page, place), { class: "quiet" }),
      ),
      points.slice(0, sides.length).map((amount) => h("td", {}, amount ? String(amount) : "")),
    ),
  );
  const head = h(
    "tr",
    {},
    h("th", { scope: "col" }, "Tap a line to change it"),
    sides.map((title) => h("th", { scope: "col" }, title)),
  );
  return [
    h(
      "p",
      {},
      button("Add a free entry", () => editLine(page, lines.length)),
    ),
    rows.length > 0
      ? h("table", { class: "score-sheet" }, h("thead", {}, head), h("tbody", {}, rows.reverse()))
      : h("p", { class: "dim" }, "Nothing has been scored yet."),
  ];
}

/**
 * @param {CompanionPage} page
 * @param {number} place one past the last for a new line
 */
function editLine(page, place) {
  const { lines, turn } = page.sitting;
  const sides = page.sitting.sides.slice(0, page.aid.sides_that_score);
  /** @type {ScoreLine} */
  const line = structuredClone(lines[place]) ?? { title: "", points: [0, 0], turn, deed: "", given: {} };
  const typed = h("input", { id: "line-title", value: line.title, maxlength: 80, autocomplete: "off" });
  const replaceWith = async (/** @type {ScoreLine[]} */ ...others) => (
    await page.edit((sitting) => sitting.lines.splice(place, 1, ...others)),
    box.close()
  );
  const box = dialog(
    place < lines.length ? "A line of the score" : "A free entry",
    h("div", { class: "setting" }, h("label", { for: "line-title" }, "What for"), typed),
    sides.map((title, side) =>
      numberFor(
        title,
        "",
        [-MOST_POINTS, MOST_POINTS],
        line.points[side],
        (amount) => (line.points[side] = amount),
      ),
    ),
    h(
      "p",
      { class: "row" },
      button("Save", () => replaceWith({ ...line, title: typed.value.trim() || "A free entry" }), {
        class: "primary",
        autofocus: true,
      }),
      line.deed &&
        button(
          "Work it out again",
          () => (box.close(), page.begin({ deed: line.deed, given: line.given, replaces: place })),
        ),
      place < lines.length && button("Remove", () => replaceWith(), { class: "danger" }),
    ),
  );
}
