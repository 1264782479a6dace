// Fetches scenes that are drawn for this screen and this zoom, and decides where the camera stands for them.

import { detailAt } from "./camera.js";

/** @import { TablePage } from "./page.js" */

const SETTLE_MS = 140;
const MOST_FITTINGS = 3;

/** @typedef {"hold" | "interest" | ((scene: Scene) => Box | null)} Framing */

export class Painter {
  /** @type {Drawn | null} */
  drawn = null;
  /** What the scene on show was asked for by. @type {Record<string, string>} */
  query = {};
  drawnFor = "";
  timer = 0;

  /** @param {TablePage} page */
  constructor(page) {
    this.page = page;
    this.camera = page.screen.board.camera;
    this.camera.moved = () => {
      page.screen.board.element.classList.add("stale");
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.settled(), SETTLE_MS);
    };
  }

  /** Whether the scene on show was drawn for another size or zoom. */
  get stale() {
    return Boolean(this.drawn) && JSON.stringify(this.screenAt(this.camera.zoom)) !== this.drawnFor;
  }

  settled() {
    const { page } = this;
    page.screen.board.signposts.update();
    if (this.stale && !page.hand.pressing && !this.camera.glide) page.refit();
    page.screen.board.element.classList.remove("stale");
  }

  /** @param {number} zoom */
  screenAt(zoom) {
    const sizes = [...this.camera.size, this.page.screen.dock.element.clientWidth];
    const [width, height, tray] = sizes.map((pixels) => String(Math.max(100, Math.floor(pixels))));
    return { width, height, tray, zoom: detailAt(zoom).toFixed(3) };
  }

  /**
   * @param {Record<string, string>} query
   * @param {number} [zoom]
   */
  fetch(query, zoom = this.camera.zoom) {
    const { connection, screen } = this.page;
    return connection.scene({ ...query, ...this.screenAt(zoom), ground: screen.board.groundKey });
  }

  /**
   * A scene says how much room its tray needs and what to look at, so it may have to be asked for again.
   * @param {Record<string, string>} query
   * @param {Framing} framing
   */
  async fitted(query, framing) {
    const { camera, page } = this;
    let zoom = camera.zoom;
    for (let tries = 1; ; tries++) {
      const asked = JSON.stringify(this.screenAt(zoom));
      const drawn = await this.fetch(query, zoom);
      page.screen.dock.reserve(drawn.scene);
      const held = framing === "hold" || page.hand.pressing;
      const interest = held ? null : framing === "interest" ? drawn.scene.interest : framing(drawn.scene);
      const shot = camera.shotOf(drawn.scene, interest, typeof framing === "function");
      zoom = shot.zoom;
      if (asked !== JSON.stringify(this.screenAt(zoom)) && tries < MOST_FITTINGS) continue;
      [this.drawn, this.query, this.drawnFor] = [drawn, query, asked];
      return { drawn, shot };
    }
  }
}
