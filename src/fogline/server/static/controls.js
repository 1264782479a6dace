// A control for an option or a procedure's input, which works with one thumb.

import { button, h, select } from "./dom.js";

const MOST_LETTERS_SIDE_BY_SIDE = 26;
let made = 0;

/** @param {string} word */
export function spoken(word) {
  return word.replace(/[-_]/g, " ");
}

/**
 * @param {Setting} setting
 * @param {Value} value
 * @param {(value: Value) => unknown} changed
 */
export function control(setting, value, changed) {
  const id = `setting-${++made}`;
  const title = setting.unit ? `${setting.label} (${setting.unit})` : setting.label;
  const label = h("label", { for: id }, title, setting.help && h("small", {}, setting.help));
  const kind = typeof setting.default;
  const input = kind === "boolean" ? toggle : kind === "number" ? stepper : chooser;
  return h("div", { class: "setting", "data-name": setting.name }, label, input(setting, id, value, changed));
}

/**
 * @param {string} label
 * @param {string} help
 * @param {boolean} on
 * @param {(on: boolean) => unknown} changed
 */
export function switchFor(label, help, on, changed) {
  const setting = { name: label, default: false, label, help, choices: [], low: 0, high: 0, group: "" };
  return control({ ...setting, rare: false, lasting: false, unit: "", per_unit: 1 }, on, (value) =>
    changed(Boolean(value)),
  );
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
function chooser({ label, choices }, id, value, changed) {
  if (choices.join("  ").length > MOST_LETTERS_SIDE_BY_SIDE) {
    return select(
      choices.map((choice) => [choice, spoken(choice)]),
      String(value),
      changed,
      { id },
    );
  }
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
