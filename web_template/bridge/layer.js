// The accessibility layer: unseen elements that mirror the snapshot, for keyboards and screen readers.
// Elements are kept from one snapshot to the next, because replacing one would lose the reader's place.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const KEPT_ANNOUNCEMENTS = 5;
  const canvas = document.getElementById("canvas");

  function add(parent, tag, attributes = {}) {
    return update(parent.appendChild(document.createElement(tag)), attributes);
  }

  // Writes only what differs, since a reader may speak at any write. Null and undefined remove an attribute.
  function update(element, attributes) {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === undefined || value === null) element.removeAttribute(name);
      else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
    }
    return element;
  }

  function write(element, text) {
    if (element.textContent !== text) element.textContent = text;
  }

  function withChildren(parent, count, tag, attributes) {
    while (parent.children.length > count) parent.lastChild.remove();
    while (parent.children.length < count) add(parent, tag, attributes);
    return parent.children;
  }

  const over = ([x, y, width, height]) => `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;

  update(canvas, { "aria-hidden": true });
  const layer = add(canvas.parentNode, "div", { id: "pho-layer", hidden: "" });
  const heading = add(layer, "h1", { class: "pho-unseen", tabindex: -1 });
  const texts = add(layer, "div", { class: "pho-unseen" });
  const grid = add(layer, "div", { role: "grid", hidden: "" });
  const controls = add(layer, "div");
  const log = add(layer, "div", { class: "pho-unseen", role: "log", "aria-live": "polite" });
  let shown = { screen: "", focus: "" };
  let showing = false; // focus that moves meanwhile was moved by the game, which needs no telling

  function showBoard(board) {
    const active = Boolean(board) && board.active !== false;
    update(grid, { hidden: active ? null : "", "aria-label": board?.label, style: active ? over(board.rect) : null });
    const rows = withChildren(grid, active ? board.cells.length : 0, "div", { role: "row" });
    if (!active) return;
    const cursor = String(board.cursor ?? [0, 0]);
    board.cells.forEach((ids, row) => {
      const cells = withChildren(rows[row], ids.length, "div", { role: "gridcell" });
      ids.forEach((id, column) => {
        const at = `${row},${column}`;
        update(cells[column], {
          "data-id": `cell:${at}`,
          "aria-label": [board.names?.[id] ?? String(id), board.notes?.[at]].filter(Boolean).join(", "),
          "aria-selected": at === String(board.selected),
          tabindex: at === cursor ? 0 : -1,
        });
      });
    });
  }

  function showWidgets(widgets) {
    const tagOf = (widget) => (widget.role === "slider" ? "div" : "button");
    const old = [...controls.children];
    const elements = widgets.map(
      (widget) =>
        old.find((element) => element.dataset.id === widget.id && element.localName === tagOf(widget)) ??
        document.createElement(tagOf(widget)),
    );
    for (const element of old) if (!elements.includes(element)) element.remove();
    widgets.forEach(({ id, label, rect, role, checked, pressed, value }, at) => {
      const slider = role === "slider";
      update(elements[at], {
        "data-id": id,
        style: over(rect),
        role: slider || role === "switch" ? role : null,
        tabindex: 0, // Safari tabs to a button only when told to
        "aria-label": label,
        "aria-checked": role === "switch" ? Boolean(checked) : null,
        "aria-pressed": slider || role === "switch" ? null : pressed,
        "aria-valuenow": slider ? value : null,
      });
      if (controls.children[at] !== elements[at]) controls.insertBefore(elements[at], controls.children[at] ?? null);
    });
  }

  function moveFocus({ screen, focus = "" }, focused) {
    const lost = focused !== null && focused !== document.activeElement;
    if (!lost && focus === shown.focus && screen === shown.screen) return;
    if (host.prompt.isOpen() || !document.hasFocus()) return; // a framed game must not take its page's keyboard
    const named = [...layer.querySelectorAll("[data-id]")].find((element) => element.dataset.id === focus);
    (named ?? (focused && heading))?.focus({ preventScroll: true });
  }

  function show(snapshot) {
    const focused = layer.contains(document.activeElement) ? document.activeElement : null;
    showing = true;
    try {
      if (snapshot.language) update(document.documentElement, { lang: snapshot.language });
      update(layer, { hidden: null });
      write(heading, snapshot.title || document.title);
      const lines = snapshot.texts ?? [];
      const paragraphs = withChildren(texts, lines.length, "p");
      lines.forEach((line, at) => write(paragraphs[at], line));
      showBoard(snapshot.board);
      showWidgets(snapshot.widgets ?? []);
      moveFocus(snapshot, focused);
    } finally {
      showing = false;
    }
    shown = { screen: snapshot.screen, focus: snapshot.focus ?? "" };
  }

  // A new paragraph each time, so that the same words are spoken again.
  function announce(text) {
    write(add(log, "p"), text);
    if (log.children.length > KEPT_ANNOUNCEMENTS) log.firstChild.remove();
  }

  const idOf = (element) => (layer.contains(element) ? (element.dataset.id ?? "") : "");

  layer.addEventListener("focusin", ({ target }) => showing || host.events.push("Focus", { id: idOf(target) }));
  layer.addEventListener("focusout", ({ target, relatedTarget }) => {
    const windowLeft = document.activeElement === target; // it will come back to the same element
    if (!showing && !windowLeft && !layer.contains(relatedTarget)) host.events.push("Focus", { id: "" });
  });
  layer.addEventListener("click", ({ target }) => idOf(target) && host.events.push("Activate", { id: idOf(target) }));

  host.layer = {
    show,
    announce,
    focusedId: () => idOf(document.activeElement),
    leave: () => layer.contains(document.activeElement) && document.activeElement.blur(),
  };
})();
