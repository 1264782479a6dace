// The other people: who they are, their invitations, and the chat.

import { noticeSwitch } from "../club/push.js";
import { button, dialog, fill, h, toast } from "../dom.js";
import { linkToCopy, reachOf } from "../links.js";
import { hold, holdingOf } from "../memory.js";
import { lengthOfTime, nameOf, placeTitle, seatOf } from "../names.js";
import { Callout } from "./callout.js";
import { showRematch } from "./ending.js";

/** @import { TablePage } from "./page.js" */

const LOST = "The connection is lost. Trying again…";
const BUSY = "The table is busy, so the bot is taking longer than usual. It plays at its full strength.";

export class CompanyPanel {
  /** @type {Company | null} */
  latest = null;
  online = true;
  read = 0;
  /** When the time for the move runs out, by this device's clock. @type {number | null} */
  deadline = null;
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
    this.callout = new Callout(page);
    page.screen.chat.append(this.chat);
    page.screen.sheet.opened = () => this.showChat();
  }

  async refresh() {
    const { connection } = this.page;
    const company = await connection.ask("/company");
    if (connection !== this.page.connection) return;
    const [before, isSameSeat] = [this.latest, this.latest?.place === company.place];
    this.latest = company;
    this.read = Math.max(isSameSeat ? this.read : 0, company.chat_read);
    this.deadline = company.seconds_left === null ? null : Date.now() + 1000 * company.seconds_left;
    const line = company.chat.at(-1);
    if (
      before &&
      isSameSeat &&
      company.chat.length > Math.max(before.chat.length, this.read) &&
      !this.isChatInSight
    )
      toast(`${this.speaker(line.place)}: ${line.text.slice(0, 140)}`);
    showRematch(this.page, Boolean(before && !before.rematch));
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
    const left = this.deadline && (this.deadline - Date.now()) / 1000;
    this.callout.show();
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
      left !== null &&
        (left > 0
          ? `There is ${lengthOfTime(left)} left for this move.`.replace(/is (?=\d)/, "are ")
          : "The time for this move has run out."),
      ...(page.view.over
        ? []
        : (latest?.players ?? []).filter(({ place, bot }) => bot && page.seats.has(place))
      ).map(({ place }) => [
        `A bot is playing for ${page.atOneScreen ? placeTitle(place, page.view.titles) : "you"}. `,
        button("Take my seat back", () => page.seats.get(place)?.ask("/handover", { bot: null })),
      ]),
      this.openInvitations().length > 0 &&
        !page.view.over && [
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

  /** @param {string | null} place */
  speaker(place) {
    if (!place) return "The table";
    return (
      this.latest?.players.find((player) => player.place === place)?.name ||
      placeTitle(place, this.page.view.titles)
    );
  }

  get isChatInSight() {
    return this.chat.open && this.page.screen.sheet.shows("chat");
  }

  showChat() {
    const { latest, page } = this;
    if (!latest) return;
    this.chat.hidden = !latest.place || (!this.friends.length && !latest.chat.length);
    fill(
      this.lines,
      latest.chat.map(({ place, text }) =>
        h("p", {}, h("b", {}, `${this.speaker(place)}: `), withInvitation(text)),
      ),
    );
    this.lines.scrollTop = this.lines.scrollHeight;
    if (page.view.over && latest.chat.length > this.read) this.chat.open = true;
    const { sheet } = page.screen;
    if (sheet.isPhone) this.chat.open = true;
    if (this.isChatInSight && !document.hidden && this.read < latest.chat.length) {
      this.read = latest.chat.length;
      page.connection.ask("/read", { lines: this.read }).catch(() => {});
    }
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

  /** The places that wait for someone whom this player is to invite. */
  openInvitations() {
    const { invitations } = holdingOf(this.page.match);
    return (this.latest?.players ?? []).filter(
      ({ place, invited }) => invited && (this.latest?.is_organiser || place in invitations),
    );
  }

  async remindOfInvitations() {
    const { match, connection, view } = this.page;
    const places = this.openInvitations().map(({ place }) => place);
    if (!places.length || view.over) return;
    const { invitations } = holdingOf(match);
    const linkFor = (/** @type {string} */ place) => {
      const label = `Invitation for ${placeTitle(place, view.titles)}`;
      const renew = async () => {
        const { url } = await connection.ask("/invitations", { place });
        hold(match, { invitations: { ...holdingOf(match).invitations, [place]: url } });
        fill(spot, linkToCopy(label, url), reachOf(url));
      };
      const lost = [
        h("p", { class: "dim" }, `${label}: it was made on another device. A new link ends the old one.`),
        button("Make a new link", renew),
      ];
      const spot = h("div", {}, invitations[place] ? linkToCopy(label, invitations[place]) : lost);
      return spot;
    };
    dialog(
      "Invite a friend",
      h(
        "p",
        {},
        "Send this link. It can be claimed once, so nobody else, you included, can read your friend's secrets.",
      ),
      this.latest?.is_challenge &&
        h("p", {}, "The game is also an open challenge on this table's home page."),
      places.map(linkFor),
      invitations[places[0]] && reachOf(invitations[places[0]]),
      noticeSwitch(),
    ).classList.add("invitation");
  }
}

/**
 * Chat is plain text, but an invitation at its end becomes a link, always to this table.
 * @param {string} text
 */
function withInvitation(text) {
  const [, words, path] = text.match(/^(.*?)https?:\/\/[^/\s]+(\/play\/[\w-]+#invite=[\w-]+)$/) ?? [];
  return path ? [words, h("a", { href: path }, "Open the invitation")] : text;
}
