// What the workshop asks or tells in a dialog: a hex's values, the sides of a game, and the balance.

import { api, bots } from "../api.js";
import { control } from "../controls.js";
import { button, dialog, h, messageOf, select } from "../dom.js";
import { recall, remember, sitDown } from "../memory.js";

const TRIAL_MS = 90_000;

/**
 * @param {Grip} grip
 * @param {(values: Values) => Promise<unknown>} apply
 */
export function askForValues({ label, fields }, apply) {
  /** @type {Values} */
  const values = {};
  const complaint = h("p", { class: "warning", role: "alert" });
  const rows = fields.map((field) => {
    const set = (/** @type {Value} */ value) => (values[field.name] = value);
    if (typeof field.default !== "string" || field.choices.length) return control(field, field.default, set);
    const input = h("input", {
      value: field.default,
      maxlength: 40,
      oninput: (event) => set(event.target.value),
    });
    return h("label", { class: "setting" }, h("span", {}, field.label, h("small", {}, field.help)), input);
  });
  const change = () =>
    apply(values).then(
      () => box.close(),
      (error) => (complaint.textContent = messageOf(error)),
    );
  const foot = h("div", { class: "foot" }, complaint, button("Change it", change, { class: "primary" }));
  const box = dialog(label, rows, foot);
  box.classList.add("hex-values");
  // A phone's keyboard would hide the rest, if a text took the focus.
  foot.querySelector("button")?.focus({ preventScroll: true });
}

/**
 * @param {Game} game
 * @param {string} file
 * @returns {Promise<Agreed>}
 */
function termsOf(game, file) {
  return api(`games/${game.id}/terms`, { body: { scenario_file: file } });
}

/**
 * @param {Game} game
 * @param {string} file
 */
export async function offerGame(game, file) {
  const [{ places, sides }, offered] = await Promise.all([termsOf(game, file), bots()]);
  let opponent = offered.find(({ name }) => name === recall("opponent", ""))?.name ?? "search";
  const play = (/** @type {string[]} */ mine) => async () => {
    const seats = game.seats.flatMap((seat) =>
      places[seat].map((place) => [place, mine.includes(seat) ? "human" : opponent]),
    );
    const body = { game: game.id, scenario_file: file, seats: Object.fromEntries(seats) };
    await sitDown(await api("matches", { body }));
  };
  const strength = select(
    offered.map(({ name, label }) => [name, label]),
    opponent,
    (name) => remember("opponent", (opponent = name)),
  );
  dialog(
    "Play it",
    h("label", { class: "setting" }, "Opponent", strength),
    h(
      "div",
      { class: "list" },
      game.seats.map((seat, n) => button(`Play ${sides[n]}`, play([seat]), { class: "primary" })),
      button("Play both sides at this screen", play(game.seats)),
    ),
    h(
      "p",
      { class: "dim" },
      "Your draft stays here. To play a friend, download it and use it on the new-game page.",
    ),
  );
}

/**
 * @param {Game} game
 * @param {string} file
 */
export async function testBalance(game, file) {
  const { sides } = await termsOf(game, file);
  const bar = h("progress", { "aria-label": "Games played" });
  const [share, counts] = [h("p", { class: "share" }, "Playing the first games…"), h("p", { class: "dim" })];
  const verdict = h("p", { role: "status" });
  let deadline = performance.now() + TRIAL_MS;
  const stop = button("Stop", () => (deadline = 0));
  const method = "Easy bots play both sides, and a draw counts as half. People may find another balance.";
  const box = dialog("The balance", share, bar, counts, verdict, h("p", { class: "dim" }, method), stop);
  const percent = (/** @type {number} */ part) => Math.round(100 * part);
  let [won, drawn, lost] = [0, 0, 0];
  try {
    for (let isOver = false; box.open && !isOver;) {
      /** @type {Trial} */
      const trial = await api(`games/${game.id}/trials`, { body: { file, won, drawn, lost } });
      ({ won, drawn, lost } = trial);
      Object.assign(bar, { max: trial.games, value: won + drawn + lost });
      share.textContent = `${sides[0]} ${percent(trial.share)}%, ${sides[1]} ${100 - percent(trial.share)}%`;
      counts.textContent =
        `After ${bar.value} of ${bar.max} games: ${won} won, ${drawn} drawn and ${lost} lost. ` +
        `The first share's 95% interval is ${percent(trial.low)} to ${percent(trial.high)}%.`;
      isOver = bar.value === bar.max || performance.now() > deadline;
      const favoured = trial.low > 0.5 ? sides[0] : trial.high < 0.5 ? sides[1] : "";
      const why = bar.value < bar.max && deadline ? `It stopped after ${TRIAL_MS / 1000} seconds. ` : "";
      if (isOver)
        verdict.textContent =
          why + (favoured ? `Favoured: ${favoured}.` : "Neither side is clearly favoured.");
    }
  } finally {
    stop.remove();
  }
}
