// The home page: this browser's games, and a new one in one click.

import { address, isPocket, mayBeReplaced } from "./addresses.js";
import { allGames, api, bots, pictureOf } from "./api.js";
import { adoptKeyInAddress, showKey } from "./club/key.js";
import { noticeSwitch, renewNotices } from "./club/push.js";
import { button, dialog, fileButton, h, reporting, select, siteHeader } from "./dom.js";
import { GameLists } from "./game-lists.js";
import { recall, remember, sitDown } from "./memory.js";

const REFRESH_MS = 15000;

export async function showHome() {
  const [games, offered] = await Promise.all([allGames(), bots()]);
  const [lists, leaving] = [new GameLists(offered), mayBeReplaced()];
  let opponent = offered.find(({ name }) => name === recall("opponent", ""))?.name ?? "search";
  const strength = select(
    offered.map(({ name, label }) => [name, label]),
    opponent,
    (name) => remember("opponent", (opponent = name)),
  );
  const upload = fileButton("Open a saved record", ".json", async (file) =>
    sitDown(await api("records", { body: { file } }), true),
  );
  const refresh = () => lists.refresh().catch(() => {});
  if (!isPocket) await refresh();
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
      lists.element,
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
        h(
          "div",
          { class: "row" },
          upload,
          !isPocket && [
            button("My key", showKey),
            button("Notices", () => dialog("Notices", noticeSwitch())),
          ],
        ),
      ),
      isPocket && pocketNote(),
    ),
  );
  const timer = setInterval(refresh, REFRESH_MS);
  leaving.addEventListener("abort", () => clearInterval(timer));
  addEventListener("pageshow", (event) => event.persisted && refresh(), { signal: leaving });
  if (isPocket) return refresh();
  const takeKey = reporting(
    async () => location.hash.startsWith("#key=") && (await adoptKeyInAddress(), refresh()),
  );
  addEventListener("hashchange", takeKey);
  await takeKey();
  return renewNotices();
}

function pocketNote() {
  const offline = h(
    "span",
    {},
    navigator.serviceWorker ? "" : " Served without https, it needs the network each time.",
  );
  navigator.serviceWorker?.ready.then(() =>
    offline.append(" It now works with no network, and can be added to your home screen."),
  );
  return h(
    "p",
    { class: "dim" },
    "This is the pocket edition. Your games are kept in this browser alone, so download the record of any that you treasure. Play with a distant friend needs a server.",
    offline,
  );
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
    h("img", { src: pictureOf(game.id), alt: "" }),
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
      h("a", { href: address(`new/${game.id}`) }, isPocket ? "Options" : "Friends and options"),
      game.has_quick_battles && h("a", { href: address(`new/${game.id}`, "quick") }, "Quick battle"),
      h("a", { href: address(`rules/${game.id}`) }, "Rules"),
      game.has_companion
        ? h("a", { href: address(`companion/${game.id}`) }, "Companion")
        : h("a", { href: address("odds", `game=${game.id}`) }, "Odds"),
    ),
  );
}
