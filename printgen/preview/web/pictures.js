// Pictures are asked for only when they are near the screen, and only as sharp as they are shown.

// Few steps, so that zooming finds most pictures in the browser's cache.
const DPI_STEPS = [48, 72, 96, 144, 192, 288, 384, 576];
const MM_PER_INCH = 25.4;
// Small text needs more than one sample for each pixel of an ordinary screen.
const LEAST_DENSITY = 1.5;

/** @type {Set<HTMLImageElement>} */
const near = new Set();
/** @type {WeakMap<HTMLImageElement, import("./types.js").Picture>} */
const wanted = new WeakMap();

const observer = new IntersectionObserver(
  (changes) => {
    for (const { target, isIntersecting } of changes) {
      const image = /** @type {HTMLImageElement} */ (target);
      if (isIntersecting) near.add(image);
      else near.delete(image);
    }
    loadPictures();
  },
  { root: document.querySelector("main"), rootMargin: "200px" },
);

/** @param {HTMLImageElement} image @param {import("./types.js").Picture} picture */
export function want(image, picture) {
  wanted.set(image, picture);
  observer.observe(image);
}

export function loadPictures() {
  for (const image of near) {
    const picture = wanted.get(image);
    if (!picture || !image.isConnected) continue;
    const pixels = image.clientWidth * Math.max(devicePixelRatio, LEAST_DENSITY);
    const needed = (pixels / picture.size[0]) * MM_PER_INCH;
    const dpi = DPI_STEPS.find((step) => step >= needed * 0.95) ?? DPI_STEPS.at(-1);
    const address = `pictures/${picture.look}-${dpi}.png`;
    const failed = image.complete && !image.naturalWidth;
    if (image.getAttribute("src") !== address || failed) image.src = address;
  }
}
