// Pointers and keys go to the game's queue, and are kept from SDL.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const canvas = document.getElementById("canvas");
  const NAMED_KEYS = /^(Arrow(Left|Right|Up|Down)|Enter|Escape|Backspace|Delete|Home|End|PageUp|PageDown|Undo|Redo)$/;
  const WHEEL_LINE = 32; // CSS pixels
  const FIRST = { capture: true, passive: false };
  let playing = false;
  let held = null; // the one pointer that is down: { id, x, y }

  function report(phase, event) {
    if (event) {
      const box = canvas.getBoundingClientRect();
      held.x = (event.clientX - box.left) / (box.width || 1);
      held.y = (event.clientY - box.top) / (box.height || 1);
    }
    host.events.push("Pointer", { phase, x: held.x, y: held.y });
    if (phase === "up" || phase === "cancel") held = null;
  }

  function cancel() {
    if (held) report("cancel");
  }

  function press(event) {
    if (!playing || !event.isPrimary || event.button !== 0) return;
    cancel(); // a release that never arrived must not lock the game
    host.layer.leave();
    window.focus(); // gives a framed game the keyboard
    held = { id: event.pointerId };
    report("down", event);
    try {
      canvas.setPointerCapture(event.pointerId);
    } catch {
      // The pointer has already gone.
    }
  }

  const whenHeld = (handle) => (event) => event.pointerId === held?.id && handle(event);
  // With a second mouse button down, the main one's release comes as a move.
  const move = (event) => report(event.pointerType === "mouse" && !(event.buttons & 1) ? "up" : "move", event);
  canvas.addEventListener("pointerdown", press);
  canvas.addEventListener("pointermove", whenHeld(move));
  canvas.addEventListener("pointerup", whenHeld((event) => report("up", event)));
  canvas.addEventListener("pointercancel", whenHeld(cancel));
  canvas.addEventListener("lostpointercapture", whenHeld(cancel));
  addEventListener("blur", cancel);
  document.addEventListener("visibilitychange", cancel);

  function roll(event) {
    if (!playing || event.target !== canvas || event.ctrlKey) return;
    const box = canvas.getBoundingClientRect();
    const unit = [1, WHEEL_LINE, box.height][event.deltaMode];
    const [x, y] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    host.events.push("Wheel", { x, y, down: (event.deltaY * unit) / box.height });
  }
  addEventListener("wheel", roll, FIRST);

  function intercept(kinds, { prevent }) {
    for (const kind of kinds.split(" ")) {
      const stop = (event) => {
        if (event.target !== canvas) return;
        event.stopPropagation();
        if (prevent && event.cancelable) event.preventDefault();
      };
      addEventListener(kind, stop, FIRST);
    }
  }
  intercept("mousedown mousemove mouseup mouseenter mouseleave click wheel", { prevent: false });
  // Safari zooms and shows its magnifier whatever `touch-action` says.
  intercept("touchstart touchmove touchend touchcancel gesturestart contextmenu", { prevent: true });

  const isForGame = (event) => playing && !event.target.closest?.("dialog, #pho-loading");

  function shortcutOf({ key, shiftKey, ctrlKey }) {
    const letter = key?.toLowerCase();
    if (letter === "z") return shiftKey ? "Redo" : "Undo";
    return letter === "y" && ctrlKey ? "Redo" : "";
  }

  function pressKey(event) {
    if (host.prompt.isOpen()) return host.prompt.pressKey(event);
    if (!isForGame(event) || event.altKey || event.isComposing) return;
    const name = (event.ctrlKey || event.metaKey ? shortcutOf(event) : event.key) ?? "";
    if (!NAMED_KEYS.test(name) && [...name].length !== 1) return;
    event.preventDefault();
    const presses = name === "Enter" || name === " ";
    if (presses && event.repeat) return; // or a held key would press its way through several screens
    const id = host.layer.focusedId();
    if (presses && id) host.events.push("Activate", { id });
    else host.events.push("Key", { name, shift: event.shiftKey });
  }

  // SDL cancels every key that it hears, Tab included. It listens on the window or the document, depending on the
  // runtime, so keys are stopped on their way in: only a capturing listener on the window hears them.
  for (const kind of ["keydown", "keypress", "keyup"]) addEventListener(kind, (event) => event.stopPropagation(), FIRST);
  addEventListener("keydown", pressKey, FIRST);
  // Firefox would click a button as Space comes up, and so press it twice.
  addEventListener("keyup", (event) => event.key === " " && isForGame(event) && event.preventDefault(), FIRST);
  addEventListener("pho-logic-ready", () => (playing = true));

  host.input = { cancel };
})();
