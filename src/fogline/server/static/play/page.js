// The table: keeps the screen in step with the server, and sends the player's moves.

import { Refusal, bots, gameOf } from "../api.js";
import { button, fill, pause, reporting, toast } from "../dom.js";
import { holdingOf, recall } from "../memory.js";
import { placeTitle, seatOf } from "../names.js";
import { withRealDice } from "../odds-parts.js";
import { arrive, introduce } from "./arrival.js";
import { CompanyPanel } from "./company.js";
import { Connection } from "./connection.js";
import { dropCurtain, openHands } from "./curtain.js";
import { showEnding } from "./ending.js";
import { Hand } from "./hand.js";
import { Keyboard } from "./keyboard.js";
import { menuButtons, toolButtons } from "./menu.js";
import { listenToPointer } from "./pointer.js";
import { Replay } from "./replay.js";
import { Screen } from "./screen.js";

/** How long each of the opponent's moves stays on show. @type {Record<string, number>} */
const PACE_MS = { slow: 1300, normal: 600, instant: 0 };
const MOST_MOVES_FOLLOWED = 60;

/** @param {string} match */
export async function showTable(match) {
  await arrive(match);
  const tokens = Object.entries(holdingOf(match).tokens);
  const seats = new Map(tokens.map(([place, token]) => [place, new Connection(match, token)]));
  const onlooker = new Connection(match);
  const view = await onlooker.view();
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
  following = false;
  skipping = false;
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
    this.company = new CompanyPanel(this);
    this.keyboard = new Keyboard(this.screen.element, this.screen.board, this.hand);
    listenToPointer(this.screen.element, this.screen.board, this.hand);
    if (view.seeded) this.screen.footnote.append("This game has a seed, so its luck can be foreseen.");
    fill(this.screen.menu, menuButtons(this));
  }

  get pace() {
    return PACE_MS[recall("pace", "normal")] ?? 0;
  }

  get atOneScreen() {
    return new Set([...this.seats.keys()].map(seatOf)).size > 1;
  }

  async open() {
    await this.inTurn("open", async () => {
      await this.takeSeat(this.heldPlaceToAct() ?? [...this.seats.keys()][0]);
      await this.catchUp(false);
    });
    if (!this.view.over) await introduce(this.game);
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

  heldPlaceToAct() {
    const { place, to_act: seat } = this.view;
    const held = [...this.seats.keys()];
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
    this.screen.tell(this.connection.log.slice(0, this.connection.followed ?? undefined), "none");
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
      if (view.step === before.step && view.yours === before.yours) return;
      this.view = view;
      this.liveScene = null;
      if (view.yours && !before.yours) this.company.announceTurn();
      await this.catchUp(true);
    });
  }

  /** @param {boolean} stepByStep */
  async catchUp(stepByStep) {
    if (this.replay) return;
    if (stepByStep) await this.follow();
    this.connection.followed = this.connection.log.length;
    if (this.view.over) return this.showEnd();
    await this.drawLive();
    this.screen.tell(this.connection.log, stepByStep ? "all" : "rolls");
    const next = this.heldPlaceToAct();
    if (next && this.seats.get(next) !== this.connection) {
      await pause(this.pace && (openHands(this) ? 200 : 1000));
      await this.takeSeat(next);
      await this.catchUp(!openHands(this));
    }
  }

  /** Shows the moves that this seat has missed, one at a time, until the player skips. */
  async follow() {
    const { log, followed } = this.connection;
    const stops = log.flatMap((line, index) =>
      line.last && index >= (followed ?? Infinity) ? [index + 1] : [],
    );
    if (!this.pace || document.hidden) return;
    this.following = true;
    try {
      for (const at of stops.slice(
        -MOST_MOVES_FOLLOWED,
        this.view.yours || this.view.over ? -1 : undefined,
      )) {
        if (this.skipping) break;
        await this.drawPast(at, log, null, "all");
        this.screen.say(log[at - 1].text);
        fill(
          this.screen.buttons,
          button("Skip", () => this.skip(), { "data-key": " " }),
        );
        await pause(this.pace * (log[at - 1].dice ? 2 : 1));
      }
    } finally {
      this.following = false;
      this.skipping &&= !this.view.yours;
    }
  }

  skip() {
    this.skipping = true;
  }

  /**
   * @param {number} at how many lines of the log had been told
   * @param {Line[]} log
   * @param {string | null} seenBy another seat, or "everything", once the game is over
   * @param {"all" | "none"} news
   */
  async drawPast(at, log, seenBy, news) {
    const query = { at: String(at), ground: this.screen.board.groundKey, ...(seenBy && { seen_by: seenBy }) };
    this.draw(await this.connection.scene(query), false);
    this.screen.tell(log.slice(0, at), news);
  }

  async drawLive() {
    const { view, hand, screen } = this;
    if (!view.yours) hand.focus = "";
    const drawn = await this.connection.scene({ focus: hand.focus, ground: screen.board.groundKey });
    // Where the seat is to move but this player is not, the scene's controls are someone else's.
    const live = view.yours || view.to_act !== view.seat;
    this.draw(drawn, live);
    const badge = this.seats.size > 1 ? placeTitle(view.place ?? "", view.titles) : "Your move";
    screen.say((view.yours && drawn.scene.prompt) || view.prompt, view.yours ? badge : undefined);
    document.title = `${view.yours ? "● Your move · " : ""}${this.game.title} · fogline`;
  }

  /**
   * @param {Drawn} drawn
   * @param {boolean} live
   */
  draw(drawn, live) {
    const { hand, screen } = this;
    const slide = this.pace > 0 && !hand.dragging && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.liveScene = live ? drawn.scene : null;
    hand.disarm();
    this.keyboard.keepingPlace(() => {
      screen.draw(drawn, { live, slide, holdCamera: hand.dragging });
      fill(screen.tools, !this.replay && !this.view.over && this.view.seat && toolButtons(this, drawn.scene));
    });
    screen.showScores(drawn, this.view.to_act, this.company.names());
    screen.element.dataset.turn = this.view.over ? "over" : live && this.view.yours ? "mine" : "theirs";
  }

  redraw() {
    return this.inTurn("redraw", () => (this.replay || this.view.over ? Promise.resolve() : this.drawLive()));
  }

  async showEnd() {
    /** @type {Line[]} */
    const log = await this.connection.ask("/log");
    await this.drawPast(log.length, log, "everything", "none");
    this.screen.say(this.view.prompt, "Game over");
    this.screen.showScores(this.view, null, this.company.names());
    document.title = `Game over · ${this.game.title} · fogline`;
    showEnding(this, !this.endingShown);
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
    const body = { ...more, step: this.view.step };
    return this.inTurn("act", async () => {
      /** @type {(faces: number[] | null) => Promise<SeatView>} */
      const attempt = (faces) => this.connection.view(route, faces ? { ...body, faces } : body);
      try {
        const realDice = route === "/moves" && this.company.latest?.real_dice;
        this.view = (await (realDice ? withRealDice(attempt) : attempt(null))) ?? this.view;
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
      this.skipping = false;
      await this.catchUp(false);
    });
  }

  /** @param {{line: number, seenBy: string}} [place] in whose log, and where; else at the end */
  lookBack(place) {
    this.skip();
    return this.inTurn("replay", async () => {
      if (place || !this.replay) await (this.replay ??= new Replay(this)).open(place?.seenBy, place?.line);
    });
  }

  returnToGame() {
    this.replay = null;
    return this.inTurn("return", () => this.catchUp(false));
  }
}
