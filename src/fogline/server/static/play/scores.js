// Where each side's points came from.

import { dialog, h } from "../dom.js";
import { ruleButton } from "../manual.js";
import { signed } from "../odds-parts.js";

/** @import { TablePage } from "./page.js" */

/**
 * What follows " · " is a note on the figure, and stands small beneath it.
 * @param {string} standing
 */
export function standingIn(standing) {
  const [figure, ...notes] = standing.split(" · ");
  return h(
    "b",
    {},
    figure,
    notes.map((note) => h("small", {}, note)),
  );
}

/** @param {TablePage} page */
export async function scoreSheets({ connection, game, view, painter }) {
  /** @type {Record<string, Modifier[]>} */
  const sheets = await connection.ask("/scores");
  const columns = Object.entries(sheets).map(([seat, lines], number) => {
    const total = String(lines.reduce((sum, { amount }) => sum + amount, 0));
    const standing = painter.query.at && !view.over ? undefined : painter.drawn?.scene.standing[number];
    const rows = lines.map(({ amount, reason, rule }) =>
      h("li", {}, h("b", {}, signed(amount)), ruleButton(game.id, rule, reason)),
    );
    return (
      standing !== "" &&
      h(
        "div",
        { class: seat === view.winner && "winner" },
        h("div", { class: "total" }, standingIn(standing ?? total), view.titles[seat]),
        h("ul", { class: "modifiers" }, rows),
      )
    );
  });
  return h("div", { class: "final" }, columns);
}

/** @param {TablePage} page */
export async function showScoreSheets(page) {
  dialog("The score", h("p", { class: "dim" }, page.painter.drawn?.scene.goal), await scoreSheets(page));
}
