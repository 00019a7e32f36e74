// Runs what a browser allows only in answer to a tap or a key, although the game asks for it a frame later.
// Safari counts a timer that was set during a gesture as part of it for one second, so each gesture sets a few.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const DELAYS_MS = [25, 50, 100, 200, 400, 800];
  let timers = [];
  const waiting = [];

  function runWaiting() {
    for (const action of waiting.splice(0)) action();
  }

  function renew() {
    timers.forEach(clearTimeout);
    timers = DELAYS_MS.map((delay) => setTimeout(() => (timers.shift(), runWaiting()), delay));
  }

  for (const kind of ["pointerup", "touchend", "click", "keydown"]) addEventListener(kind, renew, { capture: true });

  function run(action) {
    waiting.push(action);
    if (!timers.length) runWaiting();
  }

  host.gesture = { run, waiting: () => waiting.length > 0 };
})();
