// The form for a new game: scenario, players and options.

import { address, isPocket, mayBeReplaced } from "./addresses.js";
import { api, bots, gameOf } from "./api.js";
import { control, numberFor, switchFor } from "./controls.js";
import { button, fileButton, fill, h, messageOf, select, siteHeader } from "./dom.js";
import { recall, remember, sitDown } from "./memory.js";
import { placeTitle } from "./names.js";
import { QuickBattle } from "./quick-battle.js";
import { HOUSE_RULES, changeInWords, withLabels } from "./variant.js";

/** @typedef {{scenario?: string, scenario_file?: string}} Source */

const QUICK_BATTLE = {
  title: "Quick battle",
  summary: "A new table every time, with two forces of equal points. You may pick your own.",
  minutes: 0,
  handicap: "",
};

/** @param {string} id */
export async function showNewGame(id) {
  const [game, offered] = await Promise.all([gameOf(id), bots()]);
  document.title = `New game of ${game.title} · fogline`;
  const form = new NewGame(game, offered);
  await form.opened;
  mayBeReplaced();
  document.body.replaceChildren(siteHeader(), form.element);
}

class NewGame {
  /** A generated one may still be on its way, or have been refused. @type {Promise<Source>} */
  source = Promise.resolve({});
  /** The options that the scenario starts with. @type {Values} */
  usual = {};
  /** @type {Values} */
  options = {};
  /** @type {Record<string, string>} */
  seats = {};
  seated = "";
  realDice = false;
  withFriends = { days_a_move: 0, is_challenge: false, is_watchable: false };
  checks = 0;
  scenarios = h("div", { class: "choices", role: "group", "aria-label": "Scenario" });
  uploaded = h("div");
  players = h("div");
  settings = h("div");
  complaint = h("p", { class: "warning", role: "alert", tabindex: 0 });
  name = h("input", { id: "name", maxlength: 40, autocomplete: "nickname", value: recall("name", "") });
  starter = button("Start the game", () => this.start(), { class: "primary" });

  /**
   * @param {Game} game
   * @param {Bot[]} offered
   */
  constructor(game, offered) {
    this.game = game;
    this.offered = offered;
    this.battle = new QuickBattle(game, (file) =>
      this.choose(
        file.then((scenario_file) => ({ scenario_file })),
        true,
      ),
    );
    const quick = game.has_quick_battles && this.card(QUICK_BATTLE, () => this.battle.generate());
    const builtIn = game.scenarios.map((each) => this.card(each, () => this.choose({ scenario: each.name })));
    const wantsQuick = quick && new URLSearchParams(location.search).has("quick");
    // What was asked for comes first, where a phone shows it without scrolling.
    const generated = [quick, this.battle.element];
    fill(this.scenarios, wantsQuick ? [generated, builtIn] : [builtIn, generated], this.uploaded);
    this.scenarios.querySelector("input")?.toggleAttribute("checked", true);
    this.opened = wantsQuick ? this.battle.generate() : this.choose({ scenario: game.scenarios[0].name });
    const upload = fileButton("Use my own scenario file", ".toml", (file, name) => this.upload(file, name));
    const sets = Object.entries(game.option_sets).map(([title, set]) =>
      button(title, () => this.setOptions({ ...this.options, ...set })),
    );
    this.element = h(
      "main",
      { class: "page narrow" },
      h("h1", {}, game.title),
      h("p", { class: "lead" }, game.blurb),
      h("h2", {}, "Scenario"),
      this.scenarios,
      h(
        "p",
        { class: "row" },
        upload,
        h("a", { href: address(`workshop/${game.id}`) }, "Design one in the workshop"),
      ),
      h("h2", {}, "Players"),
      this.players,
      h("h2", {}, "Options"),
      h(
        "div",
        { class: "row" },
        sets,
        button("As the scenario has them", () => this.setOptions(this.usual)),
      ),
      this.settings,
      h("div", { class: "start" }, this.complaint, this.starter),
    );
  }

  /**
   * @param {ScenarioEntry | Omit<ScenarioEntry, "name">} scenario
   * @param {() => unknown} onchange
   * @param {string[]} [warnings]
   */
  card({ title, summary, minutes, handicap }, onchange, warnings = []) {
    const about = [
      h("small", {}, summary),
      handicap && h("small", { class: "handicap" }, `Handicap: ${handicap}`),
      warnings.map((warning) => h("small", { class: "warning" }, `Warning, ${warning}`)),
    ];
    return h(
      "label",
      {},
      h("input", { type: "radio", name: "scenario", onchange }),
      h("span", {}, h("b", {}, title), about),
      minutes > 0 && h("span", { class: "tag" }, `about ${minutes} min`),
    );
  }

  /**
   * @param {string} file in base64
   * @param {string} name
   */
  async upload(file, name) {
    const again = () => this.choose({ scenario_file: file });
    const refused = { title: name, summary: "This file cannot be played.", minutes: 0, handicap: "" };
    const agreed = await again();
    const card = agreed
      ? this.card({ ...agreed, title: `${agreed.title} (${name})` }, again, agreed.warnings)
      : this.card(refused, again);
    this.uploaded.replaceChildren(card);
    card.querySelector("input")?.toggleAttribute("checked", true);
  }

  /**
   * House rules that the player has set go with him from one scenario to the next.
   * @param {Source | Promise<Source>} source
   * @param {boolean} [generated]
   */
  async choose(source, generated = false) {
    this.battle.element.hidden = !generated;
    this.source = Promise.resolve(source);
    const agreed = await this.check({});
    if (!agreed) return null;
    const own = this.game.options.filter(
      ({ name, group }) => (generated || group === HOUSE_RULES) && this.options[name] !== this.usual[name],
    );
    const kept = Object.fromEntries(own.map(({ name }) => [name, this.options[name]]));
    this.usual = agreed.options;
    await this.setOptions({ ...this.usual, ...kept });
    return agreed;
  }

  /** @param {Values} options */
  setOptions(options) {
    this.options = { ...options };
    const open = [...this.settings.querySelectorAll("details")].map((group) => group.open);
    const groups = [...new Set(this.game.options.map(({ group }) => group))].map((group, number) => {
      const members = this.game.options.filter((option) => option.group === group);
      const changed = () => members.filter(({ name, default: usual }) => this.options[name] !== usual);
      const summary = h("small");
      const sumUp = () =>
        group === HOUSE_RULES &&
        fill(
          summary,
          changed().map((each) => `${changeInWords(each, this.options[each.name])}. `),
        );
      const controls = members.map((option) =>
        control(option, options[option.name], (value) => {
          this.options[option.name] = value;
          sumUp();
          return this.check(this.options);
        }),
      );
      sumUp();
      const unfolded =
        group === HOUSE_RULES ? open[number] : changed().length > 0 || (open[number] ?? number === 0);
      return h("details", { open: unfolded }, h("summary", {}, group || "Rules", summary), controls);
    });
    fill(this.settings, groups);
    return this.check(this.options);
  }

  /**
   * Asks the server whether the chosen scenario can be played with these options, and shows its answer.
   * @param {Values} options
   * @returns {Promise<Agreed | null>} null if it cannot, or if something else has been chosen since
   */
  async check(options) {
    const turn = ++this.checks;
    const answer = await this.source
      .then((source) => api(`games/${this.game.id}/terms`, { body: { ...source, options } }))
      .catch((error) => error);
    if (turn !== this.checks) return null;
    const refused = answer instanceof Error;
    // A file's own mistakes are told in the file's words.
    const complaint = refused ? messageOf(answer) : "";
    this.complaint.textContent = complaint.startsWith("The scenario file")
      ? complaint
      : withLabels(this.game, complaint);
    this.starter.disabled = refused;
    if (!refused) this.seat(answer);
    return refused ? null : answer;
  }

  /** @param {Agreed} agreed */
  seat({ places: bySeat, sides }) {
    const places = Object.values(bySeat).flat();
    if (this.seated === [places, sides].join()) return;
    this.seated = [places, sides].join();
    const { game, offered } = this;
    this.seats = Object.fromEntries(
      places.map((place, n) => [place, this.seats[place] ?? (n ? "search" : "human")]),
    );
    const titles = Object.fromEntries(game.seats.map((seat, n) => [seat, sides[n]]));
    /** @type {[string, string][]} */
    const sitters = [["human", "At this screen"]];
    if (!isPocket) sitters.push(["invite", "A friend, by link"]);
    for (const { name, label } of offered) sitters.push([name, `Bot: ${label}`]);
    const terms = this.withFriends;
    const named = h(
      "div",
      {},
      h("div", { class: "setting" }, h("label", { for: "name" }, "Your name"), this.name),
      numberFor(
        "Days for each move",
        "0 for no limit.",
        [0, 30],
        terms.days_a_move,
        (days) => (terms.days_a_move = days),
      ),
      switchFor(
        "Open challenge",
        "Any visitor to this table may take the seat.",
        terms.is_challenge,
        (on) => (terms.is_challenge = on),
      ),
      switchFor(
        "List it for spectators",
        "They see only what both sides know.",
        terms.is_watchable,
        (on) => (terms.is_watchable = on),
      ),
    );
    const dice = switchFor(
      "Real dice",
      "Roll your own dice and tap in the faces.",
      this.realDice,
      (on) => (this.realDice = on),
    );
    const showExtras = () => {
      named.hidden = !Object.values(this.seats).includes("invite");
      dice.hidden =
        !this.atOneScreen() || game.uses_cards || !game.procedures.some((procedure) => procedure.has_dice);
    };
    const rows = places.map((place) => {
      const changed = (/** @type {string} */ who) => {
        this.seats[place] = who;
        showExtras();
      };
      const label = h("label", { for: `seat-${place}` }, placeTitle(place, titles));
      return h(
        "div",
        { class: "setting" },
        label,
        select(sitters, this.seats[place], changed, { id: `seat-${place}` }),
      );
    });
    fill(
      this.players,
      rows,
      named,
      dice,
      isPocket &&
        h(
          "p",
          { class: "dim" },
          "Play with a distant friend needs a server, and this is the pocket edition.",
        ),
    );
    showExtras();
  }

  atOneScreen() {
    return Object.values(this.seats).every((who) => who === "human");
  }

  async start() {
    const [source, { options, seats }] = [await this.source, this];
    const hasFriends = Object.values(seats).includes("invite");
    remember("name", this.name.value);
    const body = {
      game: this.game.id,
      ...source,
      options,
      seats,
      ...(hasFriends && { name: this.name.value, ...this.withFriends }),
      real_dice: this.realDice && this.atOneScreen(),
    };
    await sitDown(await api("matches", { body }));
  }
}
