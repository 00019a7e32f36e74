// localStorage, where even naming it may throw. The bridge turns that into an error for Python.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const PREFIX = "pho-logic.";

  function read(key) {
    const text = localStorage.getItem(PREFIX + key);
    return text && host.wellFormed(text);
  }

  const changed = () => host.events.pushOnce("StorageChanged");
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(PREFIX)) && changed());
  // A page that comes back from the back-forward cache has missed its storage events.
  addEventListener("pageshow", ({ persisted }) => persisted && changed());

  // Plain HTTP has no way to ask, and a sandbox refuses the question. Neither is a promise.
  let mayBeCleared = false;
  function askToKeep() {
    mayBeCleared = !navigator.storage?.persist;
    navigator.storage?.persist?.().then(
      (promised) => (mayBeCleared = !promised),
      () => (mayBeCleared = true),
    );
  }

  const write = (key, text) => localStorage.setItem(PREFIX + key, text);
  host.storage = { read, write, askToKeep, mayBeCleared: () => mayBeCleared };
})();
