// Any one roll, with what it needs and its exact odds. The address always holds the question.

import { address } from "./addresses.js";
import { allGames, api } from "./api.js";
import { control, foldedTitle, spoken, switchFor, typedValue } from "./controls.js";
import { DicePad, wantedIn } from "./dice-pad.js";
import { button, fill, h, messageOf, select, siteHeader, toast } from "./dom.js";
import { ruleButton } from "./manual.js";
import { recall, remember } from "./memory.js";
import { fallen, meter, modifiers } from "./odds-parts.js";
import { HOUSE_RULES, changeInWords, playAsAddressed, valueOf } from "./variant.js";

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
    fill(main, h("h1", { class: "unseen" }, "Odds"), pickers, new Calculator(game, procedure, link).parts);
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

/**
 * What a lasting input is remembered by. Two procedures may have different names for “Bomber is low”.
 * @param {Setting} setting
 */
function lastingName({ name, label, group }) {
  return group === HOUSE_RULES ? name : label;
}

class Calculator {
  /** @type {Values} */
  inputs = {};
  /** @type {Briefed | null} */
  answer = null;
  /** The input that was changed last, which the others must suit. */
  changed = "";
  asking = false;
  instruction = h("p", { class: "instruction", role: "status" });
  headline = h("p", { class: "headline", role: "status" });
  form = h("div");
  more = h("summary");
  changes = h("p", { class: "changed" });
  rolled = h("div", { class: "rolled", role: "status" });
  results = h("div");
  actor = h("div");
  pad = new DicePad((faces) => this.roll(faces), {
    shown: ({ instruction }) => fill(this.instruction, instruction),
  });

  /**
   * @param {Game} game
   * @param {Procedure} procedure
   * @param {URLSearchParams} [link] a shared question, which owes nothing to what this browser remembers
   */
  constructor(game, procedure, link) {
    this.game = game;
    this.procedure = procedure;
    /** @type {Values} */
    const lasting = link ? {} : recall(`lasting.${game.id}`, {});
    for (const setting of procedure.inputs) {
      const kept = setting.lasting ? lasting[lastingName(setting)] : undefined;
      this.inputs[setting.name] =
        typedValue(setting, link?.get(INPUT + setting.name)) ?? kept ?? setting.default;
    }
    const presets = Object.entries({ "Start afresh": {}, ...procedure.presets }).map(([title, preset]) =>
      button(title, () => this.preset(preset)),
    );
    const companion = h("a", { href: address(`companion/${game.id}`) }, "The companion");
    this.parts = [
      h("div", { class: "answer" }, this.instruction, this.headline),
      h(
        "section",
        { class: "question", "aria-label": "The question" },
        this.changes,
        h("div", { class: "chips" }, presets),
        this.form,
      ),
      h(
        "section",
        { class: "results", "aria-label": "The answer" },
        this.actor,
        this.rolled,
        this.results,
        h(
          "p",
          { class: "dim question" },
          procedure.about,
          " ",
          ruleButton(game.id, procedure.rule, "See the rule"),
        ),
        procedure.caveat && h("p", { class: "caveat" }, procedure.caveat),
        procedure.has_dice &&
          switchFor(
            "Exact fractions",
            "",
            recall("exact", false),
            (on) => (remember("exact", on), this.showAnswer()),
          ),
        game.has_companion && h("p", {}, companion, " follows a whole game, and keeps its forces and score."),
        h("p", {}, button("Copy a link to this question", copyLink)),
      ),
    ];
    this.showForm();
    this.ask();
  }

  /**
   * Nothing is left over from the question before, but for what lasts.
   * @param {Values} preset
   */
  preset(preset) {
    for (const { name, lasting, default: usual } of this.procedure.inputs)
      if (!lasting) this.inputs[name] = usual;
    Object.assign(this.inputs, preset);
    this.changed = "";
    this.showForm();
    return this.ask();
  }

  get folded() {
    return this.procedure.inputs.filter((setting) => setting.rare && !this.house.includes(setting));
  }

  showForm() {
    const controlOf = (/** @type {Setting} */ setting) =>
      control(setting, this.inputs[setting.name], (value) => {
        this.inputs[(this.changed = setting.name)] = value;
        const key = `lasting.${this.game.id}`;
        if (setting.lasting) remember(key, { ...recall(key, {}), [lastingName(setting)]: value });
        return this.ask();
      });
    const open = this.more.closest("details")?.open;
    fill(
      this.form,
      this.procedure.inputs.filter(({ rare }) => !rare).map(controlOf),
      this.folded.length > 0 && h("details", { open }, this.more, this.folded.map(controlOf)),
      this.house.length > 0 && h("details", {}, h("summary", {}, HOUSE_RULES), this.house.map(controlOf)),
    );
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
    this.rolled.replaceChildren();
    this.showQuestion();
    if (this.asking) return;
    this.asking = true;
    this.headline.ariaBusy = "true";
    for (let asked = ""; asked !== JSON.stringify(this.inputs);) {
      asked = JSON.stringify(this.inputs);
      try {
        const body = { inputs: this.inputs, changed: this.changed };
        /** @type {Briefed} */
        const answer = (this.answer = await api(`games/${game.id}/odds/${procedure.name}`, { body }));
        if (asked === JSON.stringify(this.inputs)) asked = this.follow(answer.inputs);
      } catch (error) {
        this.answer = null;
        const isLost = !(/** @type {{status?: number}} */ (error).status);
        if (isLost) addEventListener("online", () => this.headline.isConnected && this.ask(), { once: true });
        fill(
          this.headline,
          h("span", { class: "warning" }, messageOf(error), " "),
          isLost && button("Try again", () => this.ask()),
        );
      }
      this.showAnswer();
    }
    this.asking = false;
    this.headline.ariaBusy = "false";
  }

  /**
   * Takes over the inputs that had to change with the one that the player changed, and says which they are.
   * @param {Values} inputs
   */
  follow(inputs) {
    const others = this.procedure.inputs.filter(({ name }) => inputs[name] !== this.inputs[name]);
    const said = others.map(({ name, label, per_unit: perUnit, unit }) => {
      const value = (this.inputs[name] = inputs[name]);
      return `${label}: ${typeof value === "number" ? `${value / perUnit} ${unit}`.trim() : typeof value === "string" ? spoken(value) : value ? "on" : "off"}.`;
    });
    if (others.length) (this.showForm(), this.showQuestion(), toast(`Changed to suit. ${said.join(" ")}`));
    return JSON.stringify(this.inputs);
  }

  showQuestion() {
    const link = new URLSearchParams({ game: this.game.id, procedure: this.procedure.name });
    for (const { name, default: usual } of this.procedure.inputs) {
      if (this.inputs[name] !== usual) link.set(INPUT + name, String(this.inputs[name]));
    }
    history.replaceState(null, "", address("odds", link));
    fill(this.more, foldedTitle(this.folded.map((setting) => [setting, this.inputs[setting.name]])));
    this.showChanges();
  }

  showAnswer() {
    const { answer } = this;
    fill(this.instruction);
    fill(this.actor);
    if (!answer) return this.results.replaceChildren();
    this.headline.textContent = answer.headline;
    const charts = answer.charts.filter(({ rows }) => rows.length > 1);
    if (answer.wanted) this.pad.begin(answer.wanted);
    fill(
      this.actor,
      answer.wanted
        ? this.pad.element
        : charts.length > 0 && button("Draw for me", () => this.roll(null), { class: "primary" }),
    );
    // Of what is certain, only a procedure without dice has anything to tell.
    const certain = answer.charts.filter(
      ({ rows }) => !this.procedure.has_dice && !/^(0|no|none)$/.test(rows[0].exactly.label),
    );
    fill(
      this.results,
      modifiers(this.game.id, answer.modifiers),
      charts.map(chart),
      readings(certain.map(({ label, rows }) => ({ label, text: rows[0].exactly.label }))),
    );
  }

  /** @param {number[] | null} faces */
  async roll(faces) {
    const { game, procedure, inputs, pad } = this;
    const tell = (/** @type {RollTold} */ told) => {
      const handfuls = pad.handfuls;
      const correct = () => (fill(this.rolled), (pad.handfuls = handfuls), pad.show(-1));
      pad.handfuls = [];
      this.showAnswer();
      fill(
        this.rolled,
        fallen(told.faces),
        h("p", { class: "said" }, told.sentence),
        faces && h("div", {}, button("Correct the roll", correct)),
      );
      this.rolled.scrollIntoView({ block: "nearest" });
      return null;
    };
    return api(`games/${game.id}/rolls/${procedure.name}`, { body: { inputs, faces } }).then(tell, wantedIn);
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
      h("th", { scope: "row" }, exactly.label.replace(/(?<=[a-z])-/g, " ")),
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
