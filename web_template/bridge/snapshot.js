// What the game says is on screen.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  let published = { screen: "loading", busy: true, widgets: [] };

  function publish(snapshot) {
    published = snapshot;
    host.layer.show(snapshot);
  }

  host.snapshot = { publish };

  // `busy` also covers what the game has yet to hear of, so a test can act and then wait for it to be false.
  phoLogic.snapshot = () => {
    const unsettled = host.events.waiting() || host.gesture.waiting() || host.history.moving() || host.display.changing();
    return { ...structuredClone(published), busy: Boolean(published.busy) || unsettled };
  };
})();
