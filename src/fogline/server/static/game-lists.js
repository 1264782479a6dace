// The home page's lists: this player's games, and the lobby.

import { address, isPocket } from "./addresses.js";
import { api } from "./api.js";
import { hasBeenAskedToKeepKey, requestToKeepKey, visit } from "./club/key.js";
import { button, fill, h } from "./dom.js";
import { holdings, recall, remember } from "./memory.js";
import { lengthOfTime, nameOf, placeTitle, seatOf } from "./names.js";

const MOST_GAMES_LISTED = 300;

/** @returns {Promise<Listed[]>} */
async function myGames() {
  if (!isPocket) return (await visit()).games;
  const held = Object.entries(holdings()).sort(([, a], [, b]) => b.opened - a.opened);
  const matches = held
    .slice(0, MOST_GAMES_LISTED)
    .map(([id, { tokens }]) => ({ id, tokens: Object.values(tokens) }));
  const listed = matches.length ? await api("my-matches", { body: { matches } }) : [];
  remember("listed", listed); // to show while Python starts
  return listed;
}

export class GameLists {
  /** @type {Listed[]} */
  mine = isPocket ? recall("listed", []) : [];
  /** @type {Lobby} */
  lobby = { challenges: [], games: [] };
  shown = "";
  element = h("section", { "aria-label": "My games" });

  /** @param {Bot[]} offered */
  constructor(offered) {
    this.offered = offered;
    this.show();
  }

  async refresh() {
    [this.mine, this.lobby] = await Promise.all([myGames(), isPocket ? this.lobby : api("lobby")]);
    this.show();
  }

  show() {
    const hidden = recall("hidden", /** @type {Record<string, number>} */ ({}));
    const mine = this.mine.filter(({ id, since }) => hidden[id] !== since);
    const isUrgent = (/** @type {Listed} */ game) => game.yours || isOffered(game) || game.unread > 0;
    const [open, finished] = [false, true].map((over) =>
      mine.filter((game) => (game.summary.over && !isUrgent(game)) === over),
    );
    const others = (/** @type {Listed[]} */ games) =>
      games.filter(({ id }) => !this.mine.some((game) => game.id === id));
    const [challenges, watchable] = [others(this.lobby.challenges), others(this.lobby.games)];
    const list = (/** @type {Child[]} */ items) => h("ul", { class: "my-games" }, items);
    const hasFriends = mine.some(({ players, places }) =>
      players.some(({ person, place }) => person && !places.includes(place)),
    );
    const content = h(
      "div",
      {},
      hasFriends &&
        !hasBeenAskedToKeepKey() &&
        h(
          "p",
          { class: "changed row" },
          requestToKeepKey(() => this.show()),
        ),
      mine.length > 0 && [
        h("h2", {}, "My games"),
        list(open.sort((a, b) => Number(isUrgent(b)) - Number(isUrgent(a))).map((game) => this.myGame(game))),
      ],
      finished.length > 0 &&
        h(
          "details",
          {},
          h("summary", {}, `Finished games (${finished.length})`),
          list(finished.map((game) => this.myGame(game))),
        ),
      challenges.length > 0 && [
        h("h2", {}, "Open challenges"),
        list(challenges.map((game) => this.challenge(game))),
      ],
      watchable.length > 0 && [
        h("h2", {}, "Games to watch"),
        list(
          watchable.map((game) =>
            entry(game, "", [this.sitters(game.players), game.summary.heading], [tag("Watch")]),
          ),
        ),
      ],
    );
    const due = mine.filter(({ yours }) => yours).length;
    if (this.element.isConnected || !this.shown) document.title = due ? `(${due}) fogline` : "fogline";
    if (this.shown === content.outerHTML) return;
    this.shown = content.outerHTML;
    content
      .querySelector("details")
      ?.toggleAttribute("open", Boolean(this.element.querySelector("details[open]")));
    fill(this.element, content);
  }

  /** @param {Participant[]} players */
  sitters(players) {
    return players.map((player) => nameOf(player, this.offered)).join(" and ");
  }

  /** @param {Listed} game */
  challenge(game) {
    const side = placeTitle(game.players.find(({ invited }) => invited)?.place ?? "", game.summary.titles);
    const present = game.players.filter(({ invited }) => !invited);
    return entry(
      game,
      "#challenge",
      [present.length > 0 && `against ${this.sitters(present)}`],
      [tag(`Play ${side}`, true)],
    );
  }

  /** @param {Listed} game */
  myGame(game) {
    const { id, summary, places, yours, players, unread, since, deadline } = game;
    const mySeats = places.map(seatOf);
    const rivals = players.filter(({ place }) => !mySeats.includes(seatOf(place)));
    const sides = !places.length
      ? "You arranged it"
      : rivals.length
        ? `${summary.titles[mySeats[0]]} against ${this.sitters(rivals)}`
        : "At one screen";
    const ending = summary.winner ? `${summary.titles[summary.winner]} won` : "Drawn";
    const [ago, left] = [Date.now() / 1000 - since, deadline && deadline - Date.now() / 1000];
    const when = since > 0 && (ago < 60 ? "just now" : `${lengthOfTime(ago)} ago`);
    const tags = [
      tag(
        game.is_damaged
          ? "Damaged"
          : summary.over
            ? ending
            : yours
              ? "Your move"
              : players.some(({ invited }) => invited)
                ? "Invitation open"
                : places.length
                  ? "Their move"
                  : "Under way",
        yours,
      ),
      isOffered(game) && tag("Rematch offered", true),
      unread > 0 && tag(`${unread} new in chat`, true),
      left !== null && tag(left > 0 ? `${lengthOfTime(left)} left` : "Out of time", left <= 0),
    ];
    const about = game.is_damaged
      ? ["The table cannot read its entry. Open it to see what is left."]
      : [sides, summary.heading, when];
    const hide = () => {
      const back = isPocket
        ? "Only its address leads back to it."
        : "It comes back if the move changes hands.";
      if (!confirm(`Take this game off the list? ${back}`)) return;
      remember("hidden", { ...recall("hidden", {}), [id]: since });
      this.show();
    };
    const item = entry(game, "", about, tags);
    item.append(
      button("×", hide, {
        class: "quiet",
        "aria-label": `Remove this game of ${summary.title} from the list`,
      }),
    );
    return item;
  }
}

/** @param {Listed} game */
function isOffered({ players, places, rematch }) {
  return (
    !rematch &&
    places.length > 0 &&
    players.some(({ place, wants_rematch: wants }) => wants && !places.includes(place))
  );
}

/** @param {string} words */
function tag(words, isDue = false) {
  return h("span", { class: isDue ? "tag due" : "tag" }, words);
}

/**
 * @param {Listed} game
 * @param {string} hash
 * @param {(string | false)[]} about
 * @param {Child[]} tags
 */
function entry({ id, summary }, hash, about, tags) {
  const words = h(
    "span",
    {},
    h("b", {}, summary.title),
    h("small", {}, [summary.scenario, ...about].filter(Boolean).join(" · ")),
  );
  return h(
    "li",
    {},
    h("a", { href: address(`play/${id}`) + hash }, words, h("span", { class: "tags" }, tags)),
  );
}
