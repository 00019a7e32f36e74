// The line to a duel server: its token, REST calls, and the messages that wait for Python. game/host/line.py is the other end.
// Tokens and passwords stay on this side. Nothing is requested until the game has dialled.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const PATIENCE_MS = 8000;
  const RETRY_DELAYS_MS = [500, 1500];
  const TICKET = "pho-logic.ticket";
  const unkept = new Map(); // tokens that a blocked storage would not take
  let current = null;

  // The whole address is in the key, so a token is only ever found for the server that issued it.
  function stored(address) {
    const key = `pho-logic.token ${address}`;
    return {
      read() {
        try {
          return unkept.get(key) ?? localStorage.getItem(key);
        } catch {
          return null;
        }
      },
      write(token) {
        unkept.delete(key);
        try {
          if (token) localStorage.setItem(key, token);
          else localStorage.removeItem(key);
        } catch {
          if (token) unkept.set(key, token);
        }
      },
    };
  }

  const refused = (code) => ({ ok: false, body: { code, details: {} } });

  class Line {
    #address;
    #store;
    #token; // as this tab signed in, whatever another tab does later
    #messages = [];
    #count = 0;
    #calls = Promise.resolve();

    constructor(address) {
      this.#address = address;
      this.#store = stored(address);
      this.#token = this.#store.read();
      this.socket = new host.Socket(address, {
        token: () => this.#token,
        tokenDied: (token) => this.#drop(token),
        tell: (message) => this.tell(message),
      });
    }

    hasToken = () => Boolean(this.#token);
    nextNumber = () => ++this.#count;

    tell(message) {
      this.#messages.push({ at: Date.now(), ...message });
    }

    // A hidden tab may take them long after they came, and a turn's clock has run meanwhile.
    take() {
      return this.#messages.splice(0).map(({ at, ...message }) => ({ ...message, age: (Date.now() - at) / 1000 }));
    }

    // Answers come in the order of the calls, so an old balance never replaces a newer one.
    inTurn(work) {
      const number = this.nextNumber();
      this.#calls = this.#calls
        .then(work)
        .catch(() => refused("garbled"))
        .then((answer) => this.tell({ kind: "Reply", number, ...answer }));
      return number;
    }

    call(method, path, body, repeatable) {
      return this.inTurn(async () => {
        let answer = await this.request(method, path, body);
        for (const delay of repeatable ? RETRY_DELAYS_MS : []) {
          if (answer.ok || !["unreachable", "unavailable"].includes(answer.body.code)) break;
          await new Promise((resolve) => setTimeout(resolve, delay));
          answer = await this.request(method, path, body);
        }
        return answer;
      });
    }

    async request(method, path, body, token = this.#token) {
      if (!path.startsWith("/api/")) return refused("invalid");
      let response, text;
      try {
        response = await fetch(this.#address + path, {
          method,
          body: body ? JSON.stringify(body) : null,
          headers: { ...(body && { "Content-Type": "application/json" }), ...(token && { Authorization: `Bearer ${token}` }) },
          credentials: "omit",
          redirect: "error", // a redirect would take a password along
          referrerPolicy: "no-referrer",
          signal: AbortSignal.timeout?.(PATIENCE_MS),
        });
        text = await response.text();
      } catch {
        return refused("unreachable");
      }
      let answer;
      try {
        answer = text ? JSON.parse(text) : null;
      } catch {
        answer = undefined;
      }
      // A proxy answers in its own words while the server behind it is down.
      if (answer === undefined || !(response.ok || answer?.code)) return refused(response.status >= 500 ? "unavailable" : "garbled");
      if (answer?.code === "signed_out") this.#drop(token);
      if (typeof answer?.token === "string") {
        this.#store.write((this.#token = answer.token));
        delete answer.token;
      }
      return { ok: response.ok, body: answer };
    }

    #drop(token) {
      if (this.#store.read() === token) this.#store.write(null);
      if (!token || this.#token !== token) return;
      this.#token = null;
      this.socket.close();
      this.tell({ kind: "Status", state: "signed_out" });
    }

    // The token is forgotten here even if the server cannot be told.
    signOut() {
      const token = this.#token;
      this.#token = null;
      this.#drop(token);
      this.socket.close();
      if (token) this.request("POST", "/api/auth/logout", {}, token);
    }

    // `place` is the game's to go on from, as the page is loaded again on the way back.
    visitProvider(place) {
      return this.inTurn(async () => {
        const answer = await this.request("POST", "/api/auth/oidc/start", { return_to: location.href.split("#")[0] });
        if (!answer.ok) return answer;
        if (!/^https?:\/\//i.test(answer.body.url)) return refused("garbled");
        try {
          sessionStorage.setItem(TICKET, JSON.stringify({ address: this.#address, ticket: answer.body.ticket, place }));
        } catch {
          return refused("storage_blocked");
        }
        location.assign(answer.body.url);
        return { ok: true, body: null };
      });
    }

    // Without this tab's own ticket a code is worth nothing, so a link cannot sign anyone in.
    returnFromProvider(code) {
      return this.inTurn(async () => {
        const attempt = JSON.parse(sessionStorage.getItem(TICKET));
        sessionStorage.removeItem(TICKET);
        if (attempt?.address !== this.#address || code === "failed") return refused("oidc_failed");
        const answer = await this.request("POST", "/api/auth/oidc/finish", { ticket: attempt.ticket, code });
        return answer.ok ? { ok: true, body: { ...answer.body, place: attempt.place } } : answer;
      });
    }
  }

  function hangUp() {
    host.form.close();
    current?.socket.close();
    current = null;
  }

  function dial(address) {
    if (!/^https?:\/\//.test(address)) throw new TypeError(`${address} is not a server's address.`);
    hangUp();
    current = new Line(address);
  }

  const requests = {
    dial,
    hang_up: hangUp,
    has_token: () => current.hasToken(),
    take: () => current.take(),
    call: (method, path, body, repeatable) => current.call(method, path, body, repeatable),
    connect: () => current.socket.open(),
    emit: (event, payload) => current.socket.emit(current.nextNumber(), event, payload),
    sign_out: () => current.signOut(),
    visit_provider: (place) => current.visitProvider(place),
    return_from_provider: (code) => current.returnFromProvider(code),
    open_form: (form, font) => host.form.open(current, form, font),
    correct_form: (text, field) => host.form.correct(text, field),
    close_form: () => host.form.close(),
  };

  for (const kind of ["online", "visibilitychange"]) addEventListener(kind, () => current?.socket.hurry(), { capture: true });

  host.line = (name, ...values) => requests[name](...values);
})();
