// All that Python calls. Only ASCII JSON strings cross, in either direction, and nothing here throws.
// The files of this folder load in any order: each adds its part to `phoLogic.host` and uses the others only later.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const NOT_ASCII = /[\u0080-\uffff]/g;

  function decode(json) {
    if (typeof json !== "string" || json.search(NOT_ASCII) >= 0) throw new TypeError("Only ASCII JSON may cross.");
    return JSON.parse(json);
  }

  function encode(value) {
    const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    return JSON.stringify(value).replace(NOT_ASCII, escape);
  }

  // A server that hosts the site itself gives a relative address.
  function serverUrl() {
    const given = phoLogic.boot.config.serverUrl ?? "";
    return /^[./]/.test(given) ? new URL(given, location.href).href.replace(/\/$/, "") : given;
  }

  function describePage() {
    return {
      languages: navigator.languages?.length ? navigator.languages : ["en"],
      link: phoLogic.boot.fragment,
      feedback_url: phoLogic.boot.config.feedbackUrl ?? "",
      server_url: serverUrl(),
      site_url: location.href.split("#")[0],
      share_url: phoLogic.boot.config.siteUrl ?? "",
      release: phoLogic.boot.config.release ?? "",
      today: today(),
      display: host.display.current(),
      painter: host.painter.choose(),
    };
  }

  function today() {
    const now = new Date();
    return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((n) => String(n).padStart(2, "0")).join("-");
  }

  function poll() {
    const display = host.display.takeChange(); // first, because pointers are given in the new canvas's pixels
    return { display, events: host.events.take(), may_clear_storage: host.storage.mayBeCleared(), today: today() };
  }

  function endFrame(flipped) {
    host.events.answered();
    host.history.keepAddress();
    host.art.tidy();
    host.frames.end(flipped);
  }

  const requests = {
    describe_page: describePage,
    ready: () => phoLogic.boot.ready(),
    begin_frame: () => host.frames.begin(),
    end_frame: endFrame,
    poll,
    fresh_seed: () => crypto.getRandomValues(new Uint32Array(1))[0] >>> 1,
    read: (key) => host.storage.read(key),
    write: (key, text) => host.storage.write(key, text),
    keep_storage: () => host.storage.askToKeep(),
    play: (name, volume, pitch, delay) => host.audio.play(name, volume, pitch, delay),
    loop: (name, volume) => host.audio.loop(name, volume),
    picture: (name, width, height) => host.art.picture(name, width, height),
    fetch: (path) => host.art.whole(path),
    far_art: () => host.art.farArt(),
    keep_far_art: () => void host.art.keepFarArt(),
    publish: (snapshot) => host.snapshot.publish(snapshot),
    announce: (text) => host.layer.announce(text),
    show_place: (fragment, canGoBack) => host.history.showPlace(fragment, canGoBack),
    offer_file: (name, text) => host.errands.offerFile(name, text),
    ask_for_file: (limit) => host.errands.askForFile(limit),
    open_url: (url) => host.errands.openUrl(url),
    copy_text: (text) => host.errands.copyText(text),
    ask_text: (question) => host.prompt.open(question),
    line: (...request) => host.line(...request),
  };

  // Takes `[name, ...arguments]` and returns `{"value": ...}` or `{"error": "..."}`.
  function request(json) {
    try {
      const [name, ...values] = decode(json);
      if (!Object.hasOwn(requests, name)) throw new TypeError(`The bridge has no request "${name}".`);
      return encode({ value: requests[name](...values) ?? null });
    } catch (error) {
      return encode({ error: String(error) });
    }
  }

  function fail(json) {
    host.audio.loop(null, 0);
    phoLogic.boot.crashed(json);
  }

  // Half of a surrogate pair is not a character, and Python could not write it as UTF-8.
  host.wellFormed = (text) => text.replace(/\p{Surrogate}/gu, "\ufffd");
  host.files = () => phoLogic.runtimes[phoLogic.boot.runtime].fileSystem();
  phoLogic.bridge = { request, fail };
})();
