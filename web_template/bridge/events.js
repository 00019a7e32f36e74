// What has happened since Python last polled. The kinds and fields are those of game/host/events.py.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  let queue = [];
  let answering = false;

  function push(kind, fields = {}) {
    queue.push({ kind, ...fields });
  }

  // For news that is no different for coming twice, and may pile up while the tab is hidden.
  function pushOnce(kind) {
    if (!queue.some((event) => event.kind === kind)) push(kind);
  }

  // Pointers are queued as shares of the canvas, whose size may change before they are taken.
  function take() {
    const { width, height } = host.display.current();
    const scales = { x: width, y: height, down: height };
    const placed = (event) => Object.fromEntries(Object.entries(event).map(([key, value]) => [key, key in scales ? value * scales[key] : value]));
    const events = queue.map(placed);
    queue = [];
    answering ||= events.length > 0;
    return events;
  }

  host.events = {
    push,
    pushOnce,
    take,
    answered: () => (answering = false),
    waiting: () => answering || queue.length > 0,
  };
})();
