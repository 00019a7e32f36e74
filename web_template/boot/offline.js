// Once the game is up, has the service worker keep the site for later visits. The far districts' art is added from here.
(() => {
  "use strict";
  const SETTLE_MS = 1500; // the menu's own scenery and music come first

  let name = ""; // of this release's cache

  async function keep({ release, serviceWorker }) {
    try {
      if (!navigator.serviceWorker) return;
      name = `pho-logic ${new URL("./", location.href).pathname} ${release}`;
      // The worker deletes an old release only when no tab holds its lock.
      navigator.locks?.request(name, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
      await new Promise((resolve) => addEventListener("pho-logic-ready", () => setTimeout(resolve, SETTLE_MS)));
      const registration = await navigator.serviceWorker.register(serviceWorker, { updateViaCache: "none" });
      registration.active?.postMessage("tidy");
      await registration.update();
    } catch {
      // Plain HTTP, a private window, a sandboxed frame or no network: the game plays all the same.
    }
  }

  // Null where nothing is kept.
  async function cache() {
    return name ? caches.open(name).catch(() => null) : null;
  }

  phoLogic.offline = { keep, cache };
})();
