// The size that the canvas should have, its safe area, and the player's wish for less motion.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const MAX_RATIO = 3;
  const MAX_PIXELS = 3.2e6;
  const SETTLE_MS = 100; // each new size costs the game a re-scale of its sprites, so wait for a drag to rest
  const LOOK_MS = 50; // measuring in every frame would be a twentieth of its work
  const canvas = document.getElementById("canvas");
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const safeArea = Object.assign(document.createElement("div"), { id: "pho-safe-area" });
  document.body.append(safeArea);

  let pixelLimit = MAX_PIXELS;
  let pinnedRatio = null;
  let current = null; // what Python has been told
  let coming = null; // { text, since }: another state, until it has lasted
  let lookedAt = -Infinity;
  let pictureLost = false;

  function measure() {
    const box = canvas.getBoundingClientRect();
    if (current && !(box.width && box.height)) return current; // a frame that its page has hidden
    const [cssWidth, cssHeight] = [box.width || 320, box.height || 568];
    const fitting = (pixels) => Math.sqrt(pixels / (cssWidth * cssHeight));
    const ratio = pinnedRatio ?? Math.min(devicePixelRatio || 1, MAX_RATIO, fitting(pixelLimit));
    const style = getComputedStyle(safeArea);
    const inset = (side) => Math.ceil((parseFloat(style[`padding${side}`]) || 0) * ratio);
    return {
      width: Math.max(1, Math.round(cssWidth * ratio)),
      height: Math.max(1, Math.round(cssHeight * ratio)),
      ratio,
      insets: ["Top", "Right", "Bottom", "Left"].map(inset),
      reduced_motion: reducedMotion.matches,
    };
  }

  // The new state once it has settled, the same one when the picture must be shown again, and otherwise null.
  function takeChange() {
    if (!coming && performance.now() - lookedAt < LOOK_MS) return null;
    lookedAt = performance.now();
    const state = measure();
    const text = JSON.stringify(state);
    if (text === JSON.stringify(current)) coming = null;
    else if (text !== coming?.text) coming = { text, since: performance.now() };
    else if (performance.now() - coming.since >= SETTLE_MS) {
      [current, coming] = [state, null];
      host.frames.forgetPace();
      return current;
    }
    if (!pictureLost) return null;
    pictureLost = false;
    return current;
  }

  // A phone may drop a background tab's canvas, and an idle game would not draw it again.
  canvas.addEventListener("contextrestored", () => (pictureLost = true));
  document.addEventListener("visibilitychange", () => (pictureLost = true));

  host.display = {
    measure,
    takeChange,
    current: () => (current ??= measure()),
    changing: () => current !== null && JSON.stringify(measure()) !== JSON.stringify(current),
    adapts: () => pinnedRatio === null && coming === null,
    limitPixels: (pixels) => (pixelLimit = pixels),
  };

  // Fixes the canvas pixels to a CSS pixel, for measurements and screenshots. Null lets the page choose afresh.
  phoLogic.pinResolution = (ratio) => {
    if (ratio !== null && !(ratio >= 0.1 && ratio <= 4)) throw new RangeError("The ratio must be from 0.1 to 4, or null.");
    pinnedRatio = ratio;
    pixelLimit = MAX_PIXELS;
    host.frames.restartPace();
  };
})();
