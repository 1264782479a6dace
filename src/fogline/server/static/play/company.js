// The other people: who they are, their invitations, the chat, and word that it is my move.

import { button, dialog, fill, h, toast } from "../dom.js";
import { holdingOf } from "../memory.js";
import { nameOf, placeTitle, seatOf } from "../names.js";

/** @import { TablePage } from "./page.js" */

const LOST = "The connection is lost. Trying again…";
const BUSY = "The table is busy, so the bot is taking longer than usual. It plays at its full strength.";
const HOSTING =
  "To play over the internet, put the table behind a reverse proxy as docs/hosting.md describes.";

export class CompanyPanel {
  /** @type {Company | null} */
  latest = null;
  online = true;
  read = 0;
  toldOfDelay = false;
  lines = h("div", { class: "lines", role: "log", "aria-label": "Chat", tabindex: 0 });
  summary = h("summary", {}, "Chat");
  typed = h("input", { maxlength: 1000, autocomplete: "off", "aria-label": "Say something" });
  chat = h(
    "details",
    { class: "chat", ontoggle: () => this.showChat() },
    this.summary,
    this.lines,
    h(
      "form",
      { class: "row", onsubmit: (event) => (event.preventDefault(), this.send()) },
      this.typed,
      h("button", {}, "Send"),
    ),
  );

  /** @param {TablePage} page */
  constructor(page) {
    this.page = page;
    page.screen.chat.append(this.chat);
    page.screen.sheet.opened = () => this.showChat();
  }

  async refresh() {
    const { connection } = this.page;
    const company = await connection.ask("/company");
    if (connection !== this.page.connection) return;
    this.latest = company;
    if (company.is_delayed && !this.toldOfDelay && this.page.screen.sheet.isPhone) toast(BUSY);
    this.toldOfDelay ||= company.is_delayed;
    this.showNotices();
    this.showChat();
    this.page.showScores();
  }

  /**
   * @param {string} name of a standing order
   * @param {boolean} on
   */
  async giveOrder(name, on) {
    const others = (this.latest?.orders ?? []).filter((each) => each !== name);
    this.latest = await this.page.connection.ask("/orders", { orders: on ? [...others, name] : others });
  }

  /** The people who play from another browser. */
  get friends() {
    return (
      this.latest?.players.filter(
        ({ place, person, invited }) => (person || invited) && !this.page.seats.has(place),
      ) ?? []
    );
  }

  names() {
    const { seats, offered, atOneScreen } = this.page;
    /** @type {Record<string, string>} */
    const names = {};
    for (const player of this.latest?.players ?? []) {
      const name =
        seats.has(player.place) && !player.bot ? (atOneScreen ? "" : "you") : nameOf(player, offered);
      names[seatOf(player.place)] = [names[seatOf(player.place)], name].filter(Boolean).join(", ");
    }
    return names;
  }

  /** @param {boolean} online */
  showOnline(online) {
    if (online === this.online) return;
    this.online = online;
    this.showNotices();
    if (this.page.screen.sheet.isPhone) toast(online ? "The connection is back." : LOST);
    if (online) this.page.inTurn("reconnect", () => this.page.catchUp("silently"));
  }

  showNotices() {
    const { page, latest } = this;
    const me = latest?.players.find(({ place }) => place === latest.place);
    const notices = [
      !this.online && LOST,
      latest?.is_delayed && BUSY,
      ...(latest?.damage ?? []),
      latest &&
        latest.begun.length > 0 && [
          "Your move is waiting for its dice. ",
          button("Roll for it", () => page.play(latest.begun)),
        ],
      !latest?.place && "You are watching, and see only what both sides know.",
      latest?.from_record &&
        this.friends.length > 0 &&
        "This game goes on from a record, whose secrets its maker may have seen.",
      me?.bot &&
        !page.view.over && [
          "A bot is playing for you. ",
          button("Take my seat back", () => page.connection.ask("/handover", { bot: null })),
        ],
      this.openInvitations().length > 0 && [
        "Your friend has not joined yet. ",
        button("Show the invitation", () => this.remindOfInvitations()),
      ],
    ];
    fill(
      page.screen.notices,
      notices.map((notice) => notice && h("p", {}, notice)),
    );
    if (!this.openInvitations().length)
      /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.invitation"))?.close();
  }

  showChat() {
    const { latest, page } = this;
    if (!latest) return;
    const speaker = (/** @type {string | null} */ place) =>
      place
        ? latest.players.find((player) => player.place === place)?.name || placeTitle(place, page.view.titles)
        : "The table";
    this.chat.hidden = !latest.place || (!this.friends.length && !latest.chat.length);
    fill(
      this.lines,
      latest.chat.map(({ place, text }) =>
        h("p", {}, h("b", {}, `${speaker(place)}: `), withInvitation(text)),
      ),
    );
    this.lines.scrollTop = this.lines.scrollHeight;
    if (page.view.over && latest.chat.length > this.read) this.chat.open = true;
    const { sheet } = page.screen;
    if (sheet.isPhone) this.chat.open = true;
    if (this.chat.open && sheet.shows("chat")) this.read = latest.chat.length;
    const unread = latest.chat.length - this.read;
    sheet.tabs.get("chat")?.toggleAttribute("hidden", this.chat.hidden);
    sheet.flag("chat", unread > 0);
    fill(this.summary, "Chat ", unread > 0 && h("span", { class: "tag due" }, `${unread} new`));
  }

  async send() {
    const text = this.typed.value;
    if (!text.trim()) return;
    this.typed.value = "";
    await this.page.connection.ask("/chat", { text }).catch((error) => {
      this.typed.value ||= text;
      throw error;
    });
  }

  openInvitations() {
    const open = (this.latest?.players ?? []).filter(({ invited }) => invited).map(({ place }) => place);
    return Object.entries(holdingOf(this.page.match).invitations).filter(([place]) => open.includes(place));
  }

  remindOfInvitations() {
    const invitations = this.openInvitations();
    if (!invitations.length) return;
    dialog(
      "Invite a friend",
      h(
        "p",
        {},
        "Send this link. It can be claimed once, so nobody else, you included, can read your friend's secrets.",
      ),
      invitations.map(([place, url]) =>
        linkToCopy(`Invitation for ${placeTitle(place, this.page.view.titles)}`, url),
      ),
      reachOf(invitations[0][1]),
      noticeButton(),
    ).classList.add("invitation");
  }

  announceTurn() {
    if (document.hasFocus() || !this.friends.length || window.Notification?.permission !== "granted") return;
    notify(`Your move in ${this.page.game.title}`, this.page.match);
  }
}

/**
 * False where it cannot be shown: some phones allow notices only from installed apps.
 * @param {string} title
 * @param {string} tag
 */
function notify(title, tag) {
  try {
    new Notification(title, { tag, icon: "/static/icon.svg" }).onclick = () => window.focus();
    return true;
  } catch {
    return false;
  }
}

/**
 * Says where a link will not work.
 * @param {string} url
 */
export function reachOf(url) {
  const { hostname, protocol } = new URL(url);
  const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(hostname);
  const reach = local
    ? "This link works only on this machine. For phones and laptops nearby, start the table with `fogline serve --share`."
    : protocol === "http:" && "This link works on your local network.";
  return reach && h("p", { class: local ? "warning" : "dim" }, `${reach} ${HOSTING}`);
}

/**
 * Chat is plain text, but an invitation at its end becomes a link, always to this table.
 * @param {string} text
 */
function withInvitation(text) {
  const [, words, path] = text.match(/^(.*?)https?:\/\/[^/\s]+(\/play\/[\w-]+#invite=[\w-]+)$/) ?? [];
  return path ? [words, h("a", { href: path }, "Open the invitation")] : text;
}

/**
 * @param {string} label
 * @param {string} url
 */
export function linkToCopy(label, url) {
  const field = h("input", {
    readonly: true,
    value: url,
    "aria-label": label,
    onfocus: (event) => event.target.select(),
  });
  const copy = async () => {
    field.select();
    const copied = navigator.clipboard
      ? await navigator.clipboard.writeText(url).then(
          () => true,
          () => false,
        )
      : document.execCommand("copy"); // the only way on a plain-HTTP network address
    toast(
      copied ? "The link is copied." : "The browser would not copy it. It is selected, so copy it by hand.",
    );
  };
  return h(
    "div",
    { class: "link" },
    h("div", { class: "kicker" }, label),
    h("div", { class: "row" }, field, button("Copy", copy)),
  );
}

export function noticeButton() {
  const ask = async () =>
    toast(
      (await Notification.requestPermission()) === "granted" && notify("Notices are on", "trial")
        ? "You will get a notice while this page is open."
        : "This browser shows no notices here. The tab's title will tell you instead.",
    );
  return window.Notification?.permission === "default" && button("Tell me when it is my move", ask);
}
