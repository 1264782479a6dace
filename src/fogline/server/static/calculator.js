// Exact odds and score sheets for people at a real table. The address always holds the question.

import { allGames, api } from "./api.js";
import { control, switchFor, typedValue } from "./controls.js";
import { button, fill, h, messageOf, select, siteHeader, toast } from "./dom.js";
import { ruleButton } from "./manual.js";
import { recall, remember } from "./memory.js";
import { dice, meter, modifiers, withRealDice } from "./odds-parts.js";
import { ScoreSheet } from "./score-sheet.js";
import { HOUSE_RULES, changeInWords, playAsAddressed, valueOf } from "./variant.js";

const MOST_INPUTS_IN_SIGHT = 7;
const INPUT = "in.";

export async function showCalculator() {
  const games = await allGames();
  const main = h("main", { class: "page calculator" });
  const link = new URLSearchParams(location.search);

  /** @type {(gameId: string | null, name: string | null, link?: URLSearchParams) => void} */
  const open = (gameId, name, link) => {
    const game = games.find(({ id }) => id === gameId) ?? games[0];
    const procedure = game.procedures.find((each) => each.name === name) ?? game.procedures[0];
    const focused = document.activeElement?.id;
    document.title = `${procedure.title}: ${game.title} · fogline`;
    remember("calculator", game.id);
    const pickers = h(
      "div",
      { class: "pickers" },
      select(
        games.map(({ id, title }) => [id, title]),
        game.id,
        (id) => open(id, null),
        { id: "game", "aria-label": "Game" },
      ),
      select(
        game.procedures.map(({ name, title }) => [name, title]),
        procedure.name,
        (name) => open(game.id, name),
        {
          id: "procedure",
          "aria-label": "What to work out",
        },
      ),
    );
    fill(
      main,
      h("h1", { class: "unseen" }, "Odds and scoring"),
      pickers,
      new Calculator(game, procedure, link).parts,
    );
    if (focused) document.getElementById(focused)?.focus();
  };
  const played = games.find(({ id }) => id === link.get("game"));
  if (played && playAsAddressed(played)) keepHouseRules(played, valueOf);
  document.body.replaceChildren(siteHeader(), main);
  open(
    link.get("game") ?? recall("calculator", null),
    link.get("procedure"),
    link.has("procedure") ? link : undefined,
  );
}

/**
 * A procedure's input follows the house rule of its name, so the numbers hold for every question about the game.
 * @param {Game} game
 * @param {(option: Setting) => Value} numberOf
 */
function keepHouseRules(game, numberOf) {
  const house = game.options.filter(({ group }) => group === HOUSE_RULES);
  const numbers = Object.fromEntries(house.map((each) => [each.name.replaceAll("-", "_"), numberOf(each)]));
  remember(`lasting.${game.id}`, { ...recall(`lasting.${game.id}`, {}), ...numbers });
}

class Calculator {
  /** @type {Values} */
  inputs = {};
  /** @type {Answer | null} */
  answer = null;
  asking = false;
  headline = h("p", { class: "headline", role: "status" });
  form = h("div");
  changes = h("p", { class: "changed" });
  rolled = h("div", { class: "rolled", role: "status" });
  results = h("div");

  /**
   * @param {Game} game
   * @param {Procedure} procedure
   * @param {URLSearchParams} [link] a shared question, which owes nothing to what this browser remembers
   */
  constructor(game, procedure, link) {
    this.game = game;
    this.procedure = procedure;
    this.sheet = new ScoreSheet(game.id);
    /** @type {Values} */
    const lasting = link ? {} : recall(`lasting.${game.id}`, {});
    const example = link ? undefined : Object.values(procedure.presets)[0];
    for (const setting of procedure.inputs) {
      const kept = (setting.lasting ? lasting[setting.name] : undefined) ?? example?.[setting.name];
      this.inputs[setting.name] =
        typedValue(setting, link?.get(INPUT + setting.name)) ?? kept ?? setting.default;
    }
    const presets = Object.entries(procedure.presets).map(([title, preset]) =>
      button(title, () => this.preset(preset)),
    );
    const act = button(procedure.has_dice ? "Roll" : "Add to the score", () => this.roll(), {
      class: "primary",
    });
    this.actor = act;
    const toggle = (/** @type {string} */ label, /** @type {string} */ key) =>
      switchFor(label, "", recall(key, false), (on) => (remember(key, on), this.showAnswer()));
    this.parts = [
      h("div", { class: "answer" }, this.headline, (procedure.has_dice || procedure.scores) && act),
      h(
        "section",
        { class: "question", "aria-label": "The question" },
        h("p", { class: "dim" }, procedure.about, " ", ruleButton(game.id, procedure.rule, "See the rule")),
        this.changes,
        presets.length > 0 && h("div", { class: "chips" }, presets),
        this.form,
      ),
      h(
        "section",
        { class: "results", "aria-label": "The answer" },
        this.rolled,
        this.results,
        procedure.caveat && h("p", { class: "caveat" }, procedure.caveat),
        this.sheet.element,
        procedure.has_dice && [
          toggle("Exact fractions", "exact"),
          toggle("Roll real dice and type them", "real-dice"),
        ],
        h("p", {}, button("Copy a link to this question", copyLink)),
      ),
    ];
    this.showForm();
    this.ask();
  }

  /**
   * Nothing is left over from the preset before.
   * @param {Values} preset
   */
  preset(preset) {
    const presets = Object.values(this.procedure.presets);
    for (const { name, lasting, default: usual } of this.procedure.inputs) {
      if (!lasting && presets.some((each) => name in each)) this.inputs[name] = usual;
    }
    Object.assign(this.inputs, preset);
    this.showForm();
    return this.ask();
  }

  showForm() {
    const inputs = this.procedure.inputs.filter((setting) => !this.house.includes(setting));
    const common = inputs.filter(({ rare }) => !rare).slice(0, MOST_INPUTS_IN_SIGHT);
    const folded = inputs.filter((setting) => !common.includes(setting));
    const controlOf = (/** @type {Setting} */ setting) =>
      control(setting, this.inputs[setting.name], (value) => {
        this.inputs[setting.name] = value;
        const key = `lasting.${this.game.id}`;
        if (setting.lasting) remember(key, { ...recall(key, {}), [setting.name]: value });
        return this.ask();
      });
    const set = folded
      .filter(({ name, default: usual }) => this.inputs[name] !== usual)
      .map(({ label }) => label);
    const summary = h(
      "summary",
      {},
      `More (${folded.length})`,
      set.length > 0 && h("small", {}, `Set: ${set.join(", ")}`),
    );
    const more = h(
      "details",
      { open: this.form.querySelector("details.more")?.hasAttribute("open"), class: "more" },
      summary,
      folded.map(controlOf),
    );
    more.addEventListener("input", () => summary.querySelector("small")?.remove());
    const house = h("details", {}, h("summary", {}, HOUSE_RULES), this.house.map(controlOf));
    fill(this.form, common.map(controlOf), folded.length > 0 && more, this.house.length > 0 && house);
  }

  get house() {
    return this.procedure.inputs.filter(({ group }) => group === HOUSE_RULES);
  }

  /** House rules are folded away and remembered, so any that count are named in plain sight. */
  showChanges() {
    const changed = this.house.filter(({ name, default: usual }) => this.inputs[name] !== usual);
    const reset = () => {
      keepHouseRules(this.game, (option) => option.default);
      for (const { name, default: usual } of changed) this.inputs[name] = usual;
      this.showForm();
      return this.ask();
    };
    const words = changed.map((setting) => `${changeInWords(setting, this.inputs[setting.name])}. `);
    fill(
      this.changes,
      changed.length > 0 && [h("b", {}, "House rules. "), words, button("Drop them", reset)],
    );
  }

  /** Keeps one question with the server at a time, so a held-down stepper cannot pile them up. */
  async ask() {
    const { game, procedure } = this;
    const link = new URLSearchParams({ game: game.id, procedure: procedure.name });
    for (const { name, default: usual } of procedure.inputs) {
      if (this.inputs[name] !== usual) link.set(INPUT + name, String(this.inputs[name]));
    }
    history.replaceState(null, "", `?${link}`);
    this.rolled.replaceChildren();
    this.showChanges();
    if (this.asking) return;
    this.asking = true;
    this.headline.ariaBusy = "true";
    for (let asked = ""; asked !== JSON.stringify(this.inputs);) {
      asked = JSON.stringify(this.inputs);
      try {
        this.answer = await api(`games/${game.id}/odds/${procedure.name}`, { body: { inputs: this.inputs } });
      } catch (error) {
        this.answer = null;
        fill(this.headline, h("span", { class: "warning" }, messageOf(error)));
      }
      this.showAnswer();
    }
    this.asking = false;
    this.headline.ariaBusy = "false";
  }

  showAnswer() {
    const { answer } = this;
    this.actor.disabled = !answer;
    if (!answer) return this.results.replaceChildren();
    this.headline.textContent = answer.headline;
    const certain = answer.charts.filter(({ rows }) => rows.length === 1);
    fill(
      this.results,
      modifiers(this.game.id, answer.modifiers),
      answer.charts.filter(({ rows }) => rows.length > 1).map(chart),
      readings(certain.map(({ label, rows }) => ({ label, text: rows[0].exactly.label }))),
    );
  }

  async roll() {
    const { game, procedure, inputs } = this;
    /** @type {(faces: number[] | null) => Promise<Rolled>} */
    const attempt = (faces) => api(`games/${game.id}/rolls/${procedure.name}`, { body: { inputs, faces } });
    const rolled = await (recall("real-dice", false) ? withRealDice(attempt) : attempt(null));
    if (!rolled) return;
    if (procedure.has_dice) {
      fill(this.rolled, dice(rolled.dice), readings(rolled.readings)).scrollIntoView({ block: "nearest" });
    } else {
      toast(this.sheet.add(procedure.title, rolled.readings));
    }
  }
}

/** @param {{label: string, text: string}[]} list */
function readings(list) {
  const pairs = list.map(({ label, text }) => h("div", {}, h("dt", {}, label), h("dd", {}, text)));
  return list.length > 0 && h("dl", { class: "facts" }, pairs);
}

/** @param {Chart} chart */
function chart({ label, mean, rows }) {
  const tallest = Math.max(...rows.map(({ exactly }) => exactly.share));
  const exact = recall("exact", false);
  const chance = (/** @type {Bar} */ bar) => h("td", {}, bar.percent, exact && h("small", {}, bar.exact));
  const body = rows.map(({ exactly, at_least: atLeast }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, exactly.label),
      h("td", {}, meter(exactly.share / tallest)),
      chance(exactly),
      atLeast && chance(atLeast),
    ),
  );
  const title = h(
    "th",
    { colspan: 2, scope: "col" },
    label,
    mean && h("span", { class: "dim" }, ` mean ${mean}`),
  );
  const head = h(
    "tr",
    {},
    title,
    h("th", { scope: "col" }, "exactly"),
    mean && h("th", { scope: "col" }, "at least"),
  );
  return h("table", { class: "chart" }, h("thead", {}, head), h("tbody", {}, body));
}

async function copyLink() {
  await navigator.clipboard?.writeText(location.href);
  toast(navigator.clipboard ? "The link is copied." : "Copy the link from the address bar.");
}
