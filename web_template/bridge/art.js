// Fetches the art that is not packed with the code. A picture is made ready at the size that the game asks for and handed
// over as a file of raw pixels; a page of sprites is handed over as it is.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const HANDOVER = "/tmp/pho-logic-picture"; // Python deletes it as soon as it has read it
  const FETCHED = "/tmp/pho-logic-fetched-";
  const FIRST = "scenery/menu";
  const PREFETCHED = ["code/", "scenery/", "sprites/", "cards/", "rivals/", "figures/"];
  const CUT_OUTS = "figures/"; // as in game/render/pixels.py
  const PIXELS_A_FRAME = 500_000;
  const KEEP_FRAMES = 600; // a picture that is not asked for again within this many frames is dropped
  const RETRY_MS = 5000;
  const PATIENCE_MS = 60_000;
  const PREFETCH_DELAY_MS = 1000;
  const files = new Map(); // path: the promise of its compressed bytes
  const orders = new Map(); // "name width height": { pixels, idleFrames }
  const wholes = new Map(); // path: { bytes, error }
  let pixelsHandedOver = 0;
  let farArt = "unneeded"; // as FarArt in game/host/base.py

  const farPaths = () => phoLogic.boot.config.farArt ?? [];

  async function download(path, priority) {
    const response = await fetch(phoLogic.boot.url(path), { priority, signal: AbortSignal.timeout?.(PATIENCE_MS) });
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
    // Some servers answer for a missing file with their front page.
    if (response.headers.get("Content-Type")?.startsWith("text/html")) throw new Error(`${path} is missing`);
    if (farPaths().includes(path)) {
      const cache = await phoLogic.offline.cache();
      await cache?.put(phoLogic.boot.url(path), response.clone()).catch(() => {});
    }
    return response.blob();
  }

  function file(path, priority = "auto") {
    if (!files.has(path)) files.set(path, download(path, priority));
    return files.get(path);
  }

  function order(name, width, height) {
    const key = `${name} ${width} ${height}`;
    if (orders.has(key)) return key;
    const entry = { pixels: null, idleFrames: 0 };
    orders.set(key, entry);
    const path = `${name}.${name.startsWith(CUT_OUTS) ? "webp" : "jpg"}`;
    file(path)
      .then((bytes) => host.scale(bytes, width, height))
      .then((pixels) => (entry.pixels = pixels))
      .catch(() => {
        files.delete(path);
        setTimeout(() => orders.delete(key), RETRY_MS);
      });
    return key;
  }

  // Returns the file's path, or null for "ask again". A limit on pixels keeps each frame short.
  function picture(name, width, height) {
    const key = order(name, width, height);
    const entry = orders.get(key);
    entry.idleFrames = 0;
    if (!entry.pixels || pixelsHandedOver >= PIXELS_A_FRAME) return null;
    orders.delete(key);
    pixelsHandedOver += width * height;
    host.files().writeFile(HANDOVER, entry.pixels, { canOwn: true });
    return HANDOVER;
  }

  // Returns the path of a copy, or null for "ask again". After a failure it throws, and the next ask tries anew.
  function whole(path) {
    if (!wholes.has(path)) {
      const entry = {};
      wholes.set(path, entry);
      file(path)
        .then(async (blob) => (entry.bytes = new Uint8Array(await blob.arrayBuffer())))
        .catch((error) => {
          files.delete(path);
          entry.error = error;
        });
    }
    const { bytes, error } = wholes.get(path);
    if (error) {
      wholes.clear(); // others that failed with it must not fail the next try
      throw error;
    }
    if (!bytes) return null;
    wholes.delete(path);
    const copy = FETCHED + path.replaceAll("/", "-");
    host.files().writeFile(copy, bytes, { canOwn: true });
    return copy;
  }

  function tidy() {
    pixelsHandedOver = 0;
    for (const [key, entry] of orders) if (++entry.idleFrames > KEEP_FRAMES) orders.delete(key);
  }

  async function prefetch() {
    if (navigator.connection?.saveData) return;
    for (const folder of PREFETCHED) {
      for (const path of Object.keys(phoLogic.boot.config.files)) {
        if (!path.startsWith(folder) || farPaths().includes(path)) continue;
        await file(path, "low").catch(() => files.delete(path));
      }
    }
  }

  async function countFarArt() {
    const cache = await phoLogic.offline.cache();
    if (!cache) return;
    const kept = await Promise.all(farPaths().map((path) => cache.match(phoLogic.boot.url(path))));
    farArt = kept.every(Boolean) ? "kept" : farArt === "coming" ? "failed" : "missing";
  }

  async function keepFarArt() {
    if (!["missing", "failed"].includes(farArt)) return;
    farArt = "coming";
    try {
      for (const path of farPaths()) await download(path, "low");
    } catch {
      // What is missing is counted below.
    }
    await countFarArt();
  }

  // The menu's picture is made while Python starts, so that the first frame has it.
  addEventListener("DOMContentLoaded", () => {
    const { width, height } = host.display.measure();
    order(FIRST, width, height);
  });
  addEventListener("pho-logic-ready", () => setTimeout(prefetch, PREFETCH_DELAY_MS));

  addEventListener("pho-logic-ready", () => navigator.serviceWorker?.ready.then(countFarArt));

  host.art = { picture, whole, tidy, keepFarArt, farArt: () => farArt };
})();
