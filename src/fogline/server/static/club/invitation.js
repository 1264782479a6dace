// The page that an invitation or an open challenge opens. Merely opening it uses nothing up.

import { Refusal, api, gameOf } from "../api.js";
import { button, fill, h, siteHeader } from "../dom.js";
import { recall, remember } from "../memory.js";
import { placeTitle } from "../names.js";
import { houseRules, playUnder } from "../variant.js";

/**
 * Gives the seat, or null if the visitor goes on without it.
 * @param {string} path of the match
 * @param {string | null} invite null for an open challenge
 * @param {string[]} held the places that this player already has in it
 * @returns {Promise<Claimed | null>}
 */
export async function accept(path, invite, held) {
  /** @type {[SeatView, Company]} */
  const [view, company] = await Promise.all([api(path), api(`${path}/company`)]);
  const game = await gameOf(view.game);
  playUnder(view.options);
  /** @type {Invitation | Refusal} */
  const invitation = await api(`${path}/invitation`, { body: { invite } }).catch((error) => {
    if (error instanceof Refusal && error.status === 403) return error;
    throw error;
  });
  const isSeated = held.length > 0 || company.is_organiser;
  if (isSeated && (invitation instanceof Refusal || !invitation.is_open || held.includes(invitation.place)))
    return null;
  return new Promise((seated) => {
    const goOn = (kind = "") =>
      button(isSeated ? "Go to my game" : "Only watch", () => seated(null), { class: kind });
    const show = (/** @type {string} */ title, /** @type {Child[]} */ ...content) =>
      document.body.replaceChildren(
        siteHeader(),
        h("main", { class: "page narrow" }, h("h1", {}, title), content),
      );
    if (invitation instanceof Refusal)
      return show(game.title, h("p", { role: "alert" }, invitation.message), goOn());
    const side = placeTitle(invitation.place, view.titles);
    if (!invitation.is_open)
      return show(`The seat of ${side} is taken`, waysBack(path, invitation.place, invite), goOn());
    const name = h("input", { maxlength: 40, autocomplete: "nickname", value: recall("name", "") });
    const complaint = h("p", { class: "warning", role: "alert" });
    const onsubmit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      if (
        isSeated &&
        !confirm("Take your friend's seat as well? The link then no longer works for your friend.")
      )
        return;
      if (!isSeated && name.value) remember("name", name.value);
      try {
        seated(await api(`${path}/claim`, { body: { invite, name: name.value } }));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        complaint.textContent = error.status ? error.message : `${error.message} The seat is not lost.`;
      }
    };
    const take = h(
      "button",
      { class: !isSeated && "primary" },
      isSeated ? "Take this seat too" : "Take my seat",
    );
    const days = company.days_a_move;
    return show(
      isSeated
        ? "This is the link for your friend"
        : `${invitation.host_name || "A friend"} ${invite ? "invites you" : "challenges you"} to ${game.title}`,
      h(
        "p",
        { class: "changed" },
        isSeated ? "The seat: " : "Your side: ",
        h("b", {}, side),
        days > 0 && `. Each move may take ${days === 1 ? "a day" : `${days} days`}.`,
      ),
      h("p", { class: "lead" }, `${view.scenario}. ${game.blurb}`),
      houseRules(game),
      h(
        "form",
        { onsubmit },
        !isSeated && h("p", {}, h("label", { class: "row" }, "Your name", name)),
        complaint,
        h("div", { class: "row" }, isSeated ? [goOn("primary"), take] : [take, goOn()]),
      ),
    );
  });
}

/**
 * @param {string} path
 * @param {string} place
 * @param {string | null} invite
 */
function waysBack(path, place, invite) {
  const asking = h("p", { role: "status" });
  const ask = async () => {
    await api(`${path}/lost-seat`, { body: { place, invite } });
    fill(
      asking,
      "The request is noted. Whoever runs this table can now send you a new link, so let them know.",
    );
  };
  return [
    h(
      "p",
      {},
      "If you took it in another browser, such as a messenger's own, open “My key” there, and then open that link here.",
    ),
    h("p", {}, "If that browser is gone, the table's host can issue the seat again."),
    fill(asking, button("Ask the table's host", ask, { class: "primary" })),
  ];
}
