// Decides when a device cannot keep up, and how many pixels it can manage. Nothing here touches the page.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const FRAME_MS = 1000 / 60; // a faster display is welcome, but not worth a softer picture
  const SLOWEST_DISPLAY_MS = 1000 / 30;
  const WARM_UP_MS = 700; // after a start or a change, caches are still filling
  const SAMPLE = { ms: 1200, frames: 15 }; // at least this much drawing is seen before each verdict
  const OUTLIERS = 0.2; // the share of slowest frames that a verdict ignores
  const LATE = 1.15; // frames that come this many periods apart...
  const LOADED = 0.7; // ...are our fault when they keep the main thread busy for this share of one
  const AIMS = [0.6, 0.5]; // the share of a period that each step aims for; there are no more steps than these
  const GPU_WAIT_MS = 45; // a display that saves power waits 33
  const MIN_PIXELS = 0.4e6;
  const IDLE_MS = 4;
  const IDLE_FRAMES = 30;

  function typical(values) {
    const kept = [...values].sort((a, b) => a - b).slice(0, Math.ceil(values.length * (1 - OUTLIERS)));
    return kept.reduce((sum, value) => sum + value, 0) / kept.length;
  }

  host.Pace = class {
    #idleIntervals = [];
    #sample = [];
    #sampledMs = 0;
    #warmUpMs = WARM_UP_MS;
    #steps = 0;
    #slowSamples = 0;

    // Drops what was seen at another size, or before the tab was hidden.
    forget() {
      this.#sample = [];
      this.#sampledMs = 0;
      this.#warmUpMs = WARM_UP_MS;
    }

    restart() {
      this.forget();
      this.#steps = 0;
    }

    // `cost` is how long the frame kept the main thread. Returns the pixels to change to, or null.
    note({ interval, cost, flipped }, pixels) {
      if (cost < IDLE_MS && this.#idleIntervals.push(interval) > IDLE_FRAMES) this.#idleIntervals.shift();
      const sample = this.#take({ interval, cost, flipped });
      return sample && this.#judge(sample.interval, sample.cost, pixels);
    }

    // True once two samples in a row have come slowly, for no reason in the game's own work.
    waitsOnGpu({ interval, work, flipped }) {
      const sample = this.#take({ interval, cost: work, flipped });
      if (sample) this.#slowSamples = sample.interval - sample.cost > GPU_WAIT_MS ? this.#slowSamples + 1 : 0;
      return this.#slowSamples >= 2;
    }

    // The typical frame, whenever enough drawn ones have been seen.
    #take({ interval, cost, flipped }) {
      const counted = Math.min(interval, 100); // one long stall is not a long time of evidence
      if (this.#warmUpMs > 0) this.#warmUpMs -= counted;
      else if (flipped) {
        this.#sample.push({ interval, cost });
        this.#sampledMs += counted;
      }
      if (this.#sampledMs < SAMPLE.ms || this.#sample.length < SAMPLE.frames) return null;
      const sample = this.#sample.splice(0);
      this.#sampledMs = 0;
      return { interval: typical(sample.map((f) => f.interval)), cost: typical(sample.map((f) => f.cost)) };
    }

    // Frames with nothing to do come at the display's own rate. Their quickest quarter is not held up by anything else.
    #period() {
      const sorted = [...this.#idleIntervals].sort((a, b) => a - b);
      return Math.min(Math.max(sorted[sorted.length >> 2] ?? 0, FRAME_MS), SLOWEST_DISPLAY_MS);
    }

    #judge(interval, cost, pixels) {
      const period = this.#period();
      if (interval < period * LATE || cost < period * LOADED || this.#steps === AIMS.length) return null;
      const fewer = Math.max(MIN_PIXELS, pixels * Math.min((period * AIMS[this.#steps]) / cost, 0.7));
      if (fewer > pixels * 0.9) return null;
      this.#steps++;
      this.forget();
      return fewer;
    }
  };
})();
