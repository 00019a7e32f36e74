// The loading screen, and the watchdog that turns it into the failure screen.
(() => {
  "use strict";
  const { texts, showFailure } = phoLogic;
  const PATIENCE_SECONDS = 20;
  const DOWNLOAD_SHARE = 0.85; // of the bar; starting Python is the rest
  const FADE_MS = 300;

  const element = (name) => document.getElementById(`pho-${name}`);
  const screen = element("loading");
  const bar = element("bar");

  let state = "loading"; // or "troubled", which the game may yet recover from; "playing"; "failed"
  let missingFile = null; // the details of the first download that the start has had to do without
  let shown = 0;
  let quietSeconds = 0;

  element("step").textContent = texts.downloading;
  // SDL swallows every key that reaches the window.
  for (const kind of ["keydown", "keypress", "keyup"]) screen.addEventListener(kind, (event) => event.stopPropagation());

  // Counting ticks rather than time forgives a slow start that holds the main thread, and a hidden tab.
  const watchdog = setInterval(() => {
    if (state !== "loading" || document.hidden || ++quietSeconds < PATIENCE_SECONDS) return;
    trouble("stalled", `Nothing happened for ${PATIENCE_SECONDS} seconds.`);
  }, 1000);

  function fill(share) {
    shown = Math.max(shown, share);
    bar.firstElementChild.style.transform = `translateX(${(shown - 1) * 100}%)`;
    bar.setAttribute("aria-valuenow", Math.round(shown * 100));
  }

  function progress(share) {
    quietSeconds = 0;
    fill(Math.min(share, 1) * DOWNLOAD_SHARE);
  }

  function starting() {
    quietSeconds = 0;
    element("step").textContent = texts.starting;
    bar.classList.add("pho-starting");
    fill(0.99);
  }

  function trouble(reason, details) {
    if (state !== "loading") return;
    state = "troubled";
    showFailure(reason, details);
  }

  function missed(details) {
    missingFile ??= details;
    trouble("download", details);
  }

  function fail(reason, details) {
    if (state === "failed" || (reason === "crashed" && phoLogic.host?.painter?.fallBack(details))) return;
    if (state === "troubled" && missingFile) [reason, details] = ["download", missingFile]; // the cause of what followed
    if (state === "playing") screen.querySelector("h2").textContent = texts.stopped;
    state = "failed";
    clearInterval(watchdog);
    for (const other of screen.parentNode.children) other.inert = other !== screen;
    showFailure(reason, details);
    console.error(details);
  }

  function ready() {
    if (state === "playing" || state === "failed") return;
    state = "playing";
    clearInterval(watchdog);
    screen.classList.add("pho-leaving");
    setTimeout(() => (screen.hidden = state === "playing"), FADE_MS);
    performance.mark("pho-logic-ready");
    dispatchEvent(new Event("pho-logic-ready"));
  }

  phoLogic.screen = { progress, starting, trouble, missed, fail, ready };
})();
