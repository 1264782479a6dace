// Which part of the board is in sight.

const MOST_ZOOM = 8;
const SMALL_BOARD_PX = 620;
const GLIDE_MS = 350;

export class Camera {
  /** @type {Box} */
  box = [0, 0, 1, 1];
  /** @type {Point} */
  centre = [0.5, 0.5];
  zoom = 1;
  /** The player has taken the camera, so it moves by itself only to what is out of sight. */
  steered = false;
  interest = "";
  glide = 0;

  /**
   * @param {HTMLElement} frame
   * @param {SVGSVGElement[]} layers
   */
  constructor(frame, layers) {
    this.frame = frame;
    this.layers = layers;
    new ResizeObserver(() => this.apply()).observe(frame);
  }

  /** Pixels to a unit of the board. */
  get scale() {
    const { clientWidth, clientHeight } = this.frame;
    return (Math.min(clientWidth / this.box[2], clientHeight / this.box[3]) || 1) * this.zoom;
  }

  /** @returns {Box} */
  get inSight() {
    const [width, height] = [this.frame.clientWidth / this.scale, this.frame.clientHeight / this.scale];
    return [this.centre[0] - width / 2, this.centre[1] - height / 2, width, height];
  }

  /**
   * @param {Point} onScreen
   * @returns {Point}
   */
  toBoard([x, y]) {
    const [frame, [left, top]] = [this.frame.getBoundingClientRect(), this.inSight];
    return [left + (x - frame.left) / this.scale, top + (y - frame.top) / this.scale];
  }

  /**
   * @param {Scene} scene
   * @param {boolean} smoothly
   */
  frameScene({ box, interest }, smoothly) {
    if (String(box) !== String(this.box)) {
      this.box = box;
      this.showAll();
    }
    if (String(interest) === this.interest) return;
    this.interest = String(interest);
    const small = Math.min(this.frame.clientWidth, 1.6 * this.frame.clientHeight) < SMALL_BOARD_PX;
    if (small && !this.steered)
      this.moveTo(middle(interest ?? box), this.zoomToFit(interest ?? box), smoothly);
    else if (interest && !this.sees(middle(interest))) this.moveTo(middle(interest), this.zoom, smoothly);
  }

  /** @param {Box} part */
  zoomToFit([, , width, height]) {
    const fit = Math.min(this.frame.clientWidth / width, this.frame.clientHeight / height);
    return Math.max(1, Math.min(3.5, (fit * this.zoom) / this.scale));
  }

  /** @param {Point} point */
  sees([x, y]) {
    const [left, top, width, height] = this.inSight;
    return x > left && x < left + width && y > top && y < top + height;
  }

  showAll() {
    this.steered = false;
    this.moveTo(middle(this.box), 1, false);
  }

  /** @param {Point} pixels */
  pan([dx, dy]) {
    this.steered = true;
    this.moveTo([this.centre[0] - dx / this.scale, this.centre[1] - dy / this.scale], this.zoom, false);
  }

  /**
   * @param {number} factor
   * @param {Point} [onScreen] the point that stays where it is
   */
  zoomBy(factor, onScreen) {
    const zoom = Math.max(1, Math.min(MOST_ZOOM, this.zoom * factor));
    const [x, y] = onScreen ? this.toBoard(onScreen) : this.centre;
    const kept = this.zoom / zoom;
    this.steered = true;
    this.moveTo([x + (this.centre[0] - x) * kept, y + (this.centre[1] - y) * kept], zoom, false);
  }

  /**
   * @param {Point} centre
   * @param {number} zoom
   * @param {boolean} smoothly
   */
  moveTo([x, y], zoom, smoothly) {
    cancelAnimationFrame(this.glide);
    const [[fromX, fromY], fromZoom, began] = [this.centre, this.zoom, performance.now()];
    const advance = () => {
      const left = smoothly ? Math.max(0, 1 - (performance.now() - began) / GLIDE_MS) ** 2 : 0;
      this.centre = [x + (fromX - x) * left, y + (fromY - y) * left];
      this.zoom = zoom + (fromZoom - zoom) * left;
      this.apply();
      if (left) this.glide = requestAnimationFrame(advance);
    };
    advance();
  }

  apply() {
    const [, , ...seen] = this.inSight;
    const [left, top, ...size] = this.box;
    const held = [left, top].map((start, axis) => {
      const slack = Math.max(0, (size[axis] - seen[axis]) / 2) + (this.steered ? seen[axis] / 5 : 0);
      const mid = start + size[axis] / 2;
      return Math.max(mid - slack, Math.min(mid + slack, this.centre[axis]));
    });
    this.centre = [held[0], held[1]];
    if (this.frame.clientWidth)
      for (const layer of this.layers) layer.setAttribute("viewBox", this.inSight.join(" "));
  }
}

/**
 * @param {Box} box
 * @returns {Point}
 */
function middle([left, top, width, height]) {
  return [left + width / 2, top + height / 2];
}
