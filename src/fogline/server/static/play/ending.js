// The end of a game: who won and why, and what to do next.

import { button, dialog, fill, h } from "../dom.js";
import { recall, sitDown } from "../memory.js";
import { seatOf } from "../names.js";
import { showReview } from "./review.js";

/** @import { TablePage } from "./page.js" */

/**
 * @param {TablePage} page
 * @param {boolean} announce opens the result over the board
 */
export function showEnding(page, announce) {
  const { view } = page;
  fill(page.screen.buttons, nextSteps(page));
  if (!announce) return;
  const personal = view.seat && !page.atOneScreen;
  const title = !view.winner
    ? "A draw"
    : personal
      ? view.winner === view.seat
        ? "You won"
        : "You lost"
      : `${view.titles[view.winner]} won`;
  const scores = Object.entries(view.scores).map(([seat, score]) =>
    h("div", { class: seat === view.winner && "winner" }, h("b", {}, String(score)), view.titles[seat]),
  );
  const box = dialog(
    title,
    h("div", { class: "final" }, scores),
    h("p", {}, view.prompt),
    h(
      "div",
      { class: "list", onclick: () => box.close() },
      nextSteps(page),
      h("button", {}, "See the board, with every secret open"),
    ),
  );
}

/** @param {TablePage} page */
function nextSteps(page) {
  return [
    page.view.seat && button("Rematch, sides swapped", () => rematch(page), { class: "primary" }),
    button("Review the game", () => showReview(page)),
    button("Step through the game", () => page.lookBack()),
    h(
      "a",
      { class: "button", href: `/api/matches/${page.match}/record`, download: true },
      "Download the record",
    ),
  ];
}

/** @param {TablePage} page */
async function rematch({ game, company, seats: held, connection }) {
  const players = company.latest?.players ?? [];
  const kindOf = (/** @type {Sitter} */ { place, bot, person, invited }) =>
    held.has(place) ? "human" : person || invited ? "invite" : bot;
  // Everyone moves across the table. Where the sides differ in size, the first player fills the spare places.
  const sides = game.seats.map((seat) => players.filter(({ place }) => seatOf(place) === seat));
  const seats = sides.flatMap((side, n) =>
    side.map(({ place }, k) => [place, kindOf(sides[1 - n][k] ?? sides[1 - n][0])]),
  );
  /** @type {Started} */
  const started = await connection.ask("/rematch", {
    seats: Object.fromEntries(seats),
    name: company.friends.length ? recall("name", "") : "",
  });
  for (const { token, url } of Object.values(started.seats)) {
    if (!token) await connection.ask("/chat", { text: `A rematch, with sides swapped: ${url}` });
  }
  sitDown(started);
}
