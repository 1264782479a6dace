// Coming to a table: by a seat's own link, by an invitation, or for the first time.

import { Refusal, api, gameOf } from "../api.js";
import { button, closed, dialog, h, siteHeader } from "../dom.js";
import { hold, holdingOf, recall, remember } from "../memory.js";
import { changeInWords, changedOptions, playUnder, rulesAddress, HOUSE_RULES } from "../variant.js";

/**
 * Takes up the token or invitation in the address, and clears it from there.
 * @param {string} match
 */
export async function arrive(match) {
  const link = new URLSearchParams(location.hash.slice(1));
  const path = `matches/${encodeURIComponent(match)}`;
  const keep = (/** @type {string} */ place, /** @type {string} */ token) =>
    hold(match, { tokens: { ...holdingOf(match).tokens, [place]: token } });
  const [token, invite] = [link.get("token"), link.get("invite")];
  if (token) keep((await api(`${path}/company`, { token })).place, token);
  const claimed = invite && (await accept(path, invite, Object.keys(holdingOf(match).tokens).length > 0));
  if (claimed) keep(claimed.place, claimed.token);
  if (holdingOf(match).opened) hold(match, {});
  history.replaceState(null, "", location.pathname);
  addEventListener("hashchange", () => location.reload());
}

/**
 * Waits for a click, so that merely opening the link does not use up the invitation.
 * @param {string} path
 * @param {string} invite
 * @param {boolean} seatedAlready
 * @returns {Promise<{place: string, token: string} | null>}
 */
async function accept(path, invite, seatedAlready) {
  /** @type {SeatView} */
  const view = await api(path);
  const game = await gameOf(view.game);
  playUnder(view.options);
  const name = h("input", { maxlength: 40, autocomplete: "nickname", value: recall("name", "") });
  const complaint = h("p", { class: "warning", role: "alert" });
  return new Promise((seated) => {
    const onsubmit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      remember("name", name.value);
      try {
        seated(await api(`${path}/claim`, { body: { invite, name: name.value } }));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        complaint.textContent = error.message;
      }
    };
    const form = h(
      "form",
      { onsubmit },
      h("p", {}, h("label", { class: "row" }, "Your name", name)),
      seatedAlready &&
        h(
          "p",
          { class: "warning" },
          "This browser already has a seat in this game. An invitation works only once.",
        ),
      complaint,
      h(
        "div",
        { class: "row" },
        h("button", { class: "primary" }, "Take my seat"),
        button(seatedAlready ? "Go to my game" : "Only watch", () => seated(null)),
      ),
    );
    const about = h("p", { class: "lead" }, `${view.scenario}. ${game.blurb}`);
    document.body.replaceChildren(
      siteHeader(),
      h(
        "main",
        { class: "page narrow" },
        h("h1", {}, `You are invited to ${game.title}`),
        about,
        houseRules(game),
        form,
      ),
    );
  });
}

/** @param {Game} game */
function houseRules(game) {
  const changed = changedOptions(game).filter(({ group }) => group === HOUSE_RULES);
  const words = changed.map((option) => `${changeInWords(option)}. `);
  return changed.length > 0 && h("p", { class: "changed" }, h("b", {}, "This game has house rules. "), words);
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
