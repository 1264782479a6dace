// The table's layout, and putting a scene on it.

import { button, fill, h, homeLink } from "../dom.js";
import { ruleButton } from "../manual.js";
import { recall, remember } from "../memory.js";
import { previewCard } from "../odds-parts.js";
import { Board } from "./board.js";
import { Log, told } from "./log.js";

const CAPTION_MS = 3500;
const MOST_ENLARGEMENT = 1.2;

export class Screen {
  board = new Board();
  heading = h("span", { class: "dim" });
  scores = h("div", { class: "scores" });
  menu = h("div", { class: "row" });
  prompt = h("p", { class: "prompt", role: "status" });
  tray = h("div", { class: "tray" });
  buttons = h("div", { class: "buttons" });
  tools = h("div", { class: "tools" });
  replay = h("div", { class: "replay" });
  notices = h("div", { class: "notices" });
  tip = h("div", { class: "tip" });
  previews = h("div", { class: "previews" });
  goal = h("p", { class: "goal" });
  facts = h("dl", { class: "facts" });
  panels = h("div", { class: "panels" });
  footnote = h("small");
  chat = h("div");
  /** @type {Tip | undefined} */
  tipShown = undefined;
  captionTimer = 0;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.log = new Log(game.id);
    const details = h(
      "div",
      { class: "details", role: "group", "aria-label": "Details", tabindex: 0 },
      this.notices,
      this.previews,
      this.tip,
      this.goal,
      this.facts,
      this.panels,
      this.footnote,
    );
    this.element = h(
      "div",
      { class: "table" },
      h(
        "header",
        {},
        homeLink(),
        h("h1", {}, h("span", {}, game.title), this.heading),
        this.scores,
        this.menu,
      ),
      h(
        "main",
        {},
        this.prompt,
        this.board.element,
        this.tray,
        h("div", { class: "actions" }, this.buttons, this.tools, this.replay),
      ),
      h(
        "aside",
        { "aria-label": "The state of play" },
        details,
        h("h2", { class: "unseen" }, "Log"),
        this.log.element,
        this.chat,
      ),
    );
  }

  /**
   * @param {Drawn} drawn
   * @param {{live: boolean, slide: boolean, holdCamera: boolean}} manner `live` scenes can be clicked
   */
  draw(drawn, manner) {
    const { scene } = drawn;
    const { live } = manner;
    this.heading.textContent = drawn.heading;
    this.goal.textContent = scene.goal;
    fill(
      this.facts,
      scene.facts.map(({ label, value }) => h("div", {}, h("dt", {}, label), h("dd", {}, value))),
    );
    fill(this.tray, scene.tray && picture(scene.tray));
    fill(
      this.panels,
      scene.panels.map((panel) => h("div", {}, h("div", { class: "kicker" }, panel.title), picture(panel))),
    );
    fill(
      this.previews,
      scene.previews.map((preview) => previewCard(this.game.id, preview)),
    );
    fill(this.buttons, live && scene.buttons.map(actionButton));
    this.showTip(live ? scene.tips : []);
    this.board.draw(drawn, manner);
    this.element.classList.toggle("live", live);
    if (!live)
      for (const shape of this.element.querySelectorAll("g[role=button]"))
        shape.setAttribute("aria-disabled", "true");
  }

  /**
   * @param {Pick<Drawn, "scores" | "titles">} standing
   * @param {string | null} toAct
   * @param {Record<string, string>} names who sits in each seat
   */
  showScores({ scores, titles }, toAct, names) {
    const sides = Object.entries(scores).map(([seat, score]) =>
      h(
        "div",
        { class: seat === toAct && "acting" },
        h("span", {}, titles[seat], h("small", {}, names[seat])),
        h("b", {}, String(score)),
      ),
    );
    fill(this.scores, sides);
  }

  /**
   * @param {string} text
   * @param {string} [badge] says whose move it is, where the text does not
   */
  say(text, badge) {
    if (this.prompt.textContent !== (badge ? `${badge} ${text}` : text))
      fill(this.prompt, badge && [h("b", {}, badge), " "], text);
  }

  /**
   * Brings the log up to these lines, and shows the news over the board.
   * @param {Line[]} lines
   * @param {"all" | "rolls" | "none"} news
   */
  tell(lines, news) {
    const fresh = this.log.show(lines);
    const headlines = fresh
      .filter((line) => news === "all" || (news === "rolls" && (line.dice || line.modifiers)))
      .slice(-2);
    if (!headlines.length && news !== "none") return;
    const { caption } = this.board;
    fill(
      caption,
      headlines.map((line) => h("div", {}, told(line))),
    );
    clearTimeout(this.captionTimer);
    this.captionTimer = setTimeout(() => caption.replaceChildren(), CAPTION_MS);
  }

  /** @param {Tip[]} tips */
  showTip(tips) {
    /** @type {string[]} */
    const seen = recall("tips", []);
    const last = this.tipShown;
    if (last && !tips.some(({ rule }) => rule === last.rule)) remember("tips", [...seen, last.rule]);
    const tip = (this.tipShown = recall("show-tips", true)
      ? tips.find(({ rule }) => !seen.includes(rule))
      : undefined);
    const dismiss = button("Got it", () => this.showTip(tips.filter((other) => other.rule !== tip?.rule)));
    fill(
      this.tip,
      tip && [
        h("p", {}, h("b", {}, "Tip "), tip.text),
        h("div", { class: "row between" }, ruleButton(this.game.id, tip.rule, "See the rule"), dismiss),
      ],
    );
  }
}

/** @param {Panel} panel */
function picture({ title, svg }) {
  const frame = h("div", { class: "picture", role: "group", "aria-label": title });
  frame.innerHTML = svg;
  // A wide screen must not blow a small picture up.
  const drawing = frame.querySelector("svg");
  if (drawing) drawing.style.maxWidth = `${MOST_ENLARGEMENT * drawing.viewBox.baseVal.width}px`;
  return frame;
}

/**
 * @param {Action} action
 * @param {number} number
 */
function actionButton({ label, primary, pressed, refusal }, number) {
  const look = {
    class: refusal ? "refused" : primary && "primary",
    "aria-pressed": pressed === undefined ? null : String(pressed),
  };
  return h("button", { type: "button", "data-button": number, "data-key": primary && " ", ...look }, label);
}
