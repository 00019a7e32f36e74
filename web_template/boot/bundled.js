// Starts the game on the Pyodide that the site carries, with every download under way at once.
(() => {
  "use strict";
  const { screen, downloads, archives } = phoLogic;
  const GAME_FOLDER = "/data/data/app"; // as on Pygbag's runtime
  const PYGAME_FOLDER = "/lib/pygame-ce";
  // Pyodide asks for its files by fixed names, which are answered from the downloads and never reach a server.
  const ALIASES = new URL("pyodide/", location.href).href;
  const needs = {
    "WebAssembly exceptions": window.WebAssembly?.Tag,
    "static blocks": phoLogic.hasStaticBlocks,
    DecompressionStream: window.DecompressionStream,
  };
  let pyodide;
  let spareLibrary;
  let keptSpareLibrary = null;

  function downloadAll(parts) {
    const total = Object.values(parts).reduce((sum, part) => sum + (part.bytes ?? 0), 0);
    let received = 0;
    const onBytes = (length) => screen.progress((received += length) / total);
    const script = ({ url, bytes }) =>
      import(new URL(url, location.href).href).then(
        (module) => (onBytes(bytes), module),
        (error) => Promise.reject(downloads.failure(url, error)),
      );
    const archive = async ({ url }, open) => {
      const { response, finished } = downloads.start(url, onBytes);
      await finished;
      const zip = new Uint8Array(await (await response).arrayBuffer());
      return open(zip).catch((error) => Promise.reject(downloads.failure(url, error)));
    };
    const wasm = downloads.start(parts.wasm.url, onBytes);
    const library = archive(parts.library, archives.readSolid);
    const [pygame, game] = [parts.pygame, parts.game].map((part) => archive(part, archives.readAll));
    const scripts = Promise.all([script(parts.loader), script(parts.glue)]);
    const finished = Promise.all([scripts, wasm.finished, library, pygame, game]);
    return { scripts, wasm, library, pygame, game, finished };
  }

  // Compiling while downloading needs the right media type, which not every server knows.
  function asWasm(response) {
    const type = "application/wasm";
    if (response.headers.get("Content-Type") === type) return response;
    return new Response(response.body, { headers: { "Content-Type": type } });
  }

  // Returns their paths.
  function write(files, folder) {
    const paths = files.map(([name]) => `${folder}/${name}`);
    for (const parent of new Set(paths.map((path) => path.slice(0, path.lastIndexOf("/"))))) pyodide.FS.mkdirTree(parent);
    paths.forEach((path, at) => pyodide.FS.writeFile(path, files[at][1], { canOwn: true }));
    return paths;
  }

  async function startPython(config, files) {
    const answers = {
      [`${ALIASES}pyodide.asm.wasm`]: () => files.wasm.response.then(asWasm),
      [`${ALIASES}python_stdlib.zip`]: () => files.library.then((zip) => new Response(zip)),
    };
    downloads.intercept((url, send) => (answers[url] ?? send)());

    const [{ loadPyodide }] = await files.scripts;
    pyodide = await loadPyodide({
      indexURL: ALIASES,
      packageBaseUrl: ALIASES,
      lockFileContents: config.lock,
      env: { PYGAME_HIDE_SUPPORT_PROMPT: "1", PYTHONDONTWRITEBYTECODE: "1" },
    });
    pyodide.canvas.setCanvas2D(document.getElementById("canvas"));
    const starter = pyodide.pyimport("bundled_start");
    starter.find_spare(config.spareModules);

    // These are loadPackage's own two steps. Its third imports importlib.metadata, and with it all of email.
    const compiled = write(await files.pygame, PYGAME_FOLDER).filter((path) => path.endsWith(".so"));
    const linked = (async () => {
      for (const module of compiled) await pyodide._api.loadDynlib(module);
    })();
    await Promise.all([linked, files.game.then((game) => write(game, GAME_FOLDER))]);
    return starter.start(`${GAME_FOLDER}/assets`, PYGAME_FOLDER);
  }

  async function start(config) {
    spareLibrary = config.spareLibrary;
    keptSpareLibrary = await kept(spareLibrary);
    const files = downloadAll(config.parts);
    // Pyodide never settles when a file is missing, so the downloads are watched beside it.
    const [, turn] = await Promise.all([files.finished.then(screen.starting), startPython(config, files)]);
    const frame = () => {
      try {
        turn();
        requestAnimationFrame(frame);
      } catch (error) {
        screen.fail("crashed", error.message ?? error);
      }
    };
    frame();
  }

  // A request that blocks does not pass through the service worker, so what that has kept is read beforehand.
  async function kept(url) {
    try {
      return new Uint8Array(await (await caches.match(url)).arrayBuffer());
    } catch {
      return null;
    }
  }

  // An import cannot wait for a promise. Only text can be fetched this way, so each character stands for a byte.
  function fetchSpareLibrary(path) {
    if (keptSpareLibrary) return pyodide.FS.writeFile(path, keptSpareLibrary);
    const request = new XMLHttpRequest();
    request.open("GET", spareLibrary, false);
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    if (request.status !== 200) throw downloads.failure(spareLibrary, `HTTP ${request.status}`);
    pyodide.FS.writeFile(path, Uint8Array.from(request.responseText, (character) => character.charCodeAt(0)));
  }

  phoLogic.runtimes = { ...phoLogic.runtimes, bundled: { needs, start, fetchSpareLibrary, fileSystem: () => pyodide.FS } };
})();
