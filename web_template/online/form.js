// A real form for names and passwords, so that phone keyboards and password managers work. The game gives its words.
// What is typed goes straight to the server, and the game hears only the answer.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const LONGEST = 1000;
  let shown = null; // { form, problem, submit }

  function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  }

  // A field with a value only tells a password manager whose password this is.
  function buildField({ name, label, autocomplete, hint, value }) {
    const type = autocomplete.endsWith("password") ? "password" : "text";
    const id = `pho-form-${name}`;
    const input = make("input", { id, name, type, autocomplete, value, required: true, maxLength: LONGEST });
    if (value) return [Object.assign(input, { hidden: true })];
    Object.assign(input, { spellcheck: false, autocapitalize: "none" });
    input.setAttribute("autocorrect", "off");
    input.setAttribute("aria-describedby", `pho-form-problem ${hint ? `${id}-hint` : ""}`.trim());
    const caption = make("div", { className: "pho-caption" }, make("label", { htmlFor: id }, label));
    if (hint) caption.append(make("span", { id: `${id}-hint` }, hint));
    return [make("div", { className: "pho-field" }, caption, input)];
  }

  function buildReveal(label, form) {
    const secrets = [...form.querySelectorAll("[type=password]")];
    const box = make("input", { type: "checkbox" });
    box.onchange = () => secrets.forEach((input) => (input.type = box.checked ? "text" : "password"));
    return secrets.length ? [make("label", { className: "pho-reveal" }, box, label)] : [];
  }

  function open(line, wording, font) {
    const title = make("h2", { id: "pho-form-title" }, wording.title);
    const problem = make("p", { id: "pho-form-problem" });
    const cancel = make("button", { type: "button", onclick: () => host.prompt.cancel() }, wording.cancel);
    const submit = make("button", { className: wording.grave ? "pho-ok pho-grave" : "pho-ok" }, wording.submit);
    // The browser's own complaints would not be in the game's language.
    const form = make("form", { method: "post", noValidate: true }, title);
    if (wording.note) form.append(make("p", { className: "pho-note" }, wording.note));
    form.append(...wording.fields.flatMap(buildField));
    form.append(...buildReveal(wording.reveal, form), problem, cancel, submit);
    problem.setAttribute("role", "alert");
    const inputs = [...form.querySelectorAll(".pho-field input")];

    form.onsubmit = (event) => {
      event.preventDefault();
      if (submit.hasAttribute("aria-disabled")) return;
      const empty = inputs.find((input) => !input.value);
      if (empty) return correct(wording.missing, empty.name);
      correct("", "");
      submit.setAttribute("aria-disabled", "true"); // `disabled` would throw the focus out of the dialog
      const body = Object.fromEntries(inputs.map((input) => [input.name, host.wellFormed(input.value)]));
      line.tell({ kind: "Submitted", number: line.call("POST", wording.path, body, false) });
    };

    const dialog = make("dialog", { id: "pho-prompt", className: "pho-form" }, form);
    dialog.setAttribute("aria-labelledby", title.id);
    host.prompt.present(dialog, font, () => (shown = null));
    shown = { form, problem, submit };
  }

  function correct(text, name) {
    if (!shown) return;
    shown.problem.textContent = text;
    shown.submit.removeAttribute("aria-disabled");
    for (const input of shown.form.querySelectorAll(".pho-field input")) {
      input.setAttribute("aria-invalid", input.name === name);
      if (input.name === name) input.focus();
    }
  }

  host.form = { open, correct, close: () => shown && host.prompt.cancel() };
})();
