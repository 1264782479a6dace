// Notices by Web Push, which reach a player whose page is closed.

import { api } from "../api.js";
import { switchFor } from "../controls.js";
import { h, toast } from "../dom.js";
import { recall, remember } from "../memory.js";

/** Why this browser cannot have them, if it cannot. */
function hindrance() {
  if (!isSecureContext) return "Notices need an address that starts with https, and this table's does not.";
  if (!("PushManager" in window && "serviceWorker" in navigator))
    return "This browser takes no notices. On an iPhone, add this page to the home screen and open it from there.";
  return Notification.permission === "denied"
    ? "This browser has been told to refuse this table's notices."
    : "";
}

async function pushManager() {
  await navigator.serviceWorker.register("/notices.js");
  return (await navigator.serviceWorker.ready).pushManager;
}

async function subscribe() {
  const applicationServerKey = (await api("push")).key;
  const manager = await pushManager();
  const ask = () => manager.subscribe({ userVisibleOnly: true, applicationServerKey });
  // One that was made for another key of the server's stands in the way.
  const { endpoint, keys } = (
    await ask().catch(async () => (await (await manager.getSubscription())?.unsubscribe(), ask()))
  ).toJSON();
  await api("me/push", { body: { endpoint, keys } });
}

async function unsubscribe() {
  const subscription = await (await pushManager()).getSubscription();
  if (subscription) await api("me/push", { body: { endpoint: subscription.endpoint } });
  await subscription?.unsubscribe();
}

/** A browser may change its subscription without a word, and a new key has none. */
export async function renewNotices() {
  if (recall("push", false) && !hindrance() && Notification.permission === "granted")
    await subscribe().catch(() => {});
}

export function noticeSwitch() {
  if (hindrance())
    return h("p", { class: "dim" }, `${hindrance()} The tab's title tells you when it is your move.`);
  const turn = async (/** @type {boolean} */ on) => {
    try {
      if (on && (await Notification.requestPermission()) !== "granted")
        throw new Error("The browser did not allow it.");
      await (on ? subscribe() : unsubscribe());
      remember("push", on);
      toast(on ? "Notices are on, on this device." : "Notices are off.");
    } catch (error) {
      /** @type {HTMLInputElement} */ (setting.querySelector("input")).checked = !on;
      toast(
        `Notices could not be turned ${on ? "on" : "off"}. ${error instanceof Error ? error.message : ""}`,
      );
    }
  };
  const setting = switchFor(
    "Call me back",
    "A notice of my move, a chat line, an offer and the end.",
    recall("push", false),
    turn,
  );
  return setting;
}
