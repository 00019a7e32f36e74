// The page's own words, and its failure screen. This file is ES5 and has a script element to itself, so that it can speak
// to a browser that cannot parse the others.
(function () {
  "use strict";
  /** @param {string} name */
  function element(name) {
    return /** @type {HTMLElement} */ (document.getElementById("pho-" + name));
  }

  /** @param {string} tag */
  function codeOf(tag) {
    return tag.split("-")[0].toLowerCase();
  }

  var screen = element("loading");
  var translations = JSON.parse(String(element("texts").textContent));
  var wanted = (navigator.languages || [navigator.language]).map(codeOf);
  var language = wanted.filter(translations.hasOwnProperty, translations)[0] || "en";
  var texts = translations[language];

  document.documentElement.lang = screen.lang = language;
  Array.prototype.forEach.call(screen.querySelectorAll("[data-text]"), function (node) {
    node.textContent = texts[node.getAttribute("data-text")];
  });
  element("retry").addEventListener("click", function () {
    location.reload();
  });

  phoLogic.texts = texts;
  phoLogic.showFailure = function (reason, details) {
    screen.hidden = false;
    screen.className = "pho-failed";
    element("waiting").hidden = true;
    element("failure").hidden = false;
    element("advice").textContent = texts[reason];
    element("details").textContent = String(details);
    element("retry").focus();
  };
})();
