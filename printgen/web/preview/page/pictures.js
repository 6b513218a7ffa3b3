// Pictures are asked for only when they are near the screen, and only as sharp as they are shown.

/** @import {Picture} from "./types.js" */

// Few steps, so that zooming finds most pictures in the browser's cache.
const DPI_STEPS = [48, 72, 96, 144, 192, 288, 384, 576];
const MM_PER_INCH = 25.4;
// Small text needs more than one sample for each pixel of an ordinary screen.
const LEAST_DENSITY = 1.5;
// The server paints one at a time, and anything more urgent would wait behind a long queue.
const MOST_AT_ONCE = 2;

/** @param {Picture} picture @param {number} shownWidth in the page's pixels */
export function pictureAddress(picture, shownWidth) {
  const pixels = shownWidth * Math.max(devicePixelRatio, LEAST_DENSITY);
  const needed = (pixels / picture.size[0]) * MM_PER_INCH;
  const dpi = DPI_STEPS.find((step) => step >= needed * 0.95) ?? DPI_STEPS.at(-1);
  return `pictures/${picture.look}-${dpi}.png`;
}

/** Loads the pictures inside one scrolling area, which is `aria-busy` meanwhile. */
export class PictureLoader {
  isPaused = false;
  /** @type {Set<HTMLImageElement>} */
  #near = new Set();
  /** @type {Set<HTMLImageElement>} */
  #loading = new Set();
  /** @type {WeakMap<HTMLImageElement, Picture>} */
  #wanted = new WeakMap();
  #area;
  #observer;

  /** @param {HTMLElement} area */
  constructor(area) {
    this.#area = area;
    const options = { root: area, rootMargin: "200px" };
    this.#observer = new IntersectionObserver((changes) => this.#notice(changes), options);
    for (const type of ["load", "error"]) area.addEventListener(type, () => this.load(), { capture: true });
  }

  /** @param {HTMLImageElement} image @param {Picture} picture */
  want(image, picture) {
    this.#wanted.set(image, picture);
    this.#observer.observe(image);
    // One that failed may be there in this version.
    if (image.complete && !image.naturalWidth) image.removeAttribute("src");
  }

  load() {
    for (const image of this.#loading) {
      if (image.complete || !image.isConnected) this.#loading.delete(image);
    }
    for (const image of this.#near) {
      if (this.isPaused || this.#loading.size >= MOST_AT_ONCE) break;
      const picture = this.#wanted.get(image);
      if (!picture || !image.clientWidth) continue;
      const address = pictureAddress(picture, image.clientWidth);
      if (image.getAttribute("src") === address) continue;
      image.src = address;
      this.#loading.add(image);
    }
    this.#area.ariaBusy = String(this.#loading.size > 0);
  }

  /** Resolves once none is on its way. */
  async loaded() {
    while (this.#loading.size) {
      await Promise.allSettled([...this.#loading].map((image) => image.decode()));
      this.load();
    }
  }

  /** @param {IntersectionObserverEntry[]} changes */
  #notice(changes) {
    for (const { target, isIntersecting } of changes) {
      const image = /** @type {HTMLImageElement} */ (target);
      if (isIntersecting) this.#near.add(image);
      else this.#near.delete(image);
    }
    this.load();
  }
}
