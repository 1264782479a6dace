// Shows the player what has happened since he last looked. Rolls are staged, and routine moves slide together.

import { button, fill } from "../dom.js";
import { recall } from "../memory.js";

/** @import { TablePage } from "./page.js" */

/** How long things stay on show, against the usual. @type {Record<string, number>} */
const PACES = { slow: 1.8, normal: 1, fast: 0.5, instant: 0 };
const SLIDE_MS = 650;
const AIM_MS = 550;
const RESULT_MS = 1000;
const MS_A_LETTER = 9;
const MOST_STAGED = 30;
const MANY_STAGED = 10;
const MARGIN_PX = 50;

/** @typedef {{from: number, to: number, staged: number[]}} Passage lines of the log that are shown together */

/** @param {Line} line */
const isStaged = ({ cue, dice, gains }) => (cue ? !cue.routine : Boolean(dice || gains));

/**
 * Cuts the log into moves that have something to stage, and runs of routine moves under one heading.
 * @param {Line[]} log
 * @param {number} start
 */
function passages(log, start) {
  /** @type {Passage[]} */
  const found = [];
  for (let from = start, to = start + 1; to <= log.length; to++) {
    if (!log[to - 1].last) continue;
    const staged = log.slice(from, to).flatMap((line, n) => (isStaged(line) ? [from + n] : []));
    const last = found.at(-1);
    if (last && !staged.length && !last.staged.length && log[last.from].heading === log[from].heading)
      last.to = to;
    else found.push({ from, to, staged });
    from = to;
  }
  return found;
}

export class Follower {
  running = false;
  skipping = false;
  /** Ends the present wait. */
  hurry = () => {};

  /** @param {TablePage} page */
  constructor(page) {
    this.page = page;
  }

  get pace() {
    return PACES[recall("pace", "normal")] ?? 0;
  }

  skip() {
    this.skipping = true;
    this.hurry();
  }

  /** @param {number} milliseconds */
  wait(milliseconds) {
    return new Promise((done) => {
      this.hurry = () => done(null);
      setTimeout(done, this.skipping ? 0 : milliseconds * this.pace);
    });
  }

  /**
   * @param {number} start how many lines the player has been shown
   * @param {boolean} onShow the board on the screen is the one before the first of the rest
   */
  async follow(start, onShow) {
    const { screen, connection, view } = this.page;
    const all = passages(connection.log, start);
    const count = () => all.reduce((sum, { staged }) => sum + staged.length, 0);
    let cut = false;
    while (all.length > 1 && (count() > MOST_STAGED || all.length > 2 * MOST_STAGED))
      cut = Boolean(all.shift());
    // The present position is drawn next, and slides into place by itself.
    if (all.at(-1)?.staged.length === 0 && (view.yours || view.over || onShow)) all.pop();
    if (!all.length || !this.pace || document.hidden || this.skipping) return;
    this.running = true;
    screen.element.dataset.turn = "following";
    fill(
      screen.pacing,
      button("Next", () => this.hurry(), { "data-repeats": true }),
      button("Skip", () => this.skip(), { "data-key": " " }),
    );
    if (cut) screen.mention("Much has happened. This is the latest, and the log has the rest.");
    try {
      for (const passage of all) {
        if (this.skipping) break;
        if (passage.staged.length)
          await this.stage(passage, onShow && passage.from === start, count() > MANY_STAGED ? 0.7 : 1);
        else await this.slide(passage);
      }
    } finally {
      screen.stage.close();
      fill(screen.pacing);
      this.running = false;
    }
  }

  /** @param {Passage} passage */
  async slide({ from, to }) {
    const { page } = this;
    const { log } = page.connection;
    await page.drawPast(to, log, null);
    page.screen.say(
      to - from > 1 ? `${log[to - 1].text} (And ${to - from - 1} more in the log.)` : log[from].text,
    );
    page.screen.dock.offer([]);
    await this.wait(SLIDE_MS);
  }

  /**
   * The board stays as it was before the move while its events are staged, until a cue has it catch up.
   * @param {Passage} passage
   * @param {boolean} onShow
   * @param {number} brisk
   */
  async stage({ from, to, staged }, onShow, brisk) {
    const { page } = this;
    const [{ log }, { screen }] = [page.connection, page];
    const after = await page.painter.fetch({ at: String(to) });
    const names = staged.flatMap((index) => [log[index].cue?.actor ?? "", log[index].cue?.target ?? ""]);
    const placesIn = (/** @type {Scene} */ { spots }) =>
      names.map((name) => spots[name] ?? after.scene.spots[name]).filter(Boolean);
    const shown = page.painter.drawn?.scene;
    // Nothing is stored from before the opening, so its events are staged on the board that it left.
    let caughtUp = Boolean(log[staged[0]].cue?.afterwards);
    const catchUp = () =>
      page.drawPast(to, log.slice(0, from), null, (scene) => this.boxRound(placesIn(scene)));
    if (caughtUp) await catchUp();
    else if (onShow && shown && placesIn(shown).every((place) => screen.board.camera.sees(place)))
      screen.freeze();
    else await page.drawPast(from, log, null, (scene) => this.boxRound(placesIn(scene)));
    let spots = { ...shown?.spots, ...after.scene.spots, ...page.painter.drawn?.scene.spots };
    screen.dock.offer([]);
    screen.say(log[from].heading, "Playing out");
    await this.wait(screen.board.camera.glide || caughtUp ? SLIDE_MS / 2 : 0);
    for (const index of staged) {
      if (this.skipping) return;
      const line = log[index];
      if (line.cue?.afterwards && !caughtUp) {
        caughtUp = true;
        screen.stage.close();
        await catchUp();
        screen.tell(log.slice(0, index), page.connection.standIns);
        spots = { ...spots, ...after.scene.spots };
        await this.wait(SLIDE_MS / 2);
      }
      screen.stage.open(line, spots);
      if (line.cue?.needs || line.dice)
        await this.wait(brisk * (AIM_MS + MS_A_LETTER * (line.cue?.needs?.length ?? 0)));
      screen.stage.resolve(line, spots);
      const target = line.cue?.effect && (line.cue.target || line.cue.actor);
      const later = names.slice(2 * (staged.indexOf(index) + 1));
      if (target && !after.scene.spots[target] && !later.includes(target)) screen.stage.fade(target);
      screen.tell(log.slice(0, index + 1), page.connection.standIns);
      await this.wait(brisk * (RESULT_MS + MS_A_LETTER * line.text.length));
    }
    screen.stage.close();
  }

  /**
   * @param {Point[]} places
   * @returns {Box | null}
   */
  boxRound(places) {
    if (!places.length) return null;
    const margin = MARGIN_PX / this.page.screen.board.camera.scale;
    const [xs, ys] = [places.map(([x]) => x), places.map(([, y]) => y)];
    const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
    return [left, top, Math.max(...xs) + margin - left, Math.max(...ys) + margin - top];
  }
}
