// The menu, and its buttons in the header.

import { address, isPocket } from "../addresses.js";
import { showKey } from "../club/key.js";
import { noticeSwitch } from "../club/push.js";
import { switchFor } from "../controls.js";
import { button, dialog, fill, h, select } from "../dom.js";
import { linkToCopy, reachOf } from "../links.js";
import { holdingOf, recall, remember } from "../memory.js";
import { nameOf } from "../names.js";
import { changeInWords, changedOptions, oddsAddress, rulesAddress } from "../variant.js";
import { introduce } from "./arrival.js";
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
      h("a", { href: address(""), class: "button phone-only" }, "Home"),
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
    playing && page.company.friends.length > 0 && noticeSwitch(),
    playing &&
      game.orders.length > 0 &&
      h("details", { open: true }, h("summary", {}, "Standing orders"), standingOrders(page)),
    !isPocket && h("details", {}, h("summary", {}, "Links"), links(page, closing)),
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
          closing(() =>
            chooseBot(page, "It plays for you until you take your seat back.", (bot) =>
              connection.ask("/handover", { bot }),
            ),
          ),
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
  return game.orders
    .filter(({ name }) => company.latest?.possible_orders.includes(name))
    .map(({ name, label, warning }) =>
      switchFor(label, warning, Boolean(company.latest?.orders.includes(name)), (on) =>
        company.giveOrder(name, on),
      ),
    );
}

/**
 * @param {TablePage} page
 * @param {(then: () => unknown) => () => unknown} closing
 */
function links({ company, connection, match, place, offered, view }, closing) {
  const { latest } = company;
  if (!latest) return null;
  const token = holdingOf(match).links?.[place];
  const listing = { is_challenge: latest.is_challenge, is_watchable: latest.is_watchable };
  const list = (/** @type {object} */ change) =>
    connection.ask("/listing", Object.assign(listing, change)).then(() => company.refresh());
  const lost = company.friends.filter(({ person }) => person && view.seat && !view.over);
  return [
    view.seat && h("p", {}, button("My key, for another device", closing(showKey))),
    token && linkToCopy("This seat alone. Keep it secret.", `${latest.address}#token=${token}`),
    linkToCopy("For spectators", latest.address),
    reachOf(latest.address),
    latest.is_organiser &&
      !view.over && [
        switchFor("List it for spectators", "", latest.is_watchable, (on) => list({ is_watchable: on })),
        company.openInvitations().length > 0 &&
          switchFor("Open challenge", "", latest.is_challenge, (on) => list({ is_challenge: on })),
      ],
    lost.map((friend) =>
      h(
        "p",
        {},
        button(
          `Ask the table's host to let ${nameOf(friend, offered)} back in`,
          closing(() => connection.ask("/lost-seat", { place: friend.place })),
          { disabled: friend.is_asked_for },
        ),
      ),
    ),
  ];
}

/**
 * @param {TablePage} page
 * @param {string} about
 * @param {(bot: string) => unknown} chosen
 */
export function chooseBot({ offered }, about, chosen) {
  const choices = offered.map(({ name, label }) => button(label, () => (box.close(), chosen(name))));
  const box = dialog("Which bot?", h("p", {}, about), h("div", { class: "list" }, choices));
}
