// The review of a finished game: its chances over time, its costly decisions, and its luck.

import { button, dialog, fill, h, messageOf } from "../dom.js";

/** @import { TablePage } from "./page.js" */

/** @param {TablePage} page */
export async function showReview(page) {
  const waiting = "Replaying the game and trying other moves. This takes about ten seconds.";
  const body = h("div", { "aria-live": "polite" }, h("p", { class: "dim" }, waiting), h("progress"));
  const box = dialog("Review", body);
  box.classList.add("review");
  /** @type {(line: number, seenBy: string) => unknown} */
  const show = (line, seenBy) => (box.close(), page.lookBack({ line, seenBy }));
  try {
    fill(body, sections(await page.connection.ask("/review"), show));
  } catch (error) {
    const again = button("Try again", () => (box.close(), showReview(page)));
    fill(body, h("p", { class: "warning" }, messageOf(error)), again);
  }
}

/**
 * @param {Reviewed} reviewed
 * @param {(line: number, seenBy: string) => unknown} show
 */
function sections({ told, chart, diagrams }, show) {
  const note = (/** @type {string} */ text) => h("small", {}, text);
  /** @type {(remark: Remark, more: Child) => HTMLElement} */
  const linked = ({ title, lines, line, seen_by }, more) =>
    button([h("b", {}, title), lines.map((text) => h("span", {}, text)), more], () => show(line, seen_by));
  const remark = (/** @type {Remark} */ each) => linked(each, h("u", {}, "Show this position"));
  const decisions = told.turning_points.map((each, number) => {
    const src = `data:image/svg+xml,${encodeURIComponent(diagrams[number])}`;
    const drawn = h("img", { src, alt: "The position, with the better move in gold" });
    return linked(each, [drawn, h("u", {}, "Step through the game from here")]);
  });
  const picture = h("div", {
    class: "chances",
    onclick: ({ target }) => target.dataset.line && show(Number(target.dataset.line), "everything"),
  });
  picture.innerHTML = chart; // drawn by the server, which escapes all text
  return [
    h("h3", {}, "Chances of winning"),
    picture,
    note(told.on_chances),
    h("div", { class: "remarks" }, told.swings.map(remark)),
    h("h3", {}, "Decisions that cost most"),
    h("div", { class: "remarks decisions" }, decisions),
    note(told.on_decisions),
    h("h3", {}, "Luck"),
    told.account.length > 0 && account(told.account),
    note(told.on_luck),
    h("div", { class: "remarks" }, told.strokes.map(remark)),
  ];
}

/** @param {string[][]} rows the first names the columns */
function account([columns, ...rows]) {
  const head = columns.map((name) => h("th", { scope: "col" }, name));
  const row = (/** @type {string[]} */ [name, ...cells]) => [
    h("th", { scope: "row" }, name),
    cells.map((cell) => h("td", {}, cell)),
  ];
  return h(
    "table",
    {},
    [head, ...rows.map(row)].map((cells) => h("tr", {}, cells)),
  );
}
