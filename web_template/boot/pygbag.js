// Starts the game on Pygbag's own runtime, from its CDN.
(() => {
  "use strict";
  const { screen, downloads } = phoLogic;
  // The CDN states no total, so the bar creeps towards its end as bytes arrive.
  const TYPICAL_BYTES = 10e6;
  const NEEDED = /(\.whl|\.wasm|\.data|rc\.py|\/index-[^/]+\.json)$/;
  let received = 0;

  function countBytes(length) {
    received += length;
    screen.progress(1 - Math.exp(-received / TYPICAL_BYTES));
  }

  // The loader takes a failed download for an empty file, and goes on until Python trips over that.
  function watchDownloads(archive) {
    downloads.intercept((url, send) => {
      const response = send();
      response
        .then((answer) => {
          if (!answer.ok) throw new Error(`HTTP ${answer.status}`);
          // Some servers answer for a missing file with their front page.
          if (answer.headers.get("Content-Type")?.startsWith("text/html")) throw new Error("a web page came instead");
          return downloads.count(answer, countBytes);
        })
        .catch((error) => {
          // The loader does without some files; the watchdog speaks for any other that it misses.
          if (url === archive || NEEDED.test(url.split(/[?#]/)[0])) screen.missed(`${url}: ${error.message}`);
        });
      return response;
    });
  }

  // The runtime is another origin's script, so the window hears of its errors only as "Script error.". Emscripten
  // passes each to `quit`, while `onAbort` misses a trap. A good start quits too, with status 0, and runs on.
  function quit(status, error) {
    if (status !== 0) screen.fail("crashed", error?.stack ?? error?.message ?? error);
    throw error;
  }

  // Emscripten may download the standard library without fetch, and tells only this function.
  function watchStatus(vm) {
    const setStatus = vm.setStatus;
    vm.setStatus = (text) => {
      countBytes(0);
      return setStatus?.call(vm, text);
    };
  }

  function load(config) {
    const address = location.href;
    const archive = encodeURIComponent(config.archive);
    const restoreAddress = () => history.replaceState(history.state, "", address);
    watchDownloads(archive);

    // The loader reads the address as a command line, and runs any script that it names.
    // All three steps are needed: strip the address, pin the version, overwrite the parsed arguments.
    history.replaceState(history.state, "", location.origin + location.pathname);
    window.config = { user_canvas_managed: 1, can_close: 1, pydigits: "313" };
    window.custom_onload = () => {
      const packages = new URL("../", config.cdn); // --cdn alone does not move the wheels
      Object.assign(Module.PyConfig, { argv: [""], orig_argv: [`PYGPI=${packages}`, ""], user_site_directory: 1 });
      restoreAddress();
      watchStatus(Module);
      Module.quit = quit;
    };

    const text = document.getElementById("pho-pygbag-start").text.replace("GAME_ARCHIVE", archive);
    const loader = document.createElement("script");
    Object.assign(loader, { type: "module", src: `${config.cdn}pythons.js`, text });
    Object.assign(loader.dataset, { python: "python3.13", os: "gui" });
    loader.onload = () => dispatchEvent(new Event("load")); // it waits for exactly one load event
    loader.onerror = () => {
      restoreAddress();
      screen.fail("download", `${loader.src} could not be downloaded.`);
    };
    document.head.append(loader);
  }

  async function start(config) {
    await new Promise((resolve) => addEventListener("load", () => setTimeout(resolve), { once: true }));
    load(config);
  }

  // The loader itself writes files through both of these names.
  const fileSystem = () => window.Module?.FS ?? window.FS;

  phoLogic.runtimes = { ...phoLogic.runtimes, pygbag: { needs: {}, start, fileSystem } };
})();
