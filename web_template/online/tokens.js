// Where a server's token is kept, and the sign-outs that a server has yet to hear of.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const RETRY_MS = 15000;
  // In a portal's frame every other game has the same origin, and could read anything that was stored.
  const isFramed = window.top !== window;
  /** @type {Map<string, string>} */
  const unkept = new Map(); // what lasts only as long as the page
  const revoking = new Set();

  /** @param {string} key */
  function readStored(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  /** @param {string} key */
  const read = (key) => unkept.get(key) ?? (isFramed ? null : readStored(key));

  /** @type {(key: string, text: string | null) => void} */
  function write(key, text) {
    unkept.delete(key);
    try {
      if (text && !isFramed) return localStorage.setItem(key, text);
      localStorage.removeItem(key);
    } catch {
      // Blocked or full.
    }
    if (text) unkept.set(key, text);
  }

  // The whole address is in the key, so a token is only ever found for the server that issued it.
  /** @param {string} address */
  const keyOf = (address) => `pho-logic.token ${address}`;

  /** @returns {Record<string, string>} each token's server */
  function signOuts() {
    try {
      return { ...JSON.parse(read(host.signOutsKey ?? "") ?? "{}") };
    } catch {
      return {};
    }
  }

  /** @type {(token: string, address?: string) => void} with no address, it is done */
  function noteSignOut(token, address) {
    const all = signOuts();
    if (address) all[token] = address;
    else delete all[token];
    write(host.signOutsKey ?? "", Object.keys(all).length ? JSON.stringify(all) : null);
  }

  /** @type {(address: string, token: string) => Promise<boolean>} whether the token is now worth nothing */
  async function revoke(address, token) {
    noteSignOut(token, address);
    revoking.add(token);
    const answer = await host.request?.(address, "POST", "/api/auth/logout", {}, token);
    revoking.delete(token);
    const isDead = Boolean(answer?.ok || answer?.body.code === "signed_out");
    if (isDead) noteSignOut(token);
    return isDead;
  }

  // One that an earlier release stored in a frame may have been read by anyone.
  /** @param {string} address */
  function readToken(address) {
    const exposed = isFramed && readStored(keyOf(address));
    if (exposed) {
      write(keyOf(address), read(keyOf(address)));
      revoke(address, exposed);
    }
    return read(keyOf(address));
  }

  function sendSignOuts() {
    for (const [token, address] of Object.entries(signOuts())) if (!revoking.has(token)) revoke(address, token);
  }

  setTimeout(sendSignOuts);
  setInterval(sendSignOuts, RETRY_MS);
  addEventListener("online", sendSignOuts);

  host.tokens = {
    isFramed,
    read: readToken,
    write: (address, token) => write(keyOf(address), token),
    revoke,
  };
})();
