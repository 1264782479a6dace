// The table: keeps the screen in step with the server, and sends the player's moves.

import { Refusal, bots, gameOf } from "../api.js";
import { withRealDice } from "../dice-pad.js";
import { fill, pause, reporting, toast } from "../dom.js";
import { hold, holdingOf } from "../memory.js";
import { placeTitle, seatOf } from "../names.js";
import { playUnder } from "../variant.js";
import { arrive, introduce, isIntroduced } from "./arrival.js";
import { CompanyPanel } from "./company.js";
import { Connection } from "./connection.js";
import { dropCurtain, openHands } from "./curtain.js";
import { showEnding } from "./ending.js";
import { Follower } from "./follower.js";
import { Hand } from "./hand.js";
import { Keyboard } from "./keyboard.js";
import { playedForMe, summedByPlayer } from "./log.js";
import { menuButtons } from "./menu.js";
import { Painter } from "./painter.js";
import { listenToPointer } from "./pointer.js";
import { Replay } from "./replay.js";
import { showScoreSheets } from "./scores.js";
import { Screen } from "./screen.js";
import { toolButtons, zoomButtons } from "./tools.js";

/** @import { Framing } from "./painter.js" */

const MOST_NOTICES = 2;

/** @param {string} match */
export async function showTable(match) {
  await arrive(match);
  const tokens = Object.entries(holdingOf(match).tokens);
  const seats = new Map(tokens.map(([place, token]) => [place, new Connection(match, token)]));
  const onlooker = new Connection(match);
  const view = await onlooker.view();
  playUnder(view.options);
  const page = new TablePage(match, await gameOf(view.game), await bots(), seats, onlooker, view);
  document.body.className = "at-table";
  document.body.replaceChildren(page.screen.element);
  await page.open();
}

export class TablePage {
  /** The scene that clicks refer to; null while the screen shows the past. @type {Scene | null} */
  liveScene = null;
  /** @type {Replay | null} */
  replay = null;
  place = "";
  acting = false;
  endingShown = false;
  /** @type {Set<string>} */
  waitingWork = new Set();
  /** @type {Promise<unknown>} */
  work = Promise.resolve();
  unfinished = 0;

  /**
   * @param {string} match
   * @param {Game} game
   * @param {Bot[]} offered
   * @param {Map<string, Connection>} seats by the places that this browser holds
   * @param {Connection} onlooker
   * @param {SeatView} view
   */
  constructor(match, game, offered, seats, onlooker, view) {
    this.match = match;
    this.game = game;
    this.offered = offered;
    this.seats = seats;
    this.connection = onlooker;
    this.view = view;
    this.screen = new Screen(game);
    this.hand = new Hand(this);
    this.painter = new Painter(this);
    this.follower = new Follower(this);
    this.company = new CompanyPanel(this);
    this.keyboard = new Keyboard(this.screen.element, this.screen.board, this.hand);
    listenToPointer(this.screen.element, this.screen.board, this.hand);
    if (view.seeded) this.screen.footnote.append("This game has a seed, so its luck can be foreseen.");
    fill(this.screen.menu, menuButtons(this));
    fill(this.screen.zoom, zoomButtons(this));
    this.screen.showSheets = reporting(() => showScoreSheets(this));
  }

  get following() {
    return this.follower.running;
  }

  get mission() {
    const { seat, titles } = this.view;
    const side = seat && !this.atOneScreen ? `Your side: ${titles[seat]}. ` : "";
    return side + (this.painter.drawn?.scene.goal ?? "");
  }

  get atOneScreen() {
    return new Set([...this.seats.keys()].map(seatOf)).size > 1;
  }

  async open() {
    await this.inTurn("open", async () => {
      const held = [...this.seats.keys()];
      if (held.length > 1) this.company.latest = await this.connection.ask("/company");
      await this.takeSeat(this.heldPlaceToAct() ?? held.find((place) => !this.isBotAt(place)) ?? held[0]);
      const isFirstLook =
        isIntroduced(this.game) && !this.view.over && !holdingOf(this.match).followed?.[this.place];
      // The board is in sight behind the introduction, and the news waits until that has been read.
      if (!this.view.over && !isIntroduced(this.game)) {
        await this.drawPast(this.connection.followed, this.connection.log, null);
        this.screen.say(this.painter.drawn?.scene.goal ?? "");
        await introduce(this.game, this.mission);
      }
      await this.catchUp("away");
      // A phone keeps the goal in its sheet, where a player who is just starting would not look.
      if (isFirstLook && this.screen.sheet.isPhone) this.screen.mention(this.mission);
    });
    this.company.remindOfInvitations();
  }

  /**
   * Everything that fetches and draws takes its turn here, so no late answer overwrites a newer one.
   * @param {string} kind work of one kind that is still waiting is not queued twice
   * @param {() => Promise<unknown>} job
   */
  inTurn(kind, job) {
    if (this.waitingWork.has(kind)) return this.work;
    this.waitingWork.add(kind);
    this.unfinished += 1;
    this.screen.element.ariaBusy = "true";
    const run = reporting(() => (this.waitingWork.delete(kind), job()));
    const finish = () => (this.screen.element.ariaBusy = String(--this.unfinished > 0));
    const done = this.work.then(run).finally(finish);
    this.work = done.catch(reportError);
    return this.work;
  }

  settled() {
    return this.work;
  }

  /** @param {string} place */
  isBotAt(place) {
    return Boolean(this.company.latest?.players.find((player) => player.place === place)?.bot);
  }

  heldPlaceToAct() {
    const { place, to_act: seat } = this.view;
    // At one screen, the hand of a seat that a bot is playing is not for the other player's eyes.
    const held = [...this.seats.keys()].filter((each) => !this.isBotAt(each));
    if (this.isBotAt(this.place) && !held.some((each) => seatOf(each) === seat)) return held[0];
    const current = held.find((each) => this.seats.get(each) === this.connection);
    const sharing = held.filter((each) => seatOf(each) === seat);
    return sharing.find((each) => each === place) ?? sharing.find((each) => each === current) ?? sharing[0];
  }

  /** @param {string | undefined} place none for a spectator */
  async takeSeat(place) {
    this.connection.hangUp();
    if (
      place &&
      this.atOneScreen &&
      !this.view.over &&
      seatOf(place) !== this.view.seat &&
      !openHands(this)
    ) {
      await dropCurtain(this, placeTitle(place, this.view.titles));
    }
    this.connection = this.seats.get(place ?? "") ?? this.connection;
    this.hand.focus = "";
    [this.view] = await Promise.all([this.connection.view(), this.company.refresh()]);
    const { connection, view } = this;
    this.place = place ?? "";
    const stored = holdingOf(this.match).followed?.[this.place];
    connection.followed = Math.min(stored ?? (place && !view.over ? 0 : Infinity), connection.log.length);
    connection.freshStandIns();
    this.screen.tell(connection.log.slice(0, connection.followed), connection.standIns);
    this.connection.listen({
      view: (step) => this.heardOf(step),
      company: () =>
        this.company.refresh().then(
          () => this.heardOf(),
          () => {},
        ),
      online: (yes) => this.company.showOnline(yes),
    });
  }

  /** @param {string} [step] */
  heardOf(step) {
    if (step === this.view.step) return;
    this.inTurn("look", async () => {
      const [before, view] = [this.view, await this.connection.view().catch(() => this.view)];
      const next = this.seats.get(this.heldPlaceToAct() ?? "") ?? this.connection;
      if (view.step === before.step && view.yours === before.yours && next === this.connection) return;
      this.view = view;
      this.liveScene = null;
      if (view.yours && this.replay) document.title = `● Your move · ${this.game.title} · fogline`;
      await this.catchUp("heard");
    });
  }

  /** @param {"away" | "heard" | "moved" | "silently"} how the news came: all but the last are followed */
  async catchUp(how) {
    this.company.callout.show();
    if (this.replay) return;
    const { connection, follower, screen } = this;
    const standIns = summedByPlayer(connection.freshStandIns()).slice(-MOST_NOTICES);
    if (how !== "silently") await follower.follow(connection.followed, how === "moved");
    if (standIns.length) screen.mention(standIns.map(playedForMe).join(" "));
    follower.skipping &&= !this.view.yours;
    connection.followed = connection.log.length;
    if (this.place)
      hold(this.match, {
        followed: { ...holdingOf(this.match).followed, [this.place]: connection.followed },
      });
    if (this.view.over) return this.showEnd();
    await this.drawLive("interest");
    screen.tell(connection.log, connection.standIns);
    const next = this.heldPlaceToAct();
    if (next && this.seats.get(next) !== connection) {
      await pause(follower.pace * (openHands(this) ? 200 : 1000));
      await this.takeSeat(next);
      await this.catchUp(openHands(this) ? "silently" : "away");
    }
  }

  /**
   * @param {number} at how many lines of the log had been told
   * @param {Line[]} log
   * @param {string | null} seenBy another seat, or "everything", once the game is over
   * @param {Framing} [framing]
   */
  async drawPast(at, log, seenBy, framing = "interest") {
    await this.draw({ at: String(at), ...(seenBy && { seen_by: seenBy }) }, false, framing);
    this.screen.tell(log.slice(0, at), seenBy ? [] : this.connection.standIns);
  }

  /** @param {Framing} framing */
  async drawLive(framing) {
    const { view, hand, screen } = this;
    if (!view.yours) hand.focus = "";
    // Where the seat is to move but this player is not, the scene's controls are someone else's.
    const { scene } = await this.draw(
      { focus: hand.focus },
      view.yours || view.to_act !== view.seat,
      framing,
    );
    const badge = this.seats.size > 1 ? placeTitle(view.place ?? "", view.titles) : "Your move";
    screen.say((view.yours && scene.prompt) || view.prompt, view.yours ? badge : undefined);
    document.title = `${view.yours ? "● Your move · " : ""}${this.game.title} · fogline`;
  }

  /**
   * @param {Record<string, string>} query
   * @param {boolean} live
   * @param {Framing} framing
   */
  async draw(query, live, framing) {
    const { hand, screen, view } = this;
    const { drawn, shot } = await this.painter.fitted(query, framing);
    const still = framing === "hold" || matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.liveScene = live ? drawn.scene : null;
    hand.disarm();
    this.keyboard.keepingPlace(() => {
      screen.draw(drawn, { live, slide: this.follower.pace > 0 && !still, shot });
      fill(screen.tools, !this.replay && !view.over && view.seat && toolButtons(this, drawn.scene));
    });
    this.showScores();
    const turn = live && view.yours ? "mine" : "theirs";
    screen.element.dataset.turn = this.following ? "following" : view.over ? "over" : turn;
    return drawn;
  }

  showScores() {
    const { drawn } = this.painter;
    if (drawn) this.screen.showScores(drawn, this.view.to_act, this.company.names());
  }

  /** After a pick. The camera holds still, since the player is aiming at what he sees. */
  redraw() {
    return this.inTurn("redraw", async () => this.replay || this.view.over || this.drawLive("hold"));
  }

  /** Draws the same scene again for a new size or zoom. */
  refit() {
    return this.inTurn("refit", async () => {
      if (!this.painter.stale) return;
      if (!this.replay && !this.view.over) return this.drawLive("hold");
      await this.draw(this.painter.query, false, "hold");
      if (!this.replay) await showEnding(this, false);
    });
  }

  async showEnd() {
    /** @type {Line[]} */
    const log = await this.connection.ask("/log");
    await this.drawPast(log.length, log, "everything");
    this.screen.say(this.view.prompt, "Game over");
    document.title = `Game over · ${this.game.title} · fogline`;
    await showEnding(this, !this.endingShown);
    this.endingShown = true;
  }

  /**
   * @param {string[]} moves
   * @param {string} [focus] what stays picked afterwards
   */
  play(moves, focus = "") {
    return this.act("/moves", { moves }, focus);
  }

  /**
   * Sends a move, an undo or a call for help, made on the view that is on the screen now.
   * @param {string} route
   * @param {object} [more]
   * @param {string} [focus]
   */
  act(route, more = {}, focus = "") {
    if (this.acting) return this.work;
    this.acting = true;
    if (route === "/moves") this.screen.tips.actedOn();
    const body = { ...more, step: this.view.step };
    return this.inTurn("act", async () => {
      /** @type {(faces: number[] | null) => Promise<SeatView>} */
      const attempt = (faces) => this.connection.view(route, faces ? { ...body, faces } : body);
      try {
        const realDice = route === "/moves" && this.company.latest?.real_dice;
        this.view =
          (await (realDice ? withRealDice(attempt, this.game.has_secrets) : attempt(null))) ?? this.view;
        if (realDice) await this.company.refresh();
        this.hand.focus = focus;
      } catch (error) {
        if (!(error instanceof Refusal) || !error.status) throw error;
        if (error.status === 409) toast("The game had moved on, so that was not played.");
        else this.hand.refuse(error.message, error.rule);
        this.view = await this.connection.view();
      } finally {
        this.acting = false;
      }
      this.liveScene = null;
      this.follower.skipping = false;
      await this.catchUp(route === "/undo" ? "silently" : "moved");
    });
  }

  /** @param {{line: number, seenBy: string}} [place] in whose log, and where; else at the end */
  lookBack(place) {
    this.follower.skip();
    return this.inTurn("replay", async () => {
      if (place || !this.replay) await (this.replay ??= new Replay(this)).open(place?.seenBy, place?.line);
      this.company.callout.show();
    });
  }

  returnToGame() {
    this.replay = null;
    return this.inTurn("return", () => this.catchUp("silently"));
  }
}
