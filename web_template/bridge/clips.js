// Fetches and decodes sounds and music, once the game is on screen. A clip that fails is silence.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const RATE = 48000; // that of most devices
  const DOWNLOADS_AT_ONCE = 4;
  const RETRY_MS = 10000;
  const formats = new Audio().canPlayType('audio/ogg; codecs="vorbis"') ? ["ogg", "mp3"] : ["mp3"];
  const ready = new Promise((resolve) => addEventListener("pho-logic-ready", () => setTimeout(resolve)));
  const sounds = new Map(); // name: { buffer, asked }
  let index = null;
  let decoder = null;

  async function download(path) {
    await ready;
    const response = await fetch(phoLogic.boot.url(path));
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
    return response;
  }

  function readIndex() {
    index ??= download("sounds/index.json")
      .then((response) => response.json())
      .catch(() => (index = null));
    return index;
  }

  // An offline context needs no tap, so the first tap already has its sound.
  async function decode(path) {
    for (const format of formats) {
      try {
        decoder ??= new OfflineAudioContext(2, 1, RATE);
        return await decoder.decodeAudioData(await (await download(`${path}.${format}`)).arrayBuffer());
      } catch {
        // Some Safaris claim OGG and then refuse it.
      }
    }
    return null;
  }

  async function loadSound(name) {
    const entry = sounds.get(name);
    if (entry && (entry.buffer || performance.now() - entry.asked < RETRY_MS)) return;
    const loading = { buffer: null, asked: performance.now() };
    sounds.set(name, loading);
    loading.buffer = await decode(`sounds/${name}`);
  }

  function sound(name) {
    loadSound(name);
    return sounds.get(name).buffer;
  }

  async function music(name) {
    const points = (await readIndex())?.music?.[name];
    const buffer = points && (await decode(`music/${name}`));
    return buffer ? { buffer, start: points.start, end: points.end } : null;
  }

  ready.then(async () => {
    const names = Object.keys((await readIndex())?.sounds ?? {});
    const work = async () => {
      while (names.length) await loadSound(names.shift());
    };
    for (let worker = 0; worker < DOWNLOADS_AT_ONCE; worker++) work();
  });

  host.clips = { sound, music };
})();
