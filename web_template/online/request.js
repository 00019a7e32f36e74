// One REST call to a duel server. It never throws: whatever goes wrong is a refusal with a code.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const PATIENCE_MS = 8000;
  const SLOWEST_BYTES_A_MS = 20;
  const LARGE_PATHS = /^\/api\/(save|me\/export)/;
  const LARGEST_BYTES = 2_000_000;

  /** @param {string} code */
  const refused = (code) => ({ ok: false, body: { code, details: {} } });

  /** @param {string} text */
  function parsed(text) {
    try {
      return text ? JSON.parse(text) : null;
    } catch {
      return undefined;
    }
  }

  host.refused = refused;
  host.request = async (address, method, path, body, token) => {
    if (!path.startsWith("/api/")) return refused("invalid");
    let response, answer;
    try {
      response = await fetch(address + path, {
        method,
        body: body ? JSON.stringify(body) : null,
        headers: { ...(body && { "Content-Type": "application/json" }), ...(token && { Authorization: `Bearer ${token}` }) },
        cache: "no-store",
        credentials: "omit",
        redirect: "error", // a redirect would take a password along
        referrerPolicy: "no-referrer",
        signal: AbortSignal.timeout?.(PATIENCE_MS + (LARGE_PATHS.test(path) ? LARGEST_BYTES / SLOWEST_BYTES_A_MS : 0)),
      });
      answer = parsed(await response.text());
    } catch {
      return refused("unreachable");
    }
    // A proxy answers in its own words while the server behind it is down.
    if (answer === undefined || !(response.ok || answer?.code)) return refused(response.status >= 500 ? "unavailable" : "garbled");
    return { ok: response.ok, body: answer };
  };
})();
