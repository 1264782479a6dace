// A server's service worker. It shows the notices that come by Web Push, and opens their games.
// @ts-nocheck: the page's types have no service workers.

addEventListener("install", () => skipWaiting());

addEventListener("push", (event) => {
  const { match, title, text } = event.data.json();
  const manner = { body: text, tag: match, renotify: true, icon: "/static/icon-192.png" };
  event.waitUntil(registration.showNotification(title, manner));
});

addEventListener("notificationclick", (event) => {
  const path = `/play/${encodeURIComponent(event.notification.tag)}`;
  const open = async () => {
    const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
    await (tabs.find(({ url }) => new URL(url).pathname === path)?.focus() ?? clients.openWindow(path));
  };
  event.notification.close();
  event.waitUntil(open());
});
