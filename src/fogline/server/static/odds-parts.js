// Dice, modifiers and bars, as the table and the calculator both show them.

import { h } from "./dom.js";
import { ruleButton } from "./manual.js";

const PIPS = ["4", "08", "048", "0268", "02468", "023568"];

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
 * Dice as they fell, and cards as they were read.
 * @param {Face[]} faces
 */
export function fallen(faces) {
  const cards = faces.flatMap(({ die, face }) =>
    die.labels ? [h("span", { class: "tag" }, die.labels[face - 1])] : [],
  );
  return cards.length
    ? h("span", { class: "dice" }, cards)
    : dice(faces.map(({ die, face }) => ({ sides: die.sides, face })));
}
