// One step: who acts on whom, in what circumstances, what to roll, and what came of it.

import { control, foldedTitle } from "../controls.js";
import { DicePad } from "../dice-pad.js";
import { button, fill, h } from "../dom.js";
import { ruleButton } from "../manual.js";
import { fallen, modifiers } from "../odds-parts.js";
import { pieceLists } from "./forces.js";

/** @import { CompanionPage, Kept } from "./page.js" */

export class StepInHand {
  /** @type {Progress | null} */
  progress = null;
  isDone = false;
  /** How things stood before it was first taken, while its roll is being corrected. @type {Kept | undefined} */
  before;
  formShown = "";
  title = h("div", { class: "step-title" });
  lead = h("div", { class: "lead-in", role: "status" });
  reasons = h("div", { class: "reasons" });
  form = h("div");
  more = h("summary");
  actions = h("div");
  element = h("div", { class: "step" }, this.title, this.lead, this.reasons, this.form, this.actions);
  pad = new DicePad((faces) => this.finish(faces), { shown: (wanted) => this.instruct(wanted) });

  /**
   * @param {CompanionPage} page
   * @param {{deed: string, picks?: string[], given?: Values, replaces?: number}} offer
   */
  constructor(page, { deed, picks = [], given = {}, replaces }) {
    this.page = page;
    this.asked = { deed, picks: [...picks], given: { ...given }, replaces };
  }

  /** Shows how it stands with no dice rolled. Nothing is changed. */
  look() {
    const { page } = this;
    return page.inTurn(async () => {
      const { progress } = await page.ask({ sitting: this.start.sitting, step: this.asked });
      if (this.isDone) return;
      const isNew = page.step !== this || this.progress?.question !== progress?.question;
      Object.assign(page, { step: this, pane: isNew ? "play" : page.pane });
      this.progress = progress;
      this.show();
      page.show();
      if (isNew) scrollTo(0, 0);
    });
  }

  /**
   * Gives the dice that it wants next, if these were not all.
   * @param {number[] | null} faces
   */
  finish(faces) {
    const { page } = this;
    return page.inTurn(async () => {
      if (this.isDone || page.step !== this) return null;
      const followed = await page.ask({
        sitting: this.start.sitting,
        step: { ...this.asked, faces, is_final: true },
      });
      const progress = (this.progress = /** @type {Progress} */ (followed.progress));
      if (progress.wanted) return (this.showReasons(progress), progress.wanted);
      this.isDone = progress.is_complete;
      this.show(Boolean(faces?.length));
      if (!this.isDone) return null;
      const line = `Turn ${page.sitting.turn}, ${this.heading}. ${progress.said.join(" ")}`;
      page.keep(followed, [...this.start.told, line]);
      scrollTo(0, 0);
      return null;
    });
  }

  get start() {
    return this.before ?? this.page.kept;
  }

  get heading() {
    const { aid, sitting } = this.page;
    const names = this.asked.picks.map((id) => sitting.pieces.find((piece) => piece.id === id)?.name);
    return [aid.deeds[this.asked.deed], names.join(" → ")].filter(Boolean).join(": ");
  }

  async correct() {
    const { handfuls } = this.pad;
    this.before ??= this.page.earlier.at(-1);
    this.element.remove();
    this.isDone = false;
    await this.look();
    this.pad.handfuls = handfuls;
    this.pad.show(-1);
  }

  back() {
    const { page, asked } = this;
    if (asked.picks.length && this.progress?.question) return (asked.picks.pop(), this.look());
    page.step = null;
    return page.show();
  }

  /** @param {Wanted} wanted */
  instruct({ instruction }) {
    fill(
      this.lead,
      this.progress?.said.map((each) => h("p", { class: "dim" }, each)),
      h("p", { class: "instruction" }, instruction),
    );
  }

  /** @param {Progress} progress */
  showReasons({ headline, modifiers: list, notes, rule, caveat, wanted }) {
    const game = this.page.game.id;
    fill(
      this.reasons,
      modifiers(game, list),
      h(
        "p",
        { class: "question" },
        wanted && headline && h("span", { title: caveat }, `${headline}. `),
        rule && ruleButton(game, rule, "See the rule"),
      ),
      notes.map((note) => h("p", { class: "changed" }, note)),
    );
  }

  /** @param {boolean} [canCorrect] */
  show(canCorrect = false) {
    const { page } = this;
    const progress = /** @type {Progress} */ (this.progress);
    const said = h("p", { class: "said" }, progress.said.join(" "));
    fill(
      this.title,
      h("h2", {}, this.heading),
      !this.isDone &&
        button(progress.question && this.asked.picks.length ? "Back" : "Cancel", () => this.back()),
    );
    this.element.classList.toggle("done", this.isDone);
    if (this.isDone) {
      const offers = progress.offers.map((offer, n) =>
        button(offer.label, () => page.begin(offer), { class: !n && "primary" }),
      );
      fill(this.lead, fallen(progress.faces), said);
      [this.reasons, this.form].forEach((part) => fill(part));
      this.formShown = "";
      fill(
        this.actions,
        h("div", { class: "row" }, offers, canCorrect && button("Correct the roll", () => this.correct())),
      );
    } else if (progress.question) {
      const pick = (/** @type {Piece} */ piece) =>
        this.progress === progress &&
        !this.asked.picks.includes(piece.id) &&
        (this.asked.picks.push(piece.id), this.look());
      const pieces = page.sitting.pieces.filter(({ id }) => progress.choices.includes(id));
      fill(this.lead, h("p", { class: "instruction" }, progress.question));
      [this.reasons, this.form].forEach((part) => fill(part));
      fill(
        this.actions,
        pieces.length
          ? pieceLists(page, pieces, pick)
          : h("p", {}, `No ${page.aid.noun} can now. Add or change one under “Forces”.`),
      );
    } else {
      this.showReasons(progress);
      this.showForm(progress.fields);
      if (progress.wanted) this.pad.begin(progress.wanted);
      else fill(this.lead, progress.complaint ? h("p", { class: "warning" }, progress.complaint) : said);
      const label = this.asked.replaces === undefined ? "Enter it" : "Replace the line";
      fill(
        this.actions,
        progress.wanted
          ? this.pad.element
          : h(
              "p",
              {},
              button(label, () => this.finish([]), {
                class: "primary whole",
                disabled: !progress.is_complete,
              }),
            ),
      );
    }
  }

  /** @param {Field[]} fields */
  showForm(fields) {
    const folded = fields.filter(({ setting }) => setting.rare);
    fill(this.more, foldedTitle(folded.map(({ setting, value }) => [setting, value])));
    const shape = JSON.stringify(fields.map(({ setting }) => setting));
    if (shape === this.formShown) return;
    this.formShown = shape;
    const controlOf = (/** @type {Field} */ { setting, value }) =>
      control(setting, value, (changed) => ((this.asked.given[setting.name] = changed), this.look()), true);
    fill(
      this.form,
      fields.filter((field) => !folded.includes(field)).map(controlOf),
      folded.length > 0 &&
        h("details", { open: this.more.closest("details")?.open }, this.more, folded.map(controlOf)),
    );
  }
}
