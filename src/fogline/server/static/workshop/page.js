// The workshop: a scenario's text beside its board. This browser keeps one draft for each game.

import { address, go } from "../addresses.js";
import { allGames, api } from "../api.js";
import { button, clearToast, fileButton, fill, h, messageOf, select, siteHeader } from "../dom.js";
import { canStore, recall, remember } from "../memory.js";
import { askForValues, offerGame, testBalance } from "./dialogs.js";
import { Editor } from "./editor.js";
import { Plan } from "./plan.js";

const QUIET_MS = 350;
const TEXTS_STORED = 3; // of the earlier ones, so that a draft that was replaced outlives a reload too
const [BLANK, GENERATED] = [" blank", " generated"]; // no scenario's name starts with a space

/** @param {string} id */
export async function showWorkshop(id) {
  const games = await allGames();
  const wanted = id || recall("workshop", "");
  const game = games.find((each) => each.id === wanted) ?? (id ? null : games[0]);
  if (!game) throw new Error(`There is no game called “${id}”.`);
  remember("workshop", game.id);
  document.title = `Workshop for ${game.title} · fogline`;
  const workshop = new Workshop(game, games);
  document.body.className = "workshop";
  document.body.replaceChildren(siteHeader(), workshop.element);
  await workshop.resume();
}

/** @param {string} text */
function inBase64(text) {
  return btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(""));
}

class Workshop {
  editor = new Editor(() => this.typed());
  plan = new Plan({
    picked: (grip) => this.picked(grip),
    dragged: (grip, drag) => this.change(grip, { drag }),
  });
  findings = h("div", { class: "findings", role: "status", tabindex: 0 });
  hint = h("span", { class: "dim" });
  /** The texts from before each change that was not typed. @type {string[]} */
  earlier = [];
  undo = button("Undo", () => this.takeBack(), { disabled: true });
  needsSoundText = [
    button("Play it", () => offerGame(this.game, this.file), { class: "primary" }),
    button("Test the balance", () => testBalance(this.game, this.file), { "data-repeats": true }),
  ];
  name = "scenario";
  timer = 0;
  /** One request at a time, so that each works on what the last has left. @type {Promise<unknown>} */
  queue = Promise.resolve();

  /**
   * @param {Game} game
   * @param {Game[]} games
   */
  constructor(game, games) {
    this.game = game;
    this.key = `draft.${game.id}`;
    this.earlier = recall(`${this.key}.earlier`, []);
    this.keepEarlier();
    const titles = games.map(({ id, title }) => /** @type {[string, string]} */ ([id, title]));
    const zoom = button("Zoom in", () => (zoom.textContent = this.plan.zoomIn() ? "Zoom out" : "Zoom in"), {
      "data-repeats": true,
    });
    this.tabs = ["Board", "Text"].map((tab) => button(tab, () => this.turnTo(tab), { class: "tab" }));
    this.element = h(
      "main",
      {},
      h(
        "div",
        { class: "row sources" },
        h("h1", {}, "Workshop"),
        select(titles, game.id, (id) => go(address(`workshop/${id}`)), { "aria-label": "Game" }),
        this.starters(),
      ),
      h(
        "div",
        { class: "row outlets" },
        this.needsSoundText,
        button("Download", () => this.download()),
      ),
      this.editor.element,
      this.plan.element,
      this.findings,
      h("div", { class: "row aids" }, this.tabs, this.hint, this.undo, zoom),
    );
    this.turnTo("Board");
    addEventListener("storage", ({ key }) => key === `fogline.${this.key}` && this.resume());
  }

  starters() {
    const [upload, input] = fileButton("Open a file", ".toml", (file) => this.open({ file }));
    /** @type {[string, string][]} */
    const starts = [["", "Start from…"]];
    for (const { name, title } of this.game.scenarios) starts.push([name, title]);
    starts.push([BLANK, "A blank scenario"]);
    if (this.game.has_quick_battles) starts.push([GENERATED, "A generated battle"]);
    starts.push([" file", "A file of mine"]);
    const start = (/** @type {string} */ chosen) => {
      list.value = "";
      if (chosen === " file") return upload.click();
      if (chosen === GENERATED) return this.open({ seed: Math.floor(Math.random() * 1e6) });
      return this.open(chosen === BLANK ? {} : { scenario: chosen });
    };
    const list = select(starts, "", start, { "aria-label": "Start from" });
    return [list, input];
  }

  /** @param {string} tab which a narrow screen shows */
  turnTo(tab) {
    this.element.dataset.tab = tab;
    for (const each of this.tabs) each.setAttribute("aria-pressed", String(each.textContent === tab));
  }

  get file() {
    return inBase64(this.editor.text);
  }

  /** @param {() => Promise<unknown>} work */
  inTurn(work) {
    const done = this.queue.then(async () => {
      this.element.setAttribute("aria-busy", "true");
      await work().finally(() => this.element.setAttribute("aria-busy", "false"));
    });
    this.queue = done.catch(() => {});
    return done;
  }

  resume() {
    this.editor.text = recall(this.key, "");
    return this.editor.text ? this.check() : this.open({ scenario: this.game.scenarios[0].name });
  }

  /** @param {DraftAsked} body */
  open(body) {
    return this.inTurn(async () => {
      this.plan.picked = "";
      this.adopt(await api(`games/${this.game.id}/drafts`, { body }));
      this.editor.element.scrollTo(0, 0);
    });
  }

  typed() {
    remember(this.key, this.editor.text);
    this.element.setAttribute("aria-busy", "true");
    this.editor.mark("picked", []);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.check(), QUIET_MS);
  }

  check() {
    return this.inTurn(async () => {
      const { text } = this.editor;
      const draft = await api(`games/${this.game.id}/drafts`, { body: { file: this.file } });
      if (text === this.editor.text) this.show(draft);
    }).catch((error) => fill(this.findings, h("p", { class: "warning" }, messageOf(error))));
  }

  /** @param {Grip} grip */
  picked(grip) {
    this.editor.mark("picked", [grip.line]);
    if (grip.line) this.editor.reveal(grip.line);
    if (grip.fields.length) askForValues(grip, (values) => this.change(grip, { values }));
  }

  /**
   * @param {Grip} grip
   * @param {{drag?: number[], values?: Values}} change
   */
  change(grip, change) {
    return this.inTurn(async () => {
      const [{ text }, body] = [this.editor, { file: this.file, grip: grip.name, ...change }];
      const draft = await api(`games/${this.game.id}/draft-changes`, { body });
      if (text !== this.editor.text)
        throw Object.assign(new Error("The text has changed meanwhile. Try that again."), {
          name: "Refusal",
        });
      this.adopt(draft);
      const line =
        this.editor.text.split("\n").findIndex((each, n) => each !== text.split("\n", n + 1)[n]) + 1;
      this.editor.mark("picked", [line || null]);
      if (line) this.editor.reveal(line);
    });
  }

  /** @param {Draft} draft */
  adopt(draft) {
    if (this.editor.text && this.editor.text !== draft.text) this.earlier.push(this.editor.text);
    this.keepEarlier();
    remember(this.key, (this.editor.text = draft.text));
    this.editor.mark("picked", []);
    clearToast();
    this.show(draft);
  }

  keepEarlier() {
    remember(`${this.key}.earlier`, this.earlier.slice(-TEXTS_STORED));
    this.undo.disabled = !this.earlier.length;
  }

  takeBack() {
    remember(this.key, this.earlier.pop());
    this.keepEarlier();
    this.editor.mark("picked", []);
    return this.resume();
  }

  /** @param {Draft} draft */
  show(draft) {
    const { mistakes, warnings, grips } = draft;
    this.name = draft.name || this.name;
    this.plan.show(draft);
    this.editor.mark(
      "mistake",
      mistakes.map(({ line }) => line),
    );
    this.editor.mark(
      "caution",
      warnings.map(({ line }) => line),
    );
    for (const each of this.needsSoundText) each.disabled = mistakes.length > 0;
    const how = grips[0]?.fields.length
      ? "Choose a hex to change it."
      : "Drag a thing, its corner, or a zone's edge.";
    this.hint.textContent = mistakes.length
      ? "The board waits for the mistakes to be mended."
      : grips.length
        ? how
        : "Change this game in its text.";
    fill(
      this.findings,
      !canStore() && h("p", { class: "warning" }, "This browser cannot keep the draft, so download it."),
      !mistakes.length &&
        h("p", {}, "No mistakes. ", h("span", { class: "dim narrow-only" }, this.hint.textContent)),
      mistakes.map((each) => this.finding(each, "mistake")),
      warnings.map((each) => this.finding(each, "caution")),
    );
  }

  /**
   * @param {Mistake} mistake
   * @param {string} kind
   */
  finding({ line, key, text }, kind) {
    const words = [kind === "caution" && "Warning", line && `Line ${line}`, key, text]
      .filter(Boolean)
      .join(": ");
    return button(words, () => (this.turnTo("Text"), this.editor.goTo(line ?? 1)), { class: kind });
  }

  download() {
    const href = URL.createObjectURL(new Blob([this.editor.text], { type: "application/toml" }));
    h("a", { href, download: `${this.name}.toml` }).click();
  }
}
