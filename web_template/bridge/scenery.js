// Gets each background ready at the size that the game asks for, and hands it over as a file of raw pixels.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const HANDOVER = "/tmp/pho-logic-scenery"; // Python deletes it as soon as it has read it
  const FIRST = "menu";
  const KEEP_FRAMES = 600; // a picture that is not asked for again within this many frames is dropped
  const RETRY_MS = 5000;
  const PREFETCH_DELAY_MS = 1000;
  const files = new Map(); // name: the promise of its compressed bytes
  const orders = new Map(); // "name width height": { pixels, idleFrames }
  let handedOver = false;

  async function download(name, priority) {
    const response = await fetch(phoLogic.boot.url(`scenery/${name}.jpg`), { priority });
    if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
    return response.blob();
  }

  function file(name, priority = "auto") {
    if (!files.has(name)) files.set(name, download(name, priority));
    return files.get(name);
  }

  function order(name, width, height) {
    const key = `${name} ${width} ${height}`;
    if (orders.has(key)) return key;
    const entry = { pixels: null, idleFrames: 0 };
    orders.set(key, entry);
    file(name)
      .then((bytes) => host.scale(bytes, width, height))
      .then((pixels) => (entry.pixels = pixels))
      .catch(() => {
        files.delete(name);
        setTimeout(() => orders.delete(key), RETRY_MS);
      });
    return key;
  }

  // Returns the file's path, or null for "ask again". One picture a frame keeps that frame short.
  function take(name, width, height) {
    const key = order(name, width, height);
    const entry = orders.get(key);
    entry.idleFrames = 0;
    if (!entry.pixels || handedOver) return null;
    orders.delete(key);
    handedOver = true;
    host.files().writeFile(HANDOVER, entry.pixels, { canOwn: true });
    return HANDOVER;
  }

  function tidy() {
    handedOver = false;
    for (const [key, entry] of orders) if (++entry.idleFrames > KEEP_FRAMES) orders.delete(key);
  }

  async function prefetch() {
    if (navigator.connection?.saveData) return;
    for (const path of Object.keys(phoLogic.boot.config.files)) {
      const name = /^scenery\/(.+)\.jpg$/.exec(path)?.[1];
      if (name) await file(name, "low").catch(() => files.delete(name));
    }
  }

  // The menu's picture is made while Python starts, so that the first frame has it.
  addEventListener("DOMContentLoaded", () => {
    const { width, height } = host.display.measure();
    order(FIRST, width, height);
  });
  addEventListener("pho-logic-ready", () => setTimeout(prefetch, PREFETCH_DELAY_MS));

  host.scenery = { take, tidy };
})();
