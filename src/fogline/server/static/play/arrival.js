// Coming to a table: by a seat's own link, by an invitation, or for the first time.

import { address, isPocket } from "../addresses.js";
import { Refusal, api } from "../api.js";
import { accept } from "../club/invitation.js";
import { visit } from "../club/key.js";
import { button, closed, dialog, h, toast } from "../dom.js";
import { canStore, hold, holdingOf, recall, remember } from "../memory.js";
import { houseRules, rulesAddress } from "../variant.js";

const TABLE_SHOWN_MS = 1500;

/** @param {unknown} error */
function unlessForbidden(error) {
  if (!(error instanceof Refusal && error.status === 403)) throw error;
}

/**
 * Takes up the token or invitation in the address, and the seats that this player's key holds.
 * @param {string} match
 */
export async function arrive(match) {
  addEventListener("hashchange", () => location.reload());
  const link = new URLSearchParams(location.hash.slice(1));
  const path = `matches/${encodeURIComponent(match)}`;
  const keep = (/** @type {string} */ place, /** @type {string} */ token) =>
    hold(match, { tokens: { ...holdingOf(match).tokens, [place]: token } });
  const [token, invite] = [link.get("token"), link.get("invite")];
  const linked = token && (await api(`${path}/company`, { token }).catch(unlessForbidden))?.place;
  if (token && linked) keep(linked, token);
  if (!isPocket) await visit(match);
  const isSpent = token && !linked;
  if (isSpent || (linked && !holdingOf(match).tokens[linked])) {
    const why = isSpent
      ? "That link to a seat no longer works."
      : "That link is to your opponent's seat, so it was not used.";
    setTimeout(() => toast(why), TABLE_SHOWN_MS);
  }
  const claimed =
    (invite || link.has("challenge")) && (await accept(path, invite, Object.keys(holdingOf(match).tokens)));
  if (claimed) (keep(claimed.place, claimed.token), await visit(match));
  if (Object.keys(holdingOf(match).tokens).length) hold(match, {});
  // A browser that stores nothing has only the address to keep its seat in.
  const own = !canStore() && (claimed ? claimed.token : token);
  history.replaceState(null, "", address(`play/${match}`) + (own ? `#token=${own}` : ""));
}

/** @param {Game} game */
export function isIntroduced(game) {
  return recall(`introduced.${game.id}`, false);
}

/**
 * @param {Game} game
 * @param {string} mission who the player is in this scenario, and what he is to do
 */
export async function introduce(game, mission) {
  const look = matchMedia("(pointer: coarse)").matches
    ? "Hold a finger on anything to see what it is, and pinch to zoom."
    : "Rest the pointer on anything to see what it is, and turn the wheel to zoom.";
  const box = dialog(
    game.title,
    h("p", { class: "changed" }, mission),
    houseRules(game),
    game.introduction.map((paragraph) => h("p", {}, paragraph)),
    h(
      "p",
      { class: "dim" },
      `The line that says “Your move” always says what to do. ${look} Any line of the log opens its rule.`,
    ),
    h(
      "div",
      { class: "row between foot" },
      button("Play", () => box.close(), { class: "primary" }),
      h("a", { href: rulesAddress(game), target: "_blank" }, "The whole manual"),
    ),
  );
  await closed(box);
  remember(`introduced.${game.id}`, true);
}
