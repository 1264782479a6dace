// Shows the page that the address names.

import { canReplace, go, here, isPocket } from "./addresses.js";
import { ignoreSecondClicks } from "./clicks.js";
import { h, messageOf, siteHeader } from "./dom.js";

async function showPage() {
  const [section, name = ""] = here();
  if (isPocket && section !== "rules") (await import("./pocket.js")).start();
  if (section === "play") return (await import("./play/page.js")).showTable(name);
  if (section === "new") return (await import("./new-game.js")).showNewGame(name);
  if (section === "rules") return (await import("./manual.js")).showManual(name);
  if (section === "odds") return (await import("./calculator.js")).showCalculator();
  if (section === "companion") return (await import("./companion/page.js")).showCompanion(name);
  if (section === "workshop") return (await import("./workshop/page.js")).showWorkshop(name);
  return (await import("./home.js")).showHome();
}

/** @param {unknown} error */
function explain(error) {
  document.body.className = "";
  const explanation = [h("h1", {}, "This page cannot be shown"), h("p", { role: "alert" }, messageOf(error))];
  const again = h("button", { onclick: () => location.reload() }, "Try again");
  document.body.replaceChildren(siteHeader(), h("main", { class: "page narrow" }, explanation, again));
}

addEventListener("replaced", () => {
  const shown = here().join();
  addEventListener("popstate", () => here().join() === shown || location.reload());
  document.body.replaceChildren(h("p", { class: "page dim" }, "Loading…"));
  scrollTo(0, 0);
  showPage().catch(explain);
});
addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a[href^='./']:not([target])");
  if (!link || !canReplace() || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(String(link.getAttribute("href")));
});
ignoreSecondClicks();
showPage().catch(explain);
