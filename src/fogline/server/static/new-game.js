// The form for a new game: scenario, players and options.

import { api, bots, gameOf } from "./api.js";
import { control, switchFor } from "./controls.js";
import { button, fileButton, fill, h, messageOf, select, siteHeader } from "./dom.js";
import { recall, remember, sitDown } from "./memory.js";
import { placeTitle } from "./names.js";

/** @param {string} id */
export async function showNewGame(id) {
  const [game, offered] = await Promise.all([gameOf(id), bots()]);
  document.title = `New game of ${game.title} · fogline`;
  const form = new NewGame(game, offered);
  await form.choose({ scenario: game.scenarios[0].name });
  document.body.replaceChildren(siteHeader(), form.element);
}

class NewGame {
  /** @type {{scenario?: string, scenario_file?: string}} */
  source = {};
  /** The options that the scenario starts with. @type {Values} */
  usual = {};
  /** @type {Values} */
  options = {};
  /** @type {Record<string, string>} */
  seats = {};
  realDice = false;
  checks = 0;
  scenarios = h("div", { class: "choices", role: "radiogroup", "aria-label": "Scenario" });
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
    const upload = fileButton("Use my own scenario file", ".toml", async (file) => {
      await this.choose({ scenario_file: file });
      // After a refusal nothing is chosen, so that a click on any scenario brings the form back.
      if (this.starter.disabled)
        this.scenarios.querySelectorAll("input").forEach((radio) => (radio.checked = false));
    });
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
      h("p", {}, upload),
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

  /** @param {NewGame["source"]} source */
  async choose(source) {
    const agreed = await this.check(source, {});
    if (!agreed) return;
    this.source = source;
    this.usual = agreed.options;
    const own = source.scenario_file === undefined ? [] : [{ ...agreed, name: undefined }];
    const cards = [...this.game.scenarios, ...own].map(({ name, title, summary, minutes }) => {
      const onchange = () => this.choose(name ? { scenario: name } : source);
      const radio = h("input", {
        type: "radio",
        name: "scenario",
        checked: name === source.scenario,
        onchange,
      });
      const length = minutes > 0 && h("span", { class: "tag" }, `about ${minutes} min`);
      return h("label", {}, radio, h("span", {}, h("b", {}, title), h("small", {}, summary)), length);
    });
    if (
      this.scenarios.contains(document.activeElement) &&
      !own.length &&
      this.scenarios.children.length === cards.length
    ) {
      return this.setOptions(this.usual); // redrawing the list would drop the keyboard's place in it
    }
    fill(this.scenarios, cards);
    return this.setOptions(this.usual);
  }

  /** @param {Values} options */
  setOptions(options) {
    this.options = { ...options };
    const open = [...this.settings.querySelectorAll("details")].map((group) => group.open);
    const groups = [...new Set(this.game.options.map(({ group }) => group))].map((group, number) => {
      const members = this.game.options.filter((option) => option.group === group);
      const inUse = members.some(({ name, default: usual }) => options[name] !== usual);
      const controls = members.map((option) =>
        control(option, options[option.name], (value) =>
          this.check(this.source, Object.assign(this.options, { [option.name]: value })),
        ),
      );
      return h(
        "details",
        { open: inUse || (open[number] ?? number === 0) },
        h("summary", {}, group || "Rules"),
        controls,
      );
    });
    fill(this.settings, groups);
    return this.check(this.source, this.options);
  }

  /**
   * Asks the server whether these terms can be played, and shows its answer.
   * @param {NewGame["source"]} source
   * @param {Values} options
   * @returns {Promise<Agreed | null>}
   */
  async check(source, options) {
    const turn = ++this.checks;
    const answer = await api(`games/${this.game.id}/terms`, { body: { ...source, options } }).catch(
      (error) => error,
    );
    if (turn !== this.checks) return null;
    const refused = answer instanceof Error;
    this.complaint.textContent = refused ? messageOf(answer) : "";
    this.starter.disabled = refused;
    if (!refused) this.seat(Object.values(/** @type {Agreed} */ (answer).places).flat());
    return refused ? null : answer;
  }

  /** @param {string[]} places */
  seat(places) {
    if (places.join() === Object.keys(this.seats).join()) return;
    const { game, offered } = this;
    this.seats = Object.fromEntries(
      places.map((place, n) => [place, this.seats[place] ?? (n ? "search" : "human")]),
    );
    const titles = Object.fromEntries(game.seats.map((seat, n) => [seat, game.side_titles[n]]));
    /** @type {[string, string][]} */
    const sitters = [
      ["human", "At this screen"],
      ["invite", "A friend, by link"],
    ];
    for (const { name, label } of offered) sitters.push([name, `Bot: ${label}`]);
    const named = h("div", { class: "setting" }, h("label", { for: "name" }, "Your name"), this.name);
    const dice = switchFor(
      "Real dice",
      "Roll your own dice and type the faces.",
      this.realDice,
      (on) => (this.realDice = on),
    );
    const showExtras = () => {
      named.hidden = !Object.values(this.seats).includes("invite");
      dice.hidden = !this.atOneScreen() || !game.procedures.some((procedure) => procedure.has_dice);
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
    fill(this.players, rows, named, dice);
    showExtras();
  }

  atOneScreen() {
    return Object.values(this.seats).every((who) => who === "human");
  }

  async start() {
    const { source, options, seats } = this;
    const name = Object.values(seats).includes("invite") ? this.name.value : "";
    remember("name", this.name.value);
    const body = {
      game: this.game.id,
      ...source,
      options,
      seats,
      name,
      real_dice: this.realDice && this.atOneScreen(),
    };
    await sitDown(await api("matches", { body }));
  }
}
