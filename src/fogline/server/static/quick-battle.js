// A generated battle on the new-game form: its table, its points, and a force to pick for either side.

import { api } from "./api.js";
import { numberFor } from "./controls.js";
import { button, fill, h, select } from "./dom.js";

const SEEDS = 1_000_000;
const POINT_STEPS = 8;

export class QuickBattle {
  seed = randomSeed();
  /** @type {number | undefined} */
  points;
  /** What the player has chosen, by seat. The rest is drawn. @type {NonNullable<BattleAsked["forces"]>} */
  picks = {};
  /** @type {Generated | undefined} */
  made;
  asked = 0;
  picture = h("img", { alt: "The table, with its terrain and objectives" });
  forces = h("div");
  element = h("section", { class: "quick-battle", "aria-label": "Quick battle" }, this.picture, this.forces);

  /**
   * @param {Game} game
   * @param {(file: Promise<string>) => unknown} changed is given each new scenario file, or why there is none
   */
  constructor(game, changed) {
    this.game = game;
    this.changed = changed;
  }

  /** @param {boolean} [redraw] false keeps the controls, one of which is under the player's finger */
  generate(redraw = true) {
    const [turn, { seed, points, picks }] = [++this.asked, this];
    const answer = api(`games/${this.game.id}/battles`, { body: { seed, points, forces: picks } });
    return this.changed(
      answer.then((/** @type {Generated} */ made) => {
        if (turn !== this.asked) return made.file;
        this.made = made;
        this.picture.src = `data:image/svg+xml,${encodeURIComponent(made.picture)}`;
        if (redraw) this.show(made);
        return made.file;
      }),
    );
  }

  /** @param {Generated} made */
  show(made) {
    const focused = document.activeElement?.id;
    const open = [...this.forces.querySelectorAll("details")].map((list) => list.open);
    const resized = (/** @type {string} */ points) => {
      this.points = Number(points);
      this.picks = this.armiesAlone(made);
      return this.generate();
    };
    const another = () => ((this.seed = randomSeed()), this.generate());
    const sizes = select(
      sizesOf(made).map((each) => [String(each), `${each} points`]),
      String(made.points),
      resized,
      { id: "battle-points", "aria-label": "Points a side" },
    );
    fill(
      this.forces,
      h("div", { class: "row between" }, button("Another battle", another, { id: "another-battle" }), sizes),
      this.game.seats.map((seat, number) =>
        this.force(made, seat, this.game.side_titles[number], open[number]),
      ),
    );
    if (focused) document.getElementById(focused)?.focus();
  }

  /**
   * So that neither side's list changes when something else is chosen.
   * @param {Generated} made
   */
  armiesAlone({ forces }) {
    return Object.fromEntries(Object.entries(forces).map(([seat, { army }]) => [seat, { army }]));
  }

  /**
   * @param {Generated} made
   * @param {string} seat
   * @param {string} title
   * @param {boolean | undefined} open
   */
  force(made, seat, title, open) {
    const { army, troops } = made.forces[seat];
    const units = { ...made.forces[seat].units };
    const [spent, listed] = [h("span"), h("small")];
    const sum = () => {
      const cost = troops.reduce((total, each) => total + each.points * (units[each.name] ?? 0), 0);
      spent.textContent = `${cost} of ${made.points} points`;
      spent.className = cost > made.points ? "warning" : "";
      const lines = troops.filter(({ name }) => units[name]);
      listed.textContent = lines.map((each) => `${units[each.name]}\u00a0×\u00a0${each.title}`).join(", ");
    };
    sum();
    const rows = troops.map((each) => {
      const help = [`${each.points} points`, each.about].filter(Boolean).join(" · ");
      return numberFor(each.title, help, [each.least, each.most], units[each.name] ?? 0, (count) => {
        units[each.name] = count;
        this.picks = { ...this.armiesAlone(made), ...this.picks, [seat]: { army, units } };
        sum();
        return this.generate(false);
      });
    });
    const rearmed = (/** @type {string} */ chosen) => {
      this.picks = { ...this.picks, [seat]: { army: chosen } };
      return this.generate();
    };
    const id = `army-${seat}`;
    return [
      h(
        "div",
        { class: "setting" },
        h("label", { for: id }, title),
        select(Object.entries(made.armies), army, rearmed, { id }),
      ),
      h("details", { open }, h("summary", {}, "Pick the units: ", spent, listed), rows),
    ];
  }
}

function randomSeed() {
  return Math.floor(Math.random() * SEEDS);
}

/**
 * Round numbers from the smallest battle to the largest.
 * @param {Generated} made
 */
function sizesOf({ least_points: least, most_points: most, points }) {
  const step = [5, 10, 25, 50, 100, 250].find((each) => most - least <= 2 * each * POINT_STEPS) ?? 500;
  const round = Array.from({ length: Math.floor(most / step) }, (_, n) => (n + 1) * step);
  return [...new Set([least, points, most, ...round])].filter((each) => each >= least).sort((a, b) => a - b);
}
