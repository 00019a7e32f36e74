// Times each frame: for the game's clock, for the choice of resolution, and for whoever is recording.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const PROBE_FRAMES = 20;
  const painted = new MessageChannel();
  let pace;
  let frame = null; // { number, shown, began, work, cost, flipped }, in milliseconds
  let recording = null;

  const thePace = () => (pace ??= new host.Pace());

  // The display's own time steps evenly, however late in the frame we are called.
  const displayTime = () => document.timeline?.currentTime ?? performance.now();

  function account(interval) {
    const { work, flipped } = frame;
    const cost = frame.cost ?? performance.now() - frame.began;
    const { width, height } = host.display.current();
    recording?.push({ interval, work, cost, flipped, pixels: width * height });
    if (document.hidden || !host.display.adapts()) return;
    if (host.painter.isGpu()) {
      // Fewer pixels would spare the processor nothing. Long waits beside short work mean that the GPU is an imitation.
      const isSlow = thePace().waitsOnGpu({ interval, work, flipped });
      if (isSlow && !host.painter.isForced()) host.painter.fallBack("Its frames come too slowly.");
      return;
    }
    const pixels = thePace().note({ interval, cost, flipped }, width * height);
    if (pixels) host.display.limitPixels(pixels);
  }

  // Returns the seconds since the last frame began.
  function begin() {
    const shown = displayTime();
    const interval = frame ? Math.max(0, shown - frame.shown) : 0;
    if (frame) account(interval);
    frame = { number: (frame?.number ?? 0) + 1, shown, began: performance.now(), work: 0, cost: null, flipped: false };
    return interval / 1000;
  }

  function end(flipped) {
    if (!frame) return;
    Object.assign(frame, { flipped, work: performance.now() - frame.began });
    if (host.painter.isGpu()) return; // only the other painter's resolution follows the cost
    painted.port2.postMessage(frame.number); // arrives once the browser has done its own share of the frame
  }

  painted.port1.onmessage = ({ data: number }) => {
    if (number === frame.number) frame.cost = performance.now() - frame.began;
  };

  // A game that draws on every frame never shows the display's own rate, so look while the page is still loading.
  function probe(left, last) {
    requestAnimationFrame((now) => {
      if (frame) return;
      if (last && host.Pace) thePace().note({ interval: now - last, cost: 0, flipped: false }, 0);
      if (left) probe(left - 1, now);
    });
  }
  probe(PROBE_FRAMES);

  const forgetPace = () => thePace().forget();
  addEventListener("pho-logic-ready", forgetPace);
  document.addEventListener("visibilitychange", forgetPace);

  host.frames = { begin, end, forgetPace, restartPace: () => thePace().restart() };

  phoLogic.frames = {
    start() {
      recording = [];
    },
    stop() {
      const frames = recording ?? [];
      recording = null;
      return frames;
    },
  };
})();
