// A control for an option or a procedure's input, which works with one thumb.

import { button, h, select } from "./dom.js";

const MOST_LETTERS_SIDE_BY_SIDE = 26;
const MOST_CHOICES_SPREAD = 6;
const PLAIN = {
  choices: [],
  low: 0,
  high: 0,
  group: "",
  rule: "",
  rare: false,
  lasting: false,
  unit: "",
  per_unit: 1,
};
let made = 0;

/** @param {string} word */
export function spoken(word) {
  return word.replace(/[-_]/g, " ");
}

/**
 * @param {Setting} setting
 * @param {Value} value
 * @param {(value: Value) => unknown} changed
 * @param {boolean} [isOneTap] all its choices are in sight, even if they take several rows
 */
export function control(setting, value, changed, isOneTap = false) {
  const id = `setting-${++made}`;
  const title = setting.unit ? `${setting.label} (${setting.unit})` : setting.label;
  const label = h("label", { for: id }, title, setting.help && h("small", {}, setting.help));
  const kind = typeof setting.default;
  const isLong = setting.choices.join("  ").length > MOST_LETTERS_SIDE_BY_SIDE;
  const isSpread = isLong && isOneTap && setting.choices.length <= MOST_CHOICES_SPREAD;
  const input =
    kind === "boolean" ? toggle : kind === "number" ? stepper : isLong && !isSpread ? list : segments;
  return h(
    "div",
    { class: isSpread ? "setting spread" : "setting", "data-name": setting.name },
    label,
    input(setting, id, value, changed),
  );
}

/**
 * @param {string} label
 * @param {string} help
 * @param {boolean} on
 * @param {(on: boolean) => unknown} changed
 */
export function switchFor(label, help, on, changed) {
  return control({ ...PLAIN, name: label, default: false, label, help }, on, (value) =>
    changed(Boolean(value)),
  );
}

/**
 * @param {string} label
 * @param {string} help
 * @param {[low: number, high: number]} range
 * @param {number} count
 * @param {(count: number) => unknown} changed
 */
export function numberFor(label, help, [low, high], count, changed) {
  const setting = { ...PLAIN, name: label, default: 0, label, help, low, high };
  return control(setting, count, (value) => changed(Number(value)));
}

/**
 * A setting's value, from the text of an address.
 * @param {Setting} setting
 * @param {string | null | undefined} text
 */
export function typedValue(setting, text) {
  if (text == null) return undefined;
  if (typeof setting.default === "boolean") return ["true", "on", "yes", "1"].includes(text);
  return typeof setting.default === "number" ? Number(text) || 0 : text;
}

/** @typedef {(setting: Setting, id: string, value: Value, changed: (value: Value) => unknown) => Element} Input */

/** @type {Input} */
function toggle(_, id, value, changed) {
  const onchange = (/** @type {any} */ event) => changed(event.target.checked);
  return h("input", { id, type: "checkbox", role: "switch", checked: Boolean(value), onchange });
}

/** @type {Input} */
function stepper({ label, low, high, per_unit: perUnit = 1 }, id, value, changed) {
  let held = Number(value);
  const shown = (/** @type {number} */ amount) => String(Math.round((amount / perUnit) * 100) / 100);
  const step = (/** @type {number} */ units) => {
    held = Math.min(high, Math.max(low, held + units * perUnit));
    input.value = shown(held);
    return changed(held);
  };
  // A typed number goes to the server as it is, so that one out of range is told its range.
  const oninput = () => input.value !== "" && changed((held = Math.round(input.valueAsNumber * perUnit)));
  const range = { min: shown(low), max: shown(high), step: perUnit === 1 ? 1 : "any" };
  const input = h("input", { id, type: "number", value: shown(held), oninput, ...range });
  const less = button("−", () => step(-1), { "aria-label": `${label}: less` });
  return h(
    "div",
    { class: "stepper" },
    less,
    input,
    button("+", () => step(1), { "aria-label": `${label}: more` }),
  );
}

/** @type {Input} */
function list({ choices }, id, value, changed) {
  return select(
    choices.map((choice) => [choice, spoken(choice)]),
    String(value),
    changed,
    { id },
  );
}

/** @type {Input} */
function segments({ label, choices }, id, value, changed) {
  const radios = choices.map((choice) => {
    const radio = h("input", {
      type: "radio",
      name: id,
      checked: choice === value,
      onchange: () => changed(choice),
    });
    return h("label", {}, radio, h("span", {}, spoken(choice)));
  });
  return h("div", { id, class: "segments", role: "radiogroup", "aria-label": label }, radios);
}

/**
 * @param {string} label
 * @param {string[]} choices
 * @param {number} chosen
 * @param {(chosen: number) => unknown} changed
 */
export function choiceFor(label, choices, chosen, changed) {
  const setting = { ...PLAIN, name: label, default: "", label, help: "", choices };
  return control(setting, choices[chosen], (value) => changed(choices.indexOf(String(value))), true);
}

/**
 * The folded part of a form. Its title names all that is set there, so nothing hidden goes unannounced.
 * @param {[Setting, Value][]} folded
 */
export function foldedTitle(folded) {
  const words = folded.flatMap(([{ label, unit, per_unit: perUnit }, value]) => {
    if ([false, 0, "none", "clear"].includes(value)) return [];
    return [
      value === true
        ? label
        : `${label}: ${typeof value === "number" ? `${value / perUnit} ${unit}`.trim() : spoken(String(value))}`,
    ];
  });
  return [`More (${folded.length})`, words.length > 0 && h("small", {}, words.join(" · "))];
}
