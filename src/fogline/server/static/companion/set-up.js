// Beginning a sitting: a scenario's forces, the sides' names and the house rules.

import { api } from "../api.js";
import { control, numberFor } from "../controls.js";
import { button, fileButton, h, select, toast } from "../dom.js";

/** @import { CompanionPage } from "./page.js" */

/**
 * @param {CompanionPage} page
 * @param {Sitting} fresh
 */
async function startAfresh(page, fresh) {
  const { pieces, lines } = page.sitting;
  if (pieces.length + lines.length > 0 && !confirm("Put this game away, and begin another?")) return;
  page.pane = "play";
  await page.edit((sitting) => Object.assign(sitting, fresh), { told: [] });
  if (fresh.pieces.length) toast("The forces are loaded. Change any of them under “Forces”.");
}

/** @param {CompanionPage} page */
export function scenarioLoader(page) {
  const { id, scenarios } = page.game;
  const load = async (/** @type {object} */ body) =>
    startAfresh(page, await api(`games/${id}/muster`, { body }));
  const chosen = select(
    scenarios.map(({ name, title }) => [name, title]),
    scenarios[0].name,
    () => {},
    { "aria-label": "Scenario" },
  );
  return h(
    "p",
    { class: "row" },
    chosen,
    button("Load", () => load({ scenario: chosen.value }), { class: "primary" }),
    fileButton("Load my own file", ".toml", (file) => load({ scenario_file: file })),
  );
}

/** @param {CompanionPage} page */
export function setUpPane(page) {
  const { aid, game, sitting } = page;
  const names = sitting.sides.map((title, side) => {
    const rename = () => typed.value.trim() && page.edit(({ sides }) => (sides[side] = typed.value.trim()));
    /** @type {HTMLInputElement} */
    const typed = h("input", { id: `side-${side}`, value: title, maxlength: 30, oninput: rename });
    return h(
      "div",
      { class: "setting" },
      h("label", { for: `side-${side}` }, `Name of the ${["first", "second"][side]} side`),
      typed,
    );
  });
  const rules = aid.settings.map((option) =>
    control(option, sitting.options[option.name] ?? option.default, (value) =>
      page.edit(({ options }) => (options[option.name] = value)),
    ),
  );
  return [
    h("h2", {}, game.title),
    aid.can_muster && scenarioLoader(page),
    h(
      "p",
      {},
      button("Begin an empty game", () => startAfresh(page, page.blank().sitting)),
    ),
    names,
    numberFor("Turn", "", [1, 999], sitting.turn, (turn) => page.edit((changed) => (changed.turn = turn))),
    h("details", {}, h("summary", {}, "House rules"), rules),
  ];
}
