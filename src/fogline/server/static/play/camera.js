// Which part of the board is in sight.

const MOST_ZOOM = 8;
const SMALL_BOARD_PX = 620;
const GLIDE_MS = 350;
const STEPS_TO_DOUBLE = 4;
const WORTH_ZOOMING = 1.5;

/**
 * The zoom that a scene is drawn for. It is rounded down, so that text is never smaller than was meant.
 * @param {number} zoom
 */
export function detailAt(zoom) {
  return 2 ** (Math.floor(STEPS_TO_DOUBLE * Math.log2(zoom) + 1e-6) / STEPS_TO_DOUBLE);
}

export class Camera {
  /** @type {Box} */
  box = [0, 0, 1, 1];
  /** @type {Point} */
  centre = [0.5, 0.5];
  zoom = 1;
  /** The player has taken the camera, so it keeps his zoom and moves only to what is out of sight. */
  steered = false;
  glide = 0;
  /** Hears of every change of place, zoom or size. */
  moved = () => {};

  /**
   * @param {HTMLElement} frame
   * @param {SVGSVGElement[]} layers
   */
  constructor(frame, layers) {
    this.frame = frame;
    this.layers = layers;
    new ResizeObserver(() => this.apply()).observe(frame);
  }

  /** @returns {Point} */
  get size() {
    const { width, height } = this.frame.getBoundingClientRect();
    return [width || 1, height || 1];
  }

  /** Pixels to a unit of the board. */
  get scale() {
    return this.scaleToFit(this.box) * this.zoom;
  }

  /** @returns {Box} */
  get inSight() {
    const [width, height] = this.size.map((pixels) => pixels / this.scale);
    return [this.centre[0] - width / 2, this.centre[1] - height / 2, width, height];
  }

  /** @param {Box} part */
  scaleToFit([, , width, height]) {
    const [across, down] = this.size;
    return Math.min(across / width, down / height);
  }

  /**
   * @param {Point} onScreen
   * @returns {Point}
   */
  toBoard([x, y]) {
    const [frame, [left, top], { scale }] = [this.frame.getBoundingClientRect(), this.inSight, this];
    return [left + (x - frame.left) / scale, top + (y - frame.top) / scale];
  }

  /**
   * Where to stand for a scene. The camera stays where it is unless the interest is out of sight or tiny.
   * @param {Scene} scene
   * @param {Box | null} interest
   * @param {boolean} [whole] shows all of the interest, however far out that takes it
   * @returns {Shot}
   */
  shotOf({ box, scales: [least, most] }, interest, whole = false) {
    const same = String(box) === String(this.box);
    const here = same ? { centre: this.centre, zoom: this.zoom } : { centre: middle(box), zoom: 1 };
    if (!interest) return here;
    const small = this.size[0] < SMALL_BOARD_PX;
    const scale = Math.max(whole ? 0 : least, Math.min(most, this.scaleToFit(interest)));
    const fitting = Math.max(1, Math.min(MOST_ZOOM, scale / this.scaleToFit(box)));
    const free = small && !(same && this.steered);
    const tiny = free && !whole && (fitting > WORTH_ZOOMING * here.zoom || this.scale < least * 0.99);
    if (same && !tiny && this.seesMostOf(interest, free || whole)) return here;
    return {
      centre: middle(interest),
      zoom: free && !whole ? fitting : whole ? Math.min(here.zoom, fitting) : here.zoom,
    };
  }

  /**
   * @param {Box} part
   * @param {boolean} wholly asks for as much of it as the frame could hold, and not only for its middle
   */
  seesMostOf(part, wholly) {
    if (!wholly) return this.sees(middle(part));
    const sight = this.inSight;
    return [0, 1].every((axis) => {
      const from = Math.max(part[axis], this.box[axis]);
      const to = Math.min(part[axis] + part[axis + 2], this.box[axis] + this.box[axis + 2]);
      const seen = Math.min(to, sight[axis] + sight[axis + 2]) - Math.max(from, sight[axis]);
      return seen >= 0.88 * (to - from);
    });
  }

  /** @param {Point} point */
  sees([x, y]) {
    const [left, top, width, height] = this.inSight;
    return x > left && x < left + width && y > top && y < top + height;
  }

  /**
   * @param {Box} box
   * @param {Shot} shot
   * @param {boolean} smoothly
   */
  frameScene(box, { centre, zoom }, smoothly) {
    const same = String(box) === String(this.box);
    if (same && centre === this.centre && zoom === this.zoom) return;
    this.steered &&= same;
    this.box = box;
    this.moveTo(centre, zoom, smoothly && same);
  }

  showAll() {
    this.steered = true;
    this.moveTo(middle(this.box), 1, false);
  }

  /** @param {Point} pixels */
  pan([dx, dy]) {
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

  /** Stops a glide where it is, so that the board holds still under a pointer. */
  halt() {
    cancelAnimationFrame(this.glide);
    this.glide = 0;
  }

  /**
   * @param {Point} centre
   * @param {number} zoom
   * @param {boolean} smoothly
   */
  moveTo([x, y], zoom, smoothly) {
    this.halt();
    const [[fromX, fromY], fromZoom, began] = [this.centre, this.zoom, performance.now()];
    const advance = () => {
      const left = smoothly ? Math.max(0, 1 - (performance.now() - began) / GLIDE_MS) ** 2 : 0;
      this.centre = [x + (fromX - x) * left, y + (fromY - y) * left];
      this.zoom = zoom + (fromZoom - zoom) * left;
      this.glide = left && requestAnimationFrame(advance);
      this.apply();
    };
    advance();
  }

  apply() {
    const [, , ...seen] = this.inSight;
    const [left, top, ...size] = this.box;
    const held = [left, top].map((start, axis) => {
      const [slack, mid] = [Math.max(0, (size[axis] - seen[axis]) / 2), start + size[axis] / 2];
      return Math.max(mid - slack, Math.min(mid + slack, this.centre[axis]));
    });
    this.centre = [held[0], held[1]];
    for (const layer of this.layers) layer.setAttribute("viewBox", this.inSight.join(" "));
    this.moved();
  }
}

/**
 * @param {Box} box
 * @returns {Point}
 */
export function middle([left, top, width, height]) {
  return [left + width / 2, top + height / 2];
}
