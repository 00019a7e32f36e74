// Counts the bytes of the start's downloads as they arrive.
(() => {
  "use strict";
  const plainFetch = window.fetch.bind(window);

  class DownloadError extends Error {}

  // Reads a copy, since the browser caches compiled WebAssembly only for the response that it fetched itself.
  async function count(response, onBytes) {
    const reader = response.clone().body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) onBytes(part.value.length);
  }

  function failure(url, cause) {
    return new DownloadError(`${url}: ${cause.message ?? cause}`);
  }

  // `response` settles with the headers, and `finished` with the last byte.
  function start(url, onBytes) {
    const response = plainFetch(url).then((answer) => {
      if (!answer.ok) throw new Error(`HTTP ${answer.status}`);
      return answer;
    });
    const finished = response
      .then((answer) => count(answer, onBytes))
      .catch((error) => Promise.reject(failure(url, error)));
    return { response, finished };
  }

  // Both runtimes fetch their own files. Until the game is up, those requests go to `handler`.
  function intercept(handler) {
    const original = window.fetch;
    window.fetch = (resource, options) => handler(String(resource.url ?? resource), () => plainFetch(resource, options));
    addEventListener("pho-logic-ready", () => (window.fetch = original), { once: true });
  }

  phoLogic.downloads = { DownloadError, count, failure, start, intercept };
})();
