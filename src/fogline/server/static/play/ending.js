// The end of a game: who won and why, and what to do next.

import { button, dialog, h } from "../dom.js";
import { recall, sitDown } from "../memory.js";
import { seatOf } from "../names.js";
import { showReview } from "./review.js";
import { scoreSheets } from "./scores.js";

/** @import { TablePage } from "./page.js" */

/**
 * @param {TablePage} page
 * @param {boolean} announce opens the result over the board
 */
export async function showEnding(page, announce) {
  const { view } = page;
  page.screen.dock.offer(nextSteps(page));
  if (!announce) return;
  const personal = view.seat && !page.atOneScreen;
  const title = !view.winner
    ? "A draw"
    : personal
      ? view.winner === view.seat
        ? "You won"
        : "You lost"
      : `${view.titles[view.winner]} won`;
  const box = dialog(
    title,
    h("p", {}, view.prompt),
    await scoreSheets(page),
    h(
      "div",
      { class: "list", onclick: () => box.close() },
      nextSteps(page),
      h("button", {}, page.game.has_secrets ? "See the board, with every secret open" : "See the board"),
    ),
  );
}

/** @param {TablePage} page */
function nextSteps(page) {
  return [
    ...(page.view.seat ? [button("Rematch, sides swapped", () => rematch(page), { class: "primary" })] : []),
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
  const kindOf = (/** @type {Participant} */ { place, bot, person, invited }) =>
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
  await sitDown(started);
}
