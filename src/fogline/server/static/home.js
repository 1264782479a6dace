// The home page: this browser's games, and a new one in one click.

import { allGames, api, bots } from "./api.js";
import { button, fileButton, fill, h, select, siteHeader } from "./dom.js";
import { forget, holdings, recall, remember, sitDown } from "./memory.js";
import { nameOf, seatOf } from "./names.js";

const MOST_GAMES_LISTED = 300;
const REFRESH_MS = 15000;

export async function showHome() {
  const [games, offered] = await Promise.all([allGames(), bots()]);
  const mine = h("section", { "aria-label": "My games" });
  let opponent = offered.find(({ name }) => name === recall("opponent", ""))?.name ?? "search";
  const strength = select(
    offered.map(({ name, label }) => [name, label]),
    opponent,
    (name) => remember("opponent", (opponent = name)),
  );
  const upload = fileButton("Open a saved record", ".json", async (file) =>
    sitDown(await api("records", { body: { file } }), true),
  );
  const refresh = () => listMyGames(mine, offered).catch(() => {});
  await refresh();
  document.body.replaceChildren(
    siteHeader(),
    h(
      "main",
      { class: "page" },
      h("h1", {}, "Wargames with a referee"),
      h(
        "p",
        { class: "lead" },
        "It enforces the rules, keeps each side's secrets and knows the odds of every roll.",
      ),
      mine,
      h(
        "div",
        { class: "row between" },
        h("h2", {}, "Start a game"),
        h("label", { class: "row" }, "Opponent", strength),
      ),
      h(
        "div",
        { class: "cards" },
        games.map((game) => gameCard(game, () => opponent)),
      ),
      h(
        "footer",
        { class: "row between" },
        h("p", { class: "dim" }, "Unofficial. The maps and art are our own."),
        upload,
      ),
    ),
  );
  setInterval(refresh, REFRESH_MS);
  addEventListener("pageshow", (event) => event.persisted && refresh());
}

/**
 * @param {Game} game
 * @param {() => string} opponent
 */
function gameCard(game, opponent) {
  const playAs = (/** @type {string} */ mine) => async () => {
    const seats = Object.fromEntries(game.seats.map((seat) => [seat, seat === mine ? "human" : opponent()]));
    await sitDown(await api("matches", { body: { game: game.id, seats } }));
  };
  const sides = game.seats.map((seat, n) =>
    button(`Play ${game.first_sides[n]}`, playAs(seat), { class: "primary" }),
  );
  return h(
    "article",
    { class: "card", "data-game": game.id },
    h("img", { src: `/api/games/${game.id}/picture`, alt: "" }),
    h("h3", {}, game.title),
    h("p", { class: "dim" }, `${game.designer} · about ${game.scenarios[0].minutes} minutes`),
    h(
      "p",
      { class: "blurb" },
      game.blurb,
      game.scenarios[0].handicap && h("small", {}, `Handicap: ${game.scenarios[0].handicap}`),
    ),
    h("div", { class: "row sides" }, sides),
    h(
      "div",
      { class: "row links" },
      h("a", { href: `/new/${game.id}` }, "Friends and options"),
      game.has_quick_battles && h("a", { href: `/new/${game.id}?quick` }, "Quick battle"),
      h("a", { href: `/rules/${game.id}` }, "Rules"),
      h("a", { href: `/odds?game=${game.id}` }, "Odds"),
    ),
  );
}

/**
 * @param {HTMLElement} section
 * @param {Bot[]} offered
 */
async function listMyGames(section, offered) {
  const held = Object.entries(holdings()).sort(([, a], [, b]) => b.opened - a.opened);
  const matches = held
    .slice(0, MOST_GAMES_LISTED)
    .map(([id, { tokens }]) => ({ id, tokens: Object.values(tokens) }));
  /** @type {Listed[]} */
  const listed = matches.length ? await api("my-matches", { body: { matches } }) : [];
  const due = listed.filter(({ yours }) => yours).length;
  document.title = due ? `(${due}) fogline` : "fogline";
  if (section.dataset.shown === JSON.stringify(listed)) return;
  section.dataset.shown = JSON.stringify(listed);
  const running = listed
    .filter(({ summary }) => !summary.over)
    .sort((a, b) => Number(b.yours) - Number(a.yours));
  const finished = listed.filter(({ summary }) => summary.over);
  const list = (/** @type {Listed[]} */ games) =>
    h(
      "ul",
      { class: "my-games" },
      games.map((game) => myGame(game, offered)),
    );
  fill(
    section,
    listed.length > 0 && [h("h2", {}, "My games"), list(running)],
    finished.length > 0 &&
      h("details", {}, h("summary", {}, `Finished games (${finished.length})`), list(finished)),
  );
}

/**
 * @param {Listed} listed
 * @param {Bot[]} offered
 */
function myGame({ id, summary, places, yours, players, is_damaged: damaged }, offered) {
  const mySeats = places.map(seatOf);
  const rivals = players
    .filter(({ place }) => !mySeats.includes(seatOf(place)))
    .map((rival) => nameOf(rival, offered));
  const sides = rivals.length
    ? `${summary.titles[mySeats[0]]} against ${rivals.join(" and ")}`
    : "At one screen";
  const ending = summary.winner ? `${summary.titles[summary.winner]} won` : "Drawn";
  const status = h(
    "span",
    { class: yours ? "tag due" : "tag" },
    damaged ? "Damaged" : summary.over ? ending : yours ? "Your move" : "Waiting",
  );
  const about = h(
    "small",
    {},
    damaged
      ? "The table cannot read its entry. Open it to see what is left."
      : [summary.scenario, sides, summary.heading].join(" · "),
  );
  const drop = () => {
    if (!confirm("Remove this game from the list? Without its link you cannot return to your seat.")) return;
    forget(id);
    item.remove();
  };
  const remover = button("×", drop, {
    class: "quiet",
    "aria-label": `Remove this game of ${summary.title} from the list`,
  });
  const item = h(
    "li",
    {},
    h("a", { href: `/play/${id}` }, h("span", {}, h("b", {}, summary.title), about), status),
    remover,
  );
  return item;
}
