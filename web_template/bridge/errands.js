// What the player asks of the browser itself: files, the clipboard and other pages.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const DOWNLOAD_MS = 60000; // Safari reads the file only once the player has confirmed
  let chooser = null;

  function add(tag, properties) {
    return document.getElementById("pho-main").appendChild(Object.assign(document.createElement(tag), properties));
  }

  function follow(properties) {
    const link = add("a", { hidden: true, ...properties });
    link.click();
    link.remove();
  }

  function offerFile(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    host.gesture.run(() => follow({ href, download: name }));
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  }

  // A file that cannot be read comes back empty, for the game to refuse like any other bad file.
  function readChosen(file, limit) {
    const reader = new FileReader();
    reader.onloadend = () => {
      const data = reader.result?.split(",")[1] ?? "";
      host.events.push("FileChosen", { name: host.wellFormed(file.name), data });
    };
    reader.readAsDataURL(file.slice(0, limit + 1));
  }

  // The input stays in the page, or Safari may collect it while its chooser is open.
  function askForFile(limit) {
    chooser?.remove();
    const input = (chooser = add("input", { type: "file", hidden: true }));
    input.onchange = () => input.files[0] && readChosen(input.files[0], limit);
    host.gesture.run(() => input.click());
  }

  function openUrl(href) {
    if (!/^(https?:\/\/|mailto:)/i.test(href)) return;
    host.gesture.run(() => follow({ href, target: "_blank", rel: "noopener noreferrer" }));
  }

  // The old way still works on plain HTTP, and in a frame that was not granted the clipboard.
  function copySelection(value) {
    const focused = document.activeElement;
    const field = add("textarea", { value, readOnly: true, className: "pho-unseen" });
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    focused?.focus({ preventScroll: true });
    return copied;
  }

  function copyText(text) {
    host.gesture.run(async () => {
      let ok = true;
      try {
        await navigator.clipboard.writeText(text);
      } catch {
        ok = copySelection(text);
      }
      host.events.push("Copied", { ok });
    });
  }

  host.errands = { offerFile, askForFile, openUrl, copyText };
})();
