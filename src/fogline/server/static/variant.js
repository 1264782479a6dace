// The options that differ from a game's defaults, as the manual, the calculator and their addresses hold them.

import { address } from "./addresses.js";
import { spoken, typedValue } from "./controls.js";
import { h } from "./dom.js";

export const HOUSE_RULES = "House rules";

/** The options of the match that this page is about. @type {Values} */
let played = {};

/** @param {Values} options */
export function playUnder(options) {
  played = options;
}

/**
 * Takes the options from this page's address, and says whether it had any to give.
 * @param {Game} game
 */
export function playAsAddressed(game) {
  const listed = new URLSearchParams(location.search).get("options");
  const typed = new Map((listed ?? "").split(",").map((pair) => [pair.split(":")[0], pair.split(":")[1]]));
  playUnder(
    Object.fromEntries(
      game.options.map((each) => [each.name, typedValue(each, typed.get(each.name)) ?? each.default]),
    ),
  );
  return listed !== null;
}

/** @param {Setting} option */
export function valueOf(option) {
  return played[option.name] ?? option.default;
}

/** @param {Game} game */
export function changedOptions(game) {
  return game.options.filter((option) => valueOf(option) !== option.default);
}

/**
 * @param {Setting} option
 * @param {Value} [value]
 */
export function changeInWords(option, value = valueOf(option)) {
  if (typeof value === "boolean") return `${option.label}: ${value ? "on" : "off"}`;
  return `${option.label}: ${spoken(String(value))}, in place of ${spoken(String(option.default))}`;
}

/** @param {Game} game */
function listed(game) {
  return changedOptions(game)
    .map((option) => `${option.name}:${encodeURIComponent(valueOf(option))}`)
    .join(",");
}

/** @param {Game} game */
export function rulesAddress(game) {
  return address(`rules/${game.id}`, listed(game) && `options=${listed(game)}`);
}

/** @param {Game} game */
export function oddsAddress(game) {
  return address("odds", `game=${game.id}&options=${listed(game)}`);
}

/**
 * A complaint names options as they are typed in a command. The page knows them by their labels.
 * @param {Game} game
 * @param {string} text
 */
export function withLabels(game, text) {
  return text.replace(/(?<![[\w-])([a-z][\w-]*)(?:=([\w-]+))?/g, (words, name, value) => {
    const option = game.options.find((each) => each.name === name);
    return option ? `“${option.label}”${value ? ` set to ${spoken(value)}` : ""}` : words;
  });
}

/** @param {Game} game */
export function houseRules(game) {
  const changed = changedOptions(game).filter(({ group }) => group === HOUSE_RULES);
  const words = changed.map((option) => `${changeInWords(option)}. `);
  return changed.length > 0 && h("p", { class: "changed" }, h("b", {}, "This game has house rules. "), words);
}
