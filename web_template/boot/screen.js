// The loading screen, the failure screen, and the watchdog that turns one into the other.
(() => {
  "use strict";
  const PATIENCE_SECONDS = 20;
  const DOWNLOAD_SHARE = 0.85; // of the bar; starting Python is the rest
  const FADE_MS = 300;

  const element = (name) => document.getElementById(`pho-${name}`);
  const screen = element("loading");
  const bar = element("bar");
  const translations = JSON.parse(element("texts").text);
  const language =
    navigator.languages.map((tag) => tag.split("-")[0].toLowerCase()).find((code) => code in translations) ?? "en";
  const texts = translations[language];

  let state = "loading"; // or "troubled", which the game may yet recover from; "playing"; "failed"
  let shown = 0;
  let quietSeconds = 0;

  document.documentElement.lang = screen.lang = language;
  for (const node of screen.querySelectorAll("[data-text]")) node.textContent = texts[node.dataset.text];
  element("step").textContent = texts.downloading;
  element("retry").addEventListener("click", () => location.reload());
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

  function showFailure(reason, details) {
    screen.hidden = false;
    screen.className = "pho-failed";
    element("waiting").hidden = true;
    element("failure").hidden = false;
    element("advice").textContent = texts[reason];
    element("details").textContent = String(details);
    element("retry").focus();
  }

  function trouble(reason, details) {
    if (state !== "loading") return;
    state = "troubled";
    showFailure(reason, details);
  }

  function fail(reason, details) {
    if (state === "failed") return;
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

  phoLogic.screen = { progress, starting, trouble, fail, ready };
})();
