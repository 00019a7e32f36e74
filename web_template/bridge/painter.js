// Chooses the painter, and starts the page again on the surface painter when the GPU's fails.
// A canvas that has had a WebGL context can never give a 2D one, so falling back takes a reload. The save and the address
// bring the player back to the same place.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const NAMES = ["gpu", "surface"];
  const IMITATIONS = /swiftshader|llvmpipe|softpipe|basic render|software/i;
  const FAILED = "pho-logic.gpu-failed";
  const forced = NAMES.find((name) => name === new URLSearchParams(location.search).get("painter"));
  let inUse = "";
  let isLeaving = false;

  function hasFailed() {
    try {
      return sessionStorage.getItem(FAILED) !== null;
    } catch {
      return true; // with no storage, a reload would lose the game
    }
  }

  function hasRealGpu() {
    const gl = document.createElement("canvas").getContext("webgl", { failIfMajorPerformanceCaveat: true });
    if (!gl) return false;
    const name = gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
    gl.getExtension("WEBGL_lose_context")?.loseContext();
    return !IMITATIONS.test(name);
  }

  function choose() {
    inUse = hasFailed() ? "surface" : (forced ?? (hasRealGpu() ? "gpu" : "surface"));
    return inUse;
  }

  /**
   * False if there is nothing to fall back from.
   * @param {unknown} reason
   */
  function fallBack(reason) {
    if (inUse !== "gpu" || isLeaving) return isLeaving;
    try {
      sessionStorage.setItem(FAILED, String(reason).slice(0, 500));
    } catch {
      return false; // it would only fail again, for ever
    }
    isLeaving = true;
    console.warn(`Starting again without the GPU: ${reason}`);
    location.reload();
    return true;
  }

  document.getElementById("canvas")?.addEventListener("webglcontextlost", () => fallBack("The context was lost."));

  host.painter = { choose, fallBack, isGpu: () => inUse === "gpu", isForced: () => Boolean(forced) };
})();
