// The menu, and its buttons in the header.

import { switchFor } from "../controls.js";
import { button, dialog, fill, h, select } from "../dom.js";
import { recall, remember } from "../memory.js";
import { changeInWords, changedOptions, oddsAddress, rulesAddress } from "../variant.js";
import { introduce } from "./arrival.js";
import { linkToCopy, noticeButton, reachOf } from "./company.js";
import { openHands, setOpenHands } from "./curtain.js";
import { KEYS } from "./keyboard.js";

/** @import { TablePage } from "./page.js" */

const MOST_MOVES_LISTED = 200;

/** @param {TablePage} page */
export function menuButtons(page) {
  return [
    button("History", () => page.lookBack(), { class: "quiet wide-only" }),
    h("a", { href: rulesAddress(page.game), target: "_blank", class: "button quiet wide-only" }, "Rules"),
    button("Menu", () => showMenu(page), { class: "quiet" }),
    button("List every legal move", () => listMoves(page), { hidden: true, "data-key": "m" }),
  ];
}

/** @param {TablePage} page */
async function listMoves(page) {
  /** @type {SeatView} */
  const { moves } = await page.connection.ask(`?since=${page.connection.log.length}`);
  const list = h("div", { class: "list" });
  const show = (/** @type {string} */ words) => {
    const found = moves.filter(({ text }) => text.toLowerCase().includes(words.toLowerCase()));
    const choices = found
      .slice(0, MOST_MOVES_LISTED)
      .map(({ code, text }) => button(text, () => (box.close(), page.play([code]))));
    fill(list, choices.length ? choices : "There is no such move now.");
  };
  const filter = h("input", {
    type: "search",
    placeholder: "Filter",
    "aria-label": "Filter",
    oninput: (event) => show(event.target.value),
  });
  const box = dialog("Every legal move", filter, list);
  show("");
}

/** @param {TablePage} page */
function showMenu(page) {
  const { game, view, connection } = page;
  const playing = view.seat && !view.over;
  const closing = (/** @type {() => unknown} */ then) => () => (box.close(), then());
  const paces = select(
    [
      ["slow", "Slowly"],
      ["normal", "At a reading pace"],
      ["fast", "Quickly"],
      ["instant", "Not at all"],
    ],
    recall("pace", "normal"),
    (pace) => remember("pace", pace),
    { id: "pace" },
  );
  const options = changedOptions(game).map((option) => changeInWords(option));
  const here = page.company.latest?.address ?? `${location.origin}/play/${page.match}`;
  const box = dialog(
    view.scenario,
    options.length > 0 && h("p", { class: "dim" }, options.join(" · ")),
    h(
      "div",
      { class: "row" },
      button(
        "How to play",
        closing(() => introduce(game, page.mission)),
      ),
      h("a", { href: rulesAddress(game), target: "_blank", class: "button" }, "Manual"),
      game.procedures.length > 0 &&
        h("a", { href: oddsAddress(game), target: "_blank", class: "button" }, "Calculator"),
      button(
        "History",
        closing(() => page.lookBack()),
      ),
      view.yours &&
        button(
          "Every legal move",
          closing(() => listMoves(page)),
        ),
      page.company.friends.length > 0 && noticeButton(),
      h("a", { href: "/", class: "button phone-only" }, "Home"),
    ),
    h("div", { class: "setting" }, h("label", { for: "pace" }, "Show moves and rolls"), paces),
    switchFor(
      "Tips",
      "",
      recall("show-tips", true),
      (on) => (remember("show-tips", on), remember("tips", []), page.redraw()),
    ),
    page.atOneScreen &&
      game.has_secrets &&
      switchFor("Open hands", "No curtain between the seats.", openHands(page), (on) =>
        setOpenHands(page, on),
      ),
    playing &&
      game.orders.length > 0 &&
      h("details", { open: true }, h("summary", {}, "Standing orders"), standingOrders(page)),
    h(
      "details",
      {},
      h("summary", {}, "Links"),
      connection.token &&
        linkToCopy("My seat, for another device. Keep it secret.", `${here}#token=${connection.token}`),
      linkToCopy("For spectators", here),
      reachOf(here),
    ),
    h(
      "details",
      {},
      h("summary", {}, "Keys"),
      h(
        "dl",
        { class: "keys" },
        KEYS.map(([keys, use]) => [h("dt", {}, keys), h("dd", {}, use)]),
      ),
    ),
    playing &&
      h(
        "p",
        { class: "row" },
        button(
          "Hand my seat to a bot",
          closing(() => connection.ask("/handover", { bot: "scripted" })),
        ),
        button(
          "Resign",
          closing(() => confirm("Resign this game?") && connection.ask("/resign", {})),
          { class: "danger" },
        ),
      ),
  );
}

/** @param {TablePage} page */
function standingOrders({ game, company }) {
  return game.orders.map(({ name, label, warning }) =>
    switchFor(label, warning, Boolean(company.latest?.orders.includes(name)), (on) =>
      company.giveOrder(name, on),
    ),
  );
}
