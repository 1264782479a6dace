// The end of a game: who won and why, and what to do next.

import { address, go } from "../addresses.js";
import { send } from "../api.js";
import { button, dialog, fill, h } from "../dom.js";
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
    ...rematchButton(page),
    button("Review the game", () => showReview(page)),
    button("Step through the game", () => page.lookBack()),
    button("Download the record", () => downloadRecord(page)),
  ];
}

/** @param {TablePage} page */
async function downloadRecord({ game, match, connection }) {
  const href = URL.createObjectURL(await (await send(`${connection.path}/record`)).blob());
  h("a", { href, download: `${game.id}-${match}.json` }).click();
}

/** @param {TablePage} page */
function rematchLabel({ company, view, seats }) {
  const wanting = company.latest?.players.filter((player) => player.wants_rematch) ?? [];
  const sizes = Object.keys(view.titles).map(
    (seat) => company.latest?.players.filter(({ place }) => seatOf(place) === seat).length,
  );
  const isSwapped = sizes[0] === sizes[1] || !company.friends.some(({ person }) => person);
  if (company.latest?.rematch) return view.seat ? "Go to the rematch" : "Watch the rematch";
  if (wanting.some(({ place }) => seats.has(place))) return "Rematch offered. Withdraw the offer";
  return (
    view.seat &&
    (wanting.length
      ? `Accept the rematch that ${company.speaker(wanting[0].place)} offers`
      : isSwapped
        ? "Rematch, sides swapped"
        : "Rematch")
  );
}

/** @param {TablePage} page */
function rematchButton(page) {
  const press = async () => {
    const { company, connection } = page;
    if (company.latest?.rematch) return go(address(`play/${company.latest.rematch}`));
    if (!company.friends.some(({ person }) => person)) return rematch(page);
    await connection.ask("/rematch-offer", { wanted: !rematchLabel(page)?.includes("Withdraw") });
    return company.refresh();
  };
  const label = rematchLabel(page);
  return [button(label, press, { class: "primary", "data-rematch": true, hidden: !label })];
}

/**
 * Keeps the button in step with the other players' offers.
 * @param {TablePage} page
 * @param {boolean} isNews a rematch that has begun did so while this page was open, so its players go there
 */
export function showRematch(page, isNews) {
  const [label, next] = [rematchLabel(page), page.company.latest?.rematch];
  for (const shown of document.querySelectorAll("[data-rematch]"))
    fill(shown, label).toggleAttribute("hidden", !label);
  if (next && isNews && page.view.seat) go(address(`play/${next}`));
}

/**
 * Where nobody else has to agree.
 * @param {TablePage} page
 */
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
  await sitDown(started);
}
