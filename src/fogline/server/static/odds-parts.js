// Dice, modifiers and bars, as the table and the calculator both show them.

import { Refusal } from "./api.js";
import { button, closed, dialog, h } from "./dom.js";
import { ruleButton } from "./manual.js";

const PIPS = ["4", "08", "048", "0268", "02468", "023568"];
const MOST_FACE_BUTTONS = 20;

/**
 * @param {Roll[]} rolls
 * @param {Cue | null} [cue] says which dice count, and those are lit
 */
export function dice(rolls, cue) {
  const { hits, again = [] } = cue ?? {};
  const faces = rolls.map(({ sides, face }, number) => {
    const pips = [..."012345678"].map((place) => h("i", { class: PIPS[face - 1]?.includes(place) && "pip" }));
    const isAgain = again.includes(number);
    const shape = {
      class: `die d${sides} ${isAgain || hits?.includes(face) ? "hit" : hits ? "miss" : ""}`,
      role: "img",
      "aria-label": `${face} on a d${sides}`,
    };
    const turn = isAgain !== again.includes(number - 1) && h("small", {}, isAgain ? "hits again:" : "then:");
    return [turn, h("span", shape, sides === 6 ? pips : String(face))];
  });
  return rolls.length > 0 && h("span", { class: "dice" }, faces);
}

/** @param {Fact[]} facts */
export function factList(facts) {
  const items = facts.map(({ label, value }) => h("div", {}, h("dt", {}, label), h("dd", {}, value)));
  return h("dl", { class: "facts" }, items);
}

/** @param {number} amount */
export function signed(amount) {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/**
 * @param {string} game
 * @param {Modifier[]} list
 */
export function modifiers(game, list) {
  const items = list.map(({ amount, reason, rule }) =>
    h("li", {}, h("b", {}, signed(amount)), ruleButton(game, rule, reason)),
  );
  return list.length > 0 && h("ul", { class: "modifiers" }, items);
}

/** @param {number} share from 0 to 1 */
export function meter(share) {
  const filled = h("i");
  filled.style.width = `${share * 100}%`;
  return h("span", { class: "meter" }, filled);
}

/**
 * @param {string} game
 * @param {Preview} preview
 */
export function previewCard(game, { title, headline, rule, modifiers: list, bars }) {
  const rows = bars.map(({ label, share, percent, exact }) => [
    h("span", {}, label),
    meter(share),
    h("b", { title: exact }, percent),
  ]);
  return h(
    "div",
    { class: "preview" },
    h("div", { class: "kicker" }, ruleButton(game, rule, title)),
    h("strong", {}, headline),
    modifiers(game, list),
    bars.length > 0 && h("div", { class: "bars" }, rows),
  );
}

/**
 * Tries again with more faces until the rules have all their dice. Gives null if the player backs out.
 * @template T
 * @param {(faces: number[] | null) => Promise<T>} attempt null faces leave the rolling to the table
 * @param {boolean} [binding] the move cannot be given up
 * @returns {Promise<T | null>}
 */
export async function withRealDice(attempt, binding = false) {
  /** @type {Roll[]} */
  let rolled = [];
  /** @type {number[] | null} */
  let faces = [];
  let sides = 0;
  for (;;) {
    let complaint = "";
    try {
      return await attempt(faces);
    } catch (error) {
      if (!(error instanceof Refusal) || !faces || error.status !== 422 || !(error.sides || faces.length))
        throw error;
      if (error.sides) rolled = faces.map((face, index) => rolled[index] ?? { sides, face });
      else complaint = error.message;
      sides = error.sides ?? sides;
    }
    const more = await askFaces(sides, rolled, complaint, binding);
    if (more === undefined) return null;
    faces = more && [...rolled.map(({ face }) => face), ...more];
  }
}

/**
 * @param {number} sides
 * @param {Roll[]} rolled
 * @param {string} complaint
 * @param {boolean} binding the move cannot be given up
 */
async function askFaces(sides, rolled, complaint, binding) {
  /** @type {{faces?: number[] | null}} */
  const answer = {};
  const give = (/** @type {number[] | null} */ faces) => {
    answer.faces = faces;
    box.close();
  };
  const typed = h("input", {
    inputmode: "numeric",
    autocomplete: "off",
    "aria-label": "Faces, with spaces between",
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    give((typed.value.match(/\d+/g) ?? []).map(Number));
  };
  const buttons = Array.from({ length: sides > MOST_FACE_BUTTONS ? 0 : sides }, (_, n) =>
    button(`${n + 1}`, () => give([n + 1])),
  );
  const box = dialog(
    `Roll a d${sides}`,
    complaint && h("p", { class: "warning", role: "alert" }, complaint),
    rolled.length > 0 && h("p", {}, "So far: ", dice(rolled)),
    h("div", { class: "faces" }, buttons),
    h("p", { class: "dim" }, "Or type several dice at once, with spaces between."),
    h("form", { class: "row", onsubmit }, typed, h("button", {}, "Enter")),
    binding && h("p", { class: "dim" }, "This move now stands, since its dice can give away what is hidden."),
    rolled.length === 0 &&
      h(
        "p",
        {},
        button("Roll for me", () => give(null)),
      ),
  );
  if (matchMedia("(pointer: fine)").matches) typed.focus();
  await closed(box);
  return answer.faces;
}
