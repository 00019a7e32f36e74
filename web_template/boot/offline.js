// Once the game is up, has the service worker keep the whole site for later visits.
(() => {
  "use strict";
  const SETTLE_MS = 1500; // the menu's own scenery and music come first

  async function keep({ release, serviceWorker }) {
    try {
      // The worker deletes an old release only when no tab holds its lock.
      const name = `pho-logic ${new URL("./", location.href).pathname} ${release}`;
      navigator.locks?.request(name, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
      await new Promise((resolve) => addEventListener("pho-logic-ready", () => setTimeout(resolve, SETTLE_MS)));
      const registration = await navigator.serviceWorker.register(serviceWorker, { updateViaCache: "none" });
      registration.active?.postMessage("tidy");
      await registration.update();
    } catch {
      // Plain HTTP, a private window, a sandboxed frame or no network: the game plays all the same.
    }
  }

  phoLogic.offline = { keep };
})();
