// The line to a duel server: its calls, and the messages that wait for Python. game/host/line.py is the other end.
// Tokens and passwords stay on this side. The bake joins this folder's files, which use one another only later.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const RETRY_DELAYS_MS = [500, 1500];
  const TICKET = "pho-logic.ticket";
  const refused = (code) => host.refused(code);
  let current = null;

  class Line {
    #address;
    #token; // as this tab signed in, whatever another tab does later
    #messages = [];
    #count = 0;
    #calls = Promise.resolve();

    constructor(address, io) {
      this.#address = address;
      this.#token = host.tokens.read(address);
      this.socket = new host.Socket(io, address, {
        token: () => this.#token,
        // A call that is under way may be bringing the token that replaces it.
        tokenDied: (token) => (this.#calls = this.#calls.then(() => this.#drop(token))),
        tell: (message) => this.tell(message),
      });
      this.tell({ kind: "Status", state: "ready" });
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
      const answer = await host.request(this.#address, method, path, body, token);
      if (answer.body?.code === "signed_out") this.#drop(token);
      if (answer.ok && path === "/api/me/delete") {
        this.#token = null; // it has gone with the account, and there is nothing left to revoke
        this.#drop(token);
        this.socket.close();
      }
      if (typeof answer.body?.token === "string") {
        host.tokens.write(this.#address, (this.#token = answer.body.token));
        delete answer.body.token;
        this.socket.renew();
      }
      return answer;
    }

    #drop(token) {
      if (host.tokens.read(this.#address) === token) host.tokens.write(this.#address, null);
      if (!token || this.#token !== token) return;
      this.#token = null;
      this.socket.close();
      this.tell({ kind: "Status", state: "signed_out" });
    }

    // The token is forgotten at once. The answer says whether the server has heard; if not, it is told later.
    signOut() {
      const token = this.#token;
      this.#token = null;
      this.#drop(token);
      this.socket.close();
      const revoked = !token || host.tokens.revoke(this.#address, token);
      return this.inTurn(async () => ((await revoked) ? { ok: true, body: null } : refused("unreachable")));
    }

    // `place` is the game's to go on from, as the page is loaded again on the way back.
    visitProvider(provider, place) {
      return this.inTurn(async () => {
        const answer = await this.request("POST", "/api/auth/oidc/start", { provider, return_to: location.href.split("#")[0] });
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

  host.online = {
    dial: (address, io) => void (current = new Line(address, io)),
    keeps_token: () => !host.tokens.isFramed,
    hang_up: hangUp,
    has_token: () => current.hasToken(),
    take: () => current?.take() ?? [],
    call: (method, path, body, repeatable) => current.call(method, path, body, repeatable),
    connect: () => current.socket.open(),
    emit: (event, payload, lasting) => current.socket.emit(current.nextNumber(), event, payload, lasting),
    sign_out: () => current.signOut(),
    visit_provider: (provider, place) => current.visitProvider(provider, place),
    return_from_provider: (code) => current.returnFromProvider(code),
    open_form: (form, font) => host.form.open(current, form, font),
    correct_form: (text, field) => host.form.correct(text, field),
    close_form: () => host.form.close(),
  };

  for (const kind of ["online", "visibilitychange"]) addEventListener(kind, () => current?.socket.hurry(), { capture: true });
  addEventListener("focus", () => current?.socket.hurry());
})();
