// Plays sounds and music through Web Audio. The game never waits: what cannot sound now is dropped.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const FADE_SECONDS = 0.8;
  const MAX_VOICES = 32;
  const ignore = () => {};
  let context = null;
  let output = null;
  let hasRun = false;
  let touched = false; // the player has pressed something
  let voices = 0;
  let wanted = { name: null, volume: 0 };
  let music = null; // { name, clip, source, fade, level }: it has a clip once decoded, and the rest once started

  function open() {
    context = new AudioContext();
    // A cascade stacks many sounds, which would clip.
    output = new DynamicsCompressorNode(context, { threshold: -3, knee: 0, ratio: 20, attack: 0.002, release: 0.1 });
    output.connect(context.destination);
    context.onstatechange = updateMusic;
  }

  // Browsers differ in which events count, and a call or an alarm locks an iPhone's audio again: try on every one.
  function unlock() {
    if (!window.AudioContext || document.hidden || context?.state === "running") return;
    try {
      if (!context) open();
      context.resume().then(updateMusic, ignore);
    } catch {
      // No audio device for now.
    }
  }

  // Making the context stalls a frame for 40 ms or more, so it is done behind the loading screen.
  addEventListener("DOMContentLoaded", () => {
    if (touched) return;
    try {
      open();
      context.suspend().catch(ignore); // where autoplay is allowed, it would not wait for the player
    } catch {
      // The first tap tries again.
    }
  });
  for (const kind of ["pointerdown", "pointerup", "touchend", "click", "keydown"]) {
    addEventListener(kind, () => { touched = true; unlock(); }, { capture: true });
  }
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) context?.suspend().catch(ignore);
    else if (touched) unlock();
  });

  function play(name, volume, pitch, delay) {
    if (context?.state !== "running" || volume <= 0 || pitch <= 0 || voices >= MAX_VOICES) return;
    const buffer = host.clips.sound(name);
    if (!buffer) return;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: pitch });
    const level = new GainNode(context, { gain: volume });
    source.connect(level).connect(output);
    source.start(context.currentTime + Math.max(0, delay));
    voices++;
    source.onended = () => {
      voices--;
      level.disconnect();
    };
  }

  function startMusic() {
    const { buffer, start, end } = music.clip;
    const source = new AudioBufferSourceNode(context, { buffer, loop: true, loopStart: start, loopEnd: end });
    const fade = new GainNode(context, { gain: 0 });
    const level = new GainNode(context, { gain: wanted.volume });
    source.connect(fade).connect(level).connect(output);
    source.onended = () => level.disconnect();
    fade.gain.setTargetAtTime(1, context.currentTime, FADE_SECONDS / 4);
    source.start(0, start);
    Object.assign(music, { source, fade, level });
  }

  function stopMusic() {
    music.fade?.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 4);
    music.source?.stop(context.currentTime + 2 * FADE_SECONDS);
    music = null;
  }

  // Only the loop that is playing is kept decoded: a minute of it takes 23 MB.
  async function loadMusic(name) {
    const loading = (music = { name });
    loading.clip = await host.clips.music(name);
    if (loading.clip) updateMusic();
  }

  function updateMusic() {
    hasRun ||= context?.state === "running";
    if (music && music.name !== wanted.name) stopMusic();
    if (!music && wanted.name && wanted.volume > 0) loadMusic(wanted.name);
    if (music?.source) music.level.gain.setTargetAtTime(wanted.volume, context.currentTime, 0.03);
    else if (music?.clip && context?.state === "running") startMusic();
  }

  function loop(name, volume) {
    if (name === wanted.name && volume === wanted.volume) return;
    wanted = { name, volume };
    updateMusic();
  }

  host.audio = { play, loop };

  phoLogic.audioState = () => {
    if (!window.AudioContext) return "unavailable";
    if (context?.state === "running") return "running";
    return hasRun && document.hidden ? "paused" : "locked";
  };
})();
