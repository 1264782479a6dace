// Shows the page that the address names.

import { ignoreSecondClicks } from "./clicks.js";
import { h, messageOf, siteHeader } from "./dom.js";

async function show() {
  const [, section, name = ""] = location.pathname.split("/").map(decodeURIComponent);
  if (section === "play") return (await import("./play/page.js")).showTable(name);
  if (section === "new") return (await import("./new-game.js")).showNewGame(name);
  if (section === "rules") return (await import("./manual.js")).showManual(name);
  if (section === "odds") return (await import("./calculator.js")).showCalculator();
  return (await import("./home.js")).showHome();
}

ignoreSecondClicks();
show().catch((error) => {
  document.body.className = "";
  const explanation = [h("h1", {}, "This page cannot be shown"), h("p", { role: "alert" }, messageOf(error))];
  document.body.replaceChildren(siteHeader(), h("main", { class: "page narrow" }, explanation));
});
