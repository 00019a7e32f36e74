// The address and the Back button. While the game has a screen to go back to, it stays one entry above its first.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const RETURN_PATIENCE_MS = 500;
  const depthOf = (state) => state?.phoLogicDepth;
  let depth = depthOf(history.state) ?? 0; // entries of ours below this one; a reload keeps them
  let place = null; // { fragment, canGoBack }
  let stale = false;
  let justWentBack = false;
  let returning = null; // the timer of a step forward that has not arrived

  function write(method, newDepth, fragment) {
    const address = new URL(location.href);
    address.hash = fragment;
    try {
      history[method]({ phoLogicDepth: newDepth }, "", address);
      depth = newDepth;
    } catch {
      // Some sandboxes refuse, and Safari limits the rate. The game plays on with an old address.
    }
  }

  function stopReturning() {
    clearTimeout(returning);
    returning = null;
    stale = true;
  }

  // Called at the end of each frame, when the game has answered any Back or Link.
  function keepAddress() {
    if (!stale || !place || returning) return;
    if (depth > 0 || !place.canGoBack) write("replaceState", depth, place.fragment);
    else if (justWentBack) {
      // Browsers skip an entry that was pushed without a tap, so the next Back would leave. Reuse the old one.
      returning = setTimeout(stopReturning, RETURN_PATIENCE_MS);
      history.forward();
    } else {
      write("replaceState", 0, "");
      write("pushState", 1, place.fragment);
    }
    stale = justWentBack = false;
  }

  function wentBack() {
    if (host.prompt.cancel()) justWentBack = true;
    else if (place?.canGoBack) {
      justWentBack = true;
      host.events.push("Back");
    } else {
      // The game went home by its own buttons and left this entry behind: pass the press on.
      write("replaceState", depth, place?.fragment ?? "");
      stale = false;
      history.back();
    }
  }

  addEventListener("popstate", ({ state }) => {
    const [from, to, fragment] = [depth, depthOf(state), location.hash.slice(1)];
    const expected = returning !== null && to > from;
    stopReturning();
    if (to === undefined) write("replaceState", from + 1, fragment); // the address was edited
    else depth = to;
    if (to < from) wentBack();
    else if (!expected && fragment !== place?.fragment) {
      host.prompt.cancel();
      place &&= { ...place, fragment }; // or a reload on the way there would open the place that is being left
      host.events.push("Link", { fragment });
    }
  });

  function showPlace(fragment, canGoBack) {
    stale ||= fragment !== place?.fragment || canGoBack !== place.canGoBack;
    place = { fragment, canGoBack };
  }

  host.history = { showPlace, keepAddress, moving: () => place !== null && (stale || returning !== null) };
})();
