// Stands in for the interpreter that Pygbag's loader starts: Emscripten's handling of errors, and Python's downloads.
(() => {
  class ExitStatus {}
  const quit = Module.quit ?? ((status, error) => { throw error; });

  function run(code) {
    try {
      code();
    } catch (error) {
      if (!(error instanceof ExitStatus)) quit(1, error);
    }
  }

  // Pygbag's `fopen` does not raise. What is missing is an empty file, and the archive's reader trips over it.
  async function isZip(url) {
    const answer = await fetch(url);
    return answer.ok && (await answer.text()).startsWith("PK");
  }

  async function python() {
    const packages = seen.orig_argv[0].replace("PYGPI=", "");
    const crash = (error) => requestAnimationFrame(() => phoLogic.boot.crashed(JSON.stringify(error)));
    await fetch(`${packages}optional.txt`);
    if (!(await isZip(seen.code.match(/fopen\("(.+?)"/)[1]))) return crash("BadZipFile");
    const index = await fetch(`${packages}index-0.9.3-cp313.json`);
    if (!(index.ok && (await isZip(`${packages}pygame_ce.whl#`)))) return crash("ModuleNotFoundError");
    phoLogic.boot.ready();
  }

  // A trap calls no `onAbort`.
  window.trap = () => setTimeout(run, 0, () => { throw new WebAssembly.RuntimeError("unreachable"); });

  run(() => quit(0, new ExitStatus())); // `main` returns, and the frames go on
  python();
})();
