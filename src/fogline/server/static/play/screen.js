// The table's layout, and putting a scene on it.

import { button, fill, h, homeLink } from "../dom.js";
import { factList, previewCard } from "../odds-parts.js";
import { Board } from "./board.js";
import { Dock, picture } from "./dock.js";
import { Log } from "./log.js";
import { Peek } from "./peek.js";
import { standingIn } from "./scores.js";
import { Sheet } from "./sheet.js";
import { Stage } from "./stage.js";
import { Tips } from "./tips.js";

const NOTE_MS = 2000;
const MS_A_LETTER = 40;

export class Screen {
  board = new Board();
  dock = new Dock(() => this.sheet.open("odds"));
  heading = h("span", { class: "dim" });
  scores = h("div", { class: "scores" });
  menu = h("div", { class: "row" });
  prompt = h("p", { class: "prompt", role: "status", tabindex: 0 });
  /** Says for a moment what was done for the player. */
  note = h("p", { class: "note", role: "status" });
  pacing = h("div", { class: "pacing" });
  tools = h("div", { class: "tools" });
  zoom = h("div", { class: "zoom" });
  notices = h("div", { class: "notices", "data-pane": "forces" });
  previews = h("div", { class: "previews", "data-pane": "odds" });
  goal = h("p", { class: "goal", "data-pane": "forces" });
  facts = h("div", { "data-pane": "forces" });
  panels = h("div", { class: "panels", "data-pane": "forces" });
  footnote = h("small", { "data-pane": "forces" });
  chat = h("div", { "data-pane": "chat" });
  /** @type {Preview[]} */
  previewsInSight = [];
  noteTimer = 0;
  /** Opens the score sheet. */
  showSheets = () => {};

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.log = new Log(game.id);
    this.tips = new Tips(game.id);
    this.peek = new Peek(game.id, this.board.surface);
    this.stage = new Stage(this.board);
    this.board.element.append(this.note, this.stage.element, this.peek.element);
    const { notices, previews, tips, goal, facts, panels, footnote } = this;
    const details = h("div", { class: "details", role: "group", "aria-label": "Details", tabindex: 0 }, [
      notices,
      previews,
      tips.element,
      goal,
      facts,
      panels,
      footnote,
    ]);
    this.sheet = new Sheet(details, h("h2", { class: "log-title" }, "Log"), this.log.element, this.chat);
    const title = h("h1", {}, h("span", { class: "wide-only" }, game.title), this.heading);
    this.element = h(
      "div",
      { class: "table" },
      h("header", {}, homeLink(), title, this.scores, this.menu),
      h(
        "main",
        {},
        h("div", { class: "prompt-row" }, this.prompt, tips.opener, this.pacing),
        this.board.element,
        this.dock.element,
        h("div", { class: "bar" }, this.tools, this.zoom, this.sheet.opener),
      ),
      this.sheet.element,
    );
  }

  /**
   * @param {Drawn} drawn
   * @param {{live: boolean, slide: boolean, shot: Shot}} manner `live` scenes can be clicked
   */
  draw(drawn, manner) {
    const [{ scene }, { live }] = [drawn, manner];
    this.heading.textContent = drawn.heading;
    this.goal.textContent = scene.goal;
    fill(this.facts, factList(scene.facts));
    fill(
      this.panels,
      scene.panels.map((panel) => h("div", {}, h("div", { class: "kicker" }, panel.title), picture(panel))),
    );
    fill(
      this.previews,
      scene.previews.map((preview) => previewCard(this.game.id, preview)),
    );
    this.previewsInSight = this.sheet.isPhone && scene.tray ? [] : scene.previews;
    this.sheet.flag("odds", scene.previews.length > 0);
    this.dock.draw(scene, live);
    this.tips.show(live ? scene.tips : []);
    this.board.draw(drawn, manner);
    this.element.classList.toggle("live", live);
    if (!live) this.freeze();
    this.board.signposts.update();
  }

  /** Takes every choice off the screen, and leaves the picture. */
  freeze() {
    this.element.classList.remove("live");
    for (const shape of this.element.querySelectorAll("g[role=button]"))
      shape.setAttribute("aria-disabled", "true");
    this.board.signposts.update();
  }

  /**
   * @param {Drawn} drawn
   * @param {string | null} toAct
   * @param {Record<string, string>} names who sits in each seat
   */
  showScores({ scores, titles, scene }, toAct, names) {
    const sides = Object.entries(scores).map(([seat, score], number) =>
      button(
        [
          h("span", {}, titles[seat], h("small", {}, names[seat])),
          standingIn(scene.standing[number] ?? String(score)),
        ],
        () => this.showSheets(),
        { class: seat === toAct && "acting", title: "Where the points came from" },
      ),
    );
    fill(this.scores, sides);
  }

  /**
   * @param {string} text
   * @param {string} [badge] says whose move it is, where the text does not
   */
  say(text, badge) {
    if (this.prompt.textContent === (badge ? `${badge} ${text}` : text)) return;
    fill(this.prompt, badge && [h("b", {}, badge), " "], text).classList.remove("long");
    this.prompt.classList.toggle("long", this.prompt.scrollHeight > this.prompt.clientHeight + 1);
  }

  /** @param {string} text */
  mention(text) {
    fill(this.note, text);
    clearTimeout(this.noteTimer);
    this.noteTimer = setTimeout(() => fill(this.note), NOTE_MS + MS_A_LETTER * text.length);
  }

  /**
   * Brings the log up to these lines.
   * @param {Line[]} lines
   * @param {StandIn[]} [standIns]
   */
  tell(lines, standIns = []) {
    if (!this.log.show(lines, standIns)) return;
    this.sheet.flag("log", true);
    // A player who opens the log for its news must not find it where he left it.
    this.log.atEnd ||= !this.sheet.shows("log");
  }
}
