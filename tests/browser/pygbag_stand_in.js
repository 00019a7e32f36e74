// Stands in for Pygbag 0.9.3's pythons.js. It does to the page what that does, and notes in `seen` what it was given.
const script = document.querySelector("script[src$='pythons.js']");
const given = { address: location.search + location.hash, code: script.text, ...script.dataset, ...window.config };

addEventListener("load", () => {
  window.Module = { PyConfig: { argv: ["parsed.py"], orig_argv: ["parsed.zip"] } };
  window.custom_onload();
  try {
    if (window.top.blanker) window.top.blanker.hidden = true;
  } catch (error) {
    console.error("FIXME:", error);
  }
  window.seen = { ...given, ...Module.PyConfig };
  // With no `crossorigin`, so the window is told nothing of this script's errors.
  document.head.append(Object.assign(document.createElement("script"), { src: new URL("main.js", script.src) }));
});
