// One seat's line to the server: its view, its log, and word of every change.

import { Refusal, Series, api, send } from "../api.js";
import { pause } from "../dom.js";
import { sameLine } from "./log.js";

// An undo can rewrite the end of the log, so its last lines are fetched again.
const OVERLAP = 30;
const RETRY_MS = 1000;
const HIDDEN_POLL_MS = 10000;
const SILENCE_MS = 50000;

export class Connection {
  /** @type {Line[]} */
  log = [];
  /** How many lines of the log this seat has been shown. */
  followed = 0;
  /** The moves that were made for this seat. @type {StandIn[]} */
  standIns = [];
  /** @type {Set<string>} */
  mentioned = new Set();
  stream = new AbortController();
  views = new Series();
  scenes = new Series();

  /**
   * @param {string} match
   * @param {string} [token] none for a spectator
   */
  constructor(match, token) {
    this.path = `matches/${encodeURIComponent(match)}`;
    this.token = token;
  }

  /**
   * @param {string} route
   * @param {object} [body]
   */
  ask(route, body) {
    return api(this.path + route, { body, token: this.token });
  }

  /**
   * Asks a route that answers with the view, and keeps the log whole.
   * @param {string} [route]
   * @param {object} [body]
   * @returns {Promise<SeatView>}
   */
  async view(route = "", body = undefined) {
    const since = Math.max(0, this.log.length - OVERLAP);
    /** @type {SeatView} */
    const view = await this.views.next(`${this.path}${route}?brief=true&since=${since}`, {
      body,
      token: this.token,
    });
    if (since && !sameLine(view.log[0], this.log[since])) {
      this.log = [];
      return this.view();
    }
    this.log = [...this.log.slice(0, since), ...view.log];
    this.standIns = [...this.standIns.filter(({ line }) => line < since), ...view.stand_ins];
    return view;
  }

  /** Those that have not been asked for before. */
  freshStandIns() {
    const before = this.mentioned;
    this.mentioned = new Set(this.standIns.map((each) => JSON.stringify(each)));
    return this.standIns.filter((each) => !before.has(JSON.stringify(each)));
  }

  /**
   * @param {Record<string, string>} query
   * @returns {Promise<Drawn>}
   */
  scene(query) {
    return this.scenes.next(`${this.path}/scene?${new URLSearchParams(query)}`, { token: this.token });
  }

  /**
   * Tells of changes until `hangUp`. A hidden tab polls instead: six open streams would stall the browser.
   * @param {{view(step?: string): unknown, company(): unknown, online(yes: boolean): unknown}} listener
   */
  async listen(listener) {
    const call = (this.stream = new AbortController());
    while (!call.signal.aborted) {
      const attempt = new AbortController();
      const drop = () => attempt.abort();
      document.addEventListener("visibilitychange", drop, { signal: attempt.signal });
      call.signal.addEventListener("abort", drop, { signal: attempt.signal });
      try {
        if (document.hidden) {
          await Promise.race([
            pause(HIDDEN_POLL_MS),
            new Promise((woken) => (attempt.signal.onabort = woken)),
          ]);
          listener.view();
        } else {
          await this.readEvents(attempt, listener);
        }
      } catch (error) {
        // The seat has been issued again, or the game deleted. A fresh page says what is left.
        if (error instanceof Refusal && [403, 404].includes(error.status)) return location.reload();
        if (!attempt.signal.aborted) {
          listener.online(false);
          await pause(error instanceof Refusal && error.status ? 5 * RETRY_MS : RETRY_MS);
        }
      }
      drop();
    }
  }

  /**
   * @param {AbortController} attempt
   * @param {Parameters<Connection["listen"]>[0]} listener
   */
  async readEvents(attempt, listener) {
    const { body } = await send(`${this.path}/events`, { token: this.token, signal: attempt.signal });
    const reader = /** @type {ReadableStream} */ (body).pipeThrough(new TextDecoderStream()).getReader();
    listener.online(true);
    listener.company();
    for (let unread = ""; ;) {
      const watchdog = setTimeout(() => attempt.abort(), SILENCE_MS);
      const { value, done } = await reader.read().finally(() => clearTimeout(watchdog));
      if (done) throw new Error("The stream has ended.");
      const events = (unread + value).split("\n\n");
      unread = events.pop() ?? "";
      for (const event of events) {
        if (event.startsWith("event: company")) listener.company();
        else if (event.startsWith("data: ")) listener.view(JSON.parse(event.slice(6)).step);
      }
    }
  }

  hangUp() {
    this.stream.abort();
  }
}
