// The options that differ from a game's defaults, as the manual, the calculator and their addresses hold them.

import { spoken, typedValue } from "./controls.js";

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
  return `/rules/${game.id}${listed(game) && `?options=${listed(game)}`}`;
}

/** @param {Game} game */
export function oddsAddress(game) {
  return `/odds?game=${game.id}&options=${listed(game)}`;
}
