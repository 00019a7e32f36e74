// What the bridge knows of the page, whichever runtime it starts.
(() => {
  "use strict";
  const { screen, downloads, runtimes, offline } = phoLogic;
  const config = JSON.parse(document.getElementById("pho-config").text);
  const runtime = runtimes[config.runtime];

  // Registered before the listeners of Pygbag's loader, which open an alert.
  for (const kind of ["error", "unhandledrejection"]) {
    addEventListener(kind, (event) => {
      event.stopImmediatePropagation();
      const error = event.error ?? event.reason ?? event.message;
      // Any other error may be a browser extension's, which must not end a game.
      if (window.WebAssembly && error instanceof WebAssembly.RuntimeError) screen.fail("crashed", error.stack);
      else screen.trouble("crashed", error);
    });
  }

  function writeFile(path, bytes) {
    const files = runtime.fileSystem();
    files.mkdirTree?.(path.slice(0, path.lastIndexOf("/") + 1));
    files.writeFile(path, bytes);
  }

  function start() {
    const needs = { WebAssembly: window.WebAssembly, structuredClone: window.structuredClone, ...runtime.needs };
    const lacking = Object.keys(needs).filter((feature) => !needs[feature]);
    if (lacking.length) return screen.fail("unsupported", `This browser lacks ${lacking.join(", ")}.`);
    if (location.protocol === "file:") return screen.fail("download", "The site must be opened through a web server.");
    if (config.serviceWorker) offline.keep(config);
    runtime.start(config).catch((error) => {
      screen.fail(error instanceof downloads.DownloadError ? "download" : "crashed", error.message ?? error);
    });
  }

  phoLogic.boot = {
    fragment: location.hash.slice(1),
    config,
    runtime: config.runtime,
    url: (path) => config.files[path] ?? path,
    writeFile,
    start,
    ready: screen.ready,
    failed: (text) => screen.fail("crashed", text),
    crashed: (json) => screen.fail("crashed", JSON.parse(json)),
  };
})();
