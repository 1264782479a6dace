// The companion: follows a game that is played on a real table. It keeps the sitting, and Python the rules.

import { address, mayBeReplaced } from "../addresses.js";
import { aidOf, allGames, api, gameOf, pictureOf } from "../api.js";
import { button, clearToast, fill, h, siteHeader, toast } from "../dom.js";
import { ruleButton } from "../manual.js";
import { recall, remember } from "../memory.js";
import { changeInWords, playUnder } from "../variant.js";
import { forcesPane } from "./forces.js";
import { scorePane } from "./score.js";
import { scenarioLoader, setUpPane } from "./set-up.js";
import { StepInHand } from "./step.js";

const MOST_UNDONE = 100;
const MOST_TOLD = 200;
const MOST_OWED_SHOWN = 6;

/** @typedef {{sitting: Sitting, told: string[]}} Kept */

/** @param {string} id */
export async function showCompanion(id) {
  if (!id) return showGames();
  const page = new CompanionPage(...(await Promise.all([gameOf(id), aidOf(id)])));
  document.title = `${page.game.title}: companion · fogline`;
  await page.open();
  document.body.replaceChildren(siteHeader(), page.element);
  addEventListener("storage", ({ key }) => key === `fogline.${page.key}` && page.open());
}

async function showGames() {
  document.title = "Companion · fogline";
  mayBeReplaced();
  const cards = (await allGames())
    .filter((game) => game.has_companion)
    .map(({ id, title }) =>
      h("a", { href: address(`companion/${id}`) }, h("img", { src: pictureOf(id), alt: "" }), title),
    );
  const about = "It says what to roll and what happens then, and keeps the turn, the forces and the score.";
  document.body.replaceChildren(
    siteHeader(),
    h(
      "main",
      { class: "page narrow" },
      h("h1", {}, "At a real table"),
      h("p", { class: "lead" }, about),
      h("div", { class: "list shelf" }, cards),
    ),
  );
}

export class CompanionPage {
  /** @type {Kept[]} */
  earlier = [];
  /** @type {Record<string, Status>} */
  statuses = {};
  standing = "";
  /** @type {StepInHand | null} */
  step = null;
  pane = "play";
  /** @type {Promise<unknown>} */
  work = Promise.resolve();
  bar = h("div", { class: "turn-bar" });
  tabs = h("nav", { class: "panes", "aria-label": "Parts of the companion" });
  play = h("section", { class: "play", "aria-label": "Play" });
  side = h("section", { class: "side", "aria-label": "Forces, score and set-up" });

  /**
   * @param {Game} game
   * @param {Aid} aid
   */
  constructor(game, aid) {
    this.game = game;
    this.aid = aid;
    this.key = `companion.${game.id}`;
    this.kept = this.blank();
    this.element = h(
      "main",
      { class: "page companion", "aria-busy": "false" },
      h("h1", { class: "unseen" }, game.title),
      this.bar,
      this.tabs,
      this.play,
      this.side,
    );
  }

  get sitting() {
    return this.kept.sitting;
  }

  /** That of the step in hand, which the sitting will move to once the step is taken. */
  get phase() {
    const { aid, sitting, step } = this;
    const present = aid.phases[sitting.phase] ?? aid.phases[0];
    const deed = step && !step.isDone && step.asked.replaces === undefined ? step.asked.deed : "";
    return [present, ...aid.phases].find(({ deeds }) => deeds.includes(deed)) ?? present;
  }

  /** @returns {Kept} */
  blank() {
    const sitting = {
      sides: [...this.game.side_titles],
      turn: 1,
      phase: 0,
      options: {},
      conditions: {},
      pieces: [],
      lines: [],
    };
    return { sitting: /** @type {any} */ (sitting), told: [] };
  }

  async open() {
    const kept = recall(this.key, /** @type {Kept | null} */ (null)) ?? this.withOldScoreSheet(this.blank());
    this.adopt(await this.ask({ sitting: kept.sitting }), kept.told);
  }

  /**
   * The calculator's score sheet, from before there was a companion.
   * @param {Kept} kept
   */
  withOldScoreSheet(kept) {
    /** @type {{title: string, points: Record<string, number>}[]} */
    const entries = recall(`score.${this.game.id}`, []);
    kept.sitting.lines = entries.map(({ title, points }) => {
      const both = /** @type {any} */ (this.game.side_titles.map((side) => points[`${side} VP`] ?? 0));
      return { title, points: both, turn: 1, deed: "", given: {} };
    });
    return kept;
  }

  /**
   * @param {object} body
   * @returns {Promise<Followed>}
   */
  ask(body) {
    return api(`games/${this.game.id}/companion`, { body });
  }

  /**
   * One at a time, so that no late answer overwrites a newer one.
   * @template T
   * @param {() => Promise<T>} job
   */
  inTurn(job) {
    this.element.ariaBusy = "true";
    const done = this.work.then(job);
    /** @type {Promise<unknown>} */
    const work = (this.work = done
      .catch(() => {})
      .then(() => work === this.work && (this.element.ariaBusy = "false")));
    return done;
  }

  /**
   * @param {Followed} followed
   * @param {string[]} told
   */
  adopt({ sitting, statuses, standing }, told) {
    this.kept = { sitting, told: told.slice(-MOST_TOLD) };
    Object.assign(this, { statuses, standing });
    playUnder(sitting.options);
    this.show();
  }

  /**
   * Makes a change that can be undone.
   * @param {Followed} followed
   * @param {string[]} [told]
   */
  keep(followed, told = this.kept.told) {
    this.earlier = [...this.earlier.slice(-MOST_UNDONE), this.kept];
    this.adopt(followed, told);
    remember(this.key, this.kept);
  }

  /**
   * A change by hand. It counts only once the rules have accepted it.
   * @param {(sitting: Sitting) => unknown} change
   * @param {{changed?: [string, string], told?: string[]}} [more]
   */
  edit(change, { changed, told } = {}) {
    return this.inTurn(async () => {
      const sitting = structuredClone(this.sitting);
      change(sitting);
      const followed = await this.ask({ sitting, changed });
      this.step = null;
      this.keep(followed, told);
    });
  }

  undo() {
    return this.inTurn(async () => {
      const kept = this.earlier.at(-1);
      if (!kept) return;
      const followed = await this.ask({ sitting: kept.sitting });
      this.earlier.pop();
      this.step = null;
      this.adopt(followed, kept.told);
      remember(this.key, this.kept);
    });
  }

  /** @param {{deed: string, picks?: string[], given?: Values, replaces?: number}} offer */
  begin(offer) {
    clearToast();
    return new StepInHand(this, offer).look();
  }

  /** @param {number} phases */
  advance(phases) {
    const count = this.aid.phases.length;
    const owed = Object.values(this.statuses).flatMap(({ owes }) => owes);
    if (phases > 0 && this.sitting.phase === count - 1 && owed.length)
      toast("A new turn has begun. The rolls under “Still to do” are left from the last.");
    return this.edit((sitting) => {
      const reached = Math.max(0, (sitting.turn - 1) * count + sitting.phase + phases);
      [sitting.turn, sitting.phase] = [1 + Math.floor(reached / count), reached % count];
    });
  }

  show() {
    const { aid, sitting, step } = this;
    const [phase, sums] = [
      this.phase,
      [0, 1].map((side) => sitting.lines.reduce((sum, { points }) => sum + points[side], 0)),
    ];
    const totals = sitting.sides
      .slice(0, aid.sides_that_score)
      .map((title, side) => h("span", {}, `${title} `, h("b", {}, String(sums[side]))));
    fill(
      this.bar,
      h(
        "div",
        { class: "turn" },
        button("‹", () => this.advance(-1), { "aria-label": "The phase before", "data-repeats": true }),
        h("p", { role: "status" }, h("small", {}, `Turn ${sitting.turn}`), h("b", {}, phase.title)),
        button("›", () => this.advance(1), { "aria-label": "The next phase", "data-repeats": true }),
      ),
      aid.sides_that_score > 0 && h("p", { class: "totals", role: "status" }, totals),
    );
    /** @type {Record<string, [string, () => Child]>} */
    const panes = {
      ...(aid.noun && { forces: ["Forces", () => forcesPane(this)] }),
      ...(aid.sides_that_score > 0 && { score: ["Score", () => scorePane(this)] }),
      "set-up": ["Set-up", () => setUpPane(this)],
    };
    const beside = this.pane in panes ? this.pane : Object.keys(panes)[0];
    const tab = (/** @type {string} */ name, /** @type {string} */ title) =>
      button(title, () => ((this.pane = name), this.show()), {
        class: "quiet",
        "data-tab": name,
        "aria-current": name === this.pane && "true",
        "data-beside": name === beside,
      });
    fill(
      this.tabs,
      tab("play", "Play"),
      Object.entries(panes).map(([name, [title]]) => tab(name, title)),
    );
    this.element.dataset.pane =
      step && !step.isDone && this.pane === "play" ? "step" : this.pane === "play" ? "play" : "side";
    if (!step || step.isDone || !step.element.isConnected)
      fill(this.play, step?.element, (!step || step.isDone) && this.choices(phase));
    // A form must not be made afresh under a finger that is typing in it.
    if (!(document.activeElement?.closest(".setting") && this.side.contains(document.activeElement)))
      fill(this.side, panes[beside][1]());
  }

  /** @param {Phase} phase */
  choices(phase) {
    const { aid, game, sitting } = this;
    const offered = this.step?.progress?.offers.map(({ deed, picks }) => [deed, picks].join()) ?? [];
    const owed = Object.values(this.statuses)
      .flatMap(({ owes }) => owes)
      .filter(({ deed, picks }) => !offered.includes([deed, picks].join()));
    const deeds = Object.entries(aid.deeds).map(([deed, title]) =>
      button(title, () => this.begin({ deed }), { class: phase.deeds.includes(deed) && "due" }),
    );
    const changed = aid.settings.filter(
      ({ name, default: usual }) => (sitting.options[name] ?? usual) !== usual,
    );
    const told = [...this.kept.told].reverse().map((line) => h("li", {}, line));
    return [
      aid.noun &&
        !sitting.pieces.length &&
        h(
          "div",
          { class: "changed" },
          h("p", {}, "Load a scenario's forces, or enter your own under “Forces”."),
          scenarioLoader(this),
        ),
      owed.length > 0 &&
        h(
          "div",
          { class: "owed" },
          h("div", { class: "kicker" }, "Still to do"),
          owed.slice(0, MOST_OWED_SHOWN).map((offer) => button(offer.label, () => this.begin(offer))),
        ),
      h("p", { class: "question" }, `${phase.text} `, ruleButton(game.id, phase.rule, "See the rule")),
      h("div", { class: "deeds" }, deeds),
      this.standing && h("p", { class: "dim" }, `${this.standing}.`),
      changed.length > 0 &&
        h(
          "p",
          { class: "changed" },
          changed.map((option) => `${changeInWords(option)}. `),
        ),
      h(
        "p",
        { class: "row" },
        button("Undo", () => this.undo().then(() => toast("The last change is undone.")), {
          disabled: !this.earlier.length,
        }),
        h("a", { href: address("odds", `game=${game.id}`), class: "button" }, "Any roll's odds"),
      ),
      told.length > 0 &&
        h("details", {}, h("summary", {}, "What has happened"), h("ul", { class: "told" }, told)),
    ];
  }
}
