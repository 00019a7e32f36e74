// Fetches the scripts of online play when the game first dials a server. web_template/online holds their source.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const SIGN_OUTS = "pho-logic.sign-outs";
  /** @type {Map<string, Promise<any>>} */
  const modules = new Map();
  let failures = 0;
  /** @type {{state: "coming" | "missing" | "told"} | null} */
  let attempt = null; // until the line is there

  // A browser remembers that a module failed, so another try needs another address.
  /** @param {string} path */
  function load(path) {
    const url = new URL(phoLogic.boot.url(path), location.href).href + (failures ? `?try=${failures}` : "");
    const module = modules.get(path) ?? import(url);
    modules.set(path, module);
    return module.catch((error) => {
      modules.delete(path);
      failures++;
      throw error;
    });
  }

  /** @param {string} address */
  function dial(address) {
    if (!/^https?:\/\//.test(address)) throw new TypeError(`${address} is not a server's address.`);
    host.online?.hang_up();
    const mine = (attempt = { state: /** @type {"coming" | "missing" | "told"} */ ("coming") });
    Promise.all([load("online/socket.io.js"), load("online/line.js")]).then(
      ([{ io }]) => {
        if (attempt !== mine) return;
        attempt = null;
        host.online?.dial(address, io);
      },
      () => (mine.state = "missing"),
    );
  }

  host.line = (name, ...values) => {
    if (name === "dial") return dial(values[0]);
    if (!attempt) return host.online?.[name](...values);
    if (name === "hang_up") attempt = null;
    if (name !== "take" || attempt?.state !== "missing") return [];
    attempt.state = "told";
    return [{ kind: "Status", state: "missing" }];
  };

  // A sign-out that a server has not heard of yet is sent even if online play is never opened again.
  host.signOutsKey = SIGN_OUTS;
  addEventListener("pho-logic-ready", () => {
    try {
      if (localStorage.getItem(SIGN_OUTS)) load("online/line.js").catch(() => {});
    } catch {
      // A blocked storage holds none.
    }
  });
})();
