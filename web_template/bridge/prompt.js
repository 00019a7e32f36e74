// The dialog for a line of text, or a pasted list. It is HTML because only a real field opens a phone's keyboard.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const FONT = "Pho Logic";
  let finish = null; // closes the open dialog with an answer
  let hasFont = false;

  // The game's own font is already here, in Python's file system. Without it the system's is used.
  async function borrowFont(path) {
    if (hasFont) return;
    hasFont = true;
    document.fonts.add(await new FontFace(FONT, host.files().readFile(path).slice()).load());
  }

  function tidy(text, limit, lines) {
    const kept = host.wellFormed(text).replace(lines ? /[^\P{Cc}\s]/gu : /[\p{Cc}\p{Zl}\p{Zp}]/gu, "");
    return [...kept.normalize("NFC")].slice(0, limit).join("");
  }

  function build({ label, value, limit, ok_label, cancel_label, lines }) {
    const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
    const dialog = make("dialog", { id: "pho-prompt" });
    const field = make(lines ? "textarea" : "input", { id: "pho-prompt-field", value: tidy(value, limit, lines), autocomplete: "off" });
    const caption = make("label", { id: "pho-prompt-label", htmlFor: field.id, textContent: label });
    const cancel = make("button", { type: "button", textContent: cancel_label, onclick: () => finish(null) });
    const accept = () => finish(tidy(field.value, limit, lines));
    const ok = make("button", { type: "button", className: "pho-ok", textContent: ok_label, onclick: accept });

    // Not `maxlength`, which counts a letter's accents separately when they are typed that way.
    const trim = (event) => {
      if (!event.isComposing && [...field.value.normalize("NFC")].length > limit) field.value = tidy(field.value, limit, lines);
    };
    field.addEventListener("input", trim);
    field.addEventListener("compositionend", trim);
    field.spellcheck = false;
    field.enterKeyHint = lines ? "enter" : "done";
    dialog.setAttribute("aria-labelledby", caption.id);
    dialog.append(caption, field, cancel, ok);
    return dialog;
  }

  function open(question) {
    present(build(question), question.font, (text) => host.events.push("TextEntered", { text }));
  }

  // Shows this dialog or a form's, one at a time. `closed` gets the answer, or null.
  function present(dialog, font, closed) {
    cancel();
    host.input.cancel();
    borrowFont(font).catch(() => {});
    finish = (text) => {
      finish = dialog.oncancel = dialog.onclose = null;
      dialog.close();
      dialog.remove();
      closed(text);
    };
    dialog.oncancel = dialog.onclose = cancel;
    document.getElementById("pho-main").append(dialog);
    host.gesture.run(() => {
      if (!dialog.isConnected) return;
      dialog.showModal();
      dialog.querySelector("input:not([hidden]), textarea")?.select();
    });
  }

  function pressKey(event) {
    if (event.key !== "Enter" || event.isComposing || event.target.localName !== "input") return;
    event.preventDefault(); // or the key would go on to press the button that gets the focus back
    if (!event.repeat) document.querySelector("#pho-prompt .pho-ok").click();
  }

  // Returns whether there was a dialog to cancel.
  function cancel() {
    const wasOpen = finish !== null;
    finish?.(null);
    return wasOpen;
  }

  host.prompt = { open, present, pressKey, cancel, isOpen: () => finish !== null };
})();
