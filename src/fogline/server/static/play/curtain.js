// At one screen, a curtain falls between the seats.

import { button, closed, h } from "../dom.js";
import { hold, holdingOf } from "../memory.js";

/** @import { TablePage } from "./page.js" */

/** @param {TablePage} page */
export function openHands({ game, match }) {
  return !game.has_secrets || Boolean(holdingOf(match).openHands);
}

/**
 * With open hands nothing is hidden, so the table may also skip the questions that only guard a secret.
 * @param {TablePage} page
 * @param {boolean} open
 */
export async function setOpenHands(page, open) {
  hold(page.match, { openHands: open });
  const skips = page.game.orders.filter((order) => order.against_bots).map(({ name }) => name);
  for (const seat of page.seats.values()) {
    /** @type {Company} */
    const { orders } = await seat.ask("/company");
    await seat.ask("/orders", {
      orders: [...orders.filter((name) => !skips.includes(name)), ...(open ? skips : [])],
    });
  }
}

/**
 * @param {TablePage} page
 * @param {string} title who is to look next
 */
export async function dropCurtain(page, title) {
  const lift = () => curtain.close("lifted");
  const content = h(
    "div",
    {},
    h("h2", {}, `${title} to move`),
    h("p", { class: "dim" }, "Pass the screen. The other side looks away."),
    h("p", {}, button(`Show the board to ${title}`, lift, { class: "primary" })),
    button("Play with open hands", () => setOpenHands(page, true).then(lift), { class: "quiet" }),
  );
  /** @type {HTMLDialogElement} */
  const curtain = h(
    "dialog",
    { class: "curtain", "aria-label": "Curtain", oncancel: (event) => event.preventDefault() },
    content,
  );
  // The last seat's secrets stay hidden until the next seat's scene has replaced them.
  page.screen.element.dataset.turn = "curtain";
  document.body.append(curtain);
  curtain.showModal();
  // Only its buttons lift it: a browser closes any dialog on a second Escape.
  while ((await closed(curtain), curtain.returnValue !== "lifted")) curtain.showModal();
  curtain.remove();
}
