// The Socket.IO connection, by socket.io-client. It goes on while a hidden tab has stopped the game.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const FIRST_DELAY_MS = 400;
  const LONGEST_DELAY_MS = 8000;
  const ANSWER_MS = 8000; // a link that died without closing shows only as silence
  const BUSY_DELAYS_MS = [1000, 2000, 4000]; // then the game is told
  const BELL = "● ";

  // A duel may begin, or a turn come round, while the player is in another tab.
  function ring() {
    if (document.hidden && !document.title.startsWith(BELL)) document.title = BELL + document.title;
  }
  document.addEventListener("visibilitychange", () => (document.title = document.title.replace(BELL, "")));

  /** @typedef {{event: string, payload: object, lasting: boolean, tries: number}} Outgoing */

  host.Socket = class {
    #owner;
    #socket;
    #isWanted = false;
    #isKnownDown = false;
    #refusals = 0;
    #timer = 0;
    #shownToken = "";
    /** @type {Map<number, Outgoing>} oldest first */
    #unanswered = new Map();

    /**
     * @param {(url: string, options: object) => any} io
     * @param {string} address
     * @param {SocketOwner} owner
     */
    constructor(io, address, owner) {
      const { origin, pathname } = new URL(`${address}/socket.io/`);
      this.#owner = owner;
      this.#socket = io(origin, {
        path: pathname,
        transports: ["websocket"],
        forceNew: true,
        autoConnect: false,
        auth: (/** @type {Function} */ send) => send({ token: (this.#shownToken = owner.token()) }),
        timeout: ANSWER_MS,
        reconnectionDelay: FIRST_DELAY_MS,
        reconnectionDelayMax: LONGEST_DELAY_MS,
      });
      this.#socket.on("connect", () => this.#greeted());
      this.#socket.on("disconnect", () => this.#lost());
      this.#socket.on("connect_error", (/** @type {any} */ error) => this.#lost(error.data?.code));
      // The link may die between its opening and the server's greeting.
      this.#socket.io.on("open", () => this.#after(ANSWER_MS, () => this.#socket.io.engine.close()));
      this.#socket.onAny((/** @type {unknown} */ name, body = null) => {
        owner.tell({ kind: "Push", name: String(name), body });
        if (name === "game:state") ring();
      });
    }

    open() {
      if (!this.#isWanted) this.#socket.connect();
      this.#isWanted = true;
    }

    close() {
      this.#isWanted = this.#isKnownDown = false;
      clearTimeout(this.#timer);
      for (const number of this.#unanswered.keys()) this.#reply(number, { code: "unreachable" });
      this.#socket.disconnect();
    }

    // The token is another.
    renew() {
      if (this.#isWanted) this.#socket.disconnect().connect();
    }

    // The network or the player is back. A line that is up is told again, so that the game catches up.
    hurry() {
      if (!this.#isWanted || document.hidden) return;
      if (this.#socket.connected) this.#owner.tell({ kind: "Status", state: "connected" });
      else this.#socket.disconnect().connect();
    }

    /** @type {(number: number, event: string, payload: object, lasting: boolean) => number} */
    emit(number, event, payload, lasting) {
      this.#unanswered.set(number, { event, payload, lasting, tries: 0 });
      if (this.#socket.connected) this.#send(number);
      else if (!lasting) this.#reply(number, { code: "unreachable" });
      return number;
    }

    /** @param {number} number */
    #send(number) {
      const outgoing = this.#unanswered.get(number);
      const link = this.#socket.id;
      const isCurrent = () => this.#socket.connected && this.#socket.id === link;
      if (!outgoing) return;
      this.#socket.timeout(ANSWER_MS).emit(outgoing.event, outgoing.payload, (/** @type {unknown} */ silence, /** @type {any} */ body) => {
        if (silence) return isCurrent() && this.#socket.io.engine.close();
        const delay = outgoing.lasting && ["unavailable", "rate_limited"].includes(body?.code) && BUSY_DELAYS_MS[outgoing.tries++];
        if (delay) setTimeout(() => isCurrent() && this.#send(number), delay);
        else this.#reply(number, body);
      });
    }

    /** @type {(number: number, body: any) => void} */
    #reply(number, body) {
      if (this.#unanswered.delete(number)) this.#owner.tell({ kind: "Reply", number, ok: body?.ok === true, body: body ?? null });
    }

    #greeted() {
      clearTimeout(this.#timer);
      this.#isKnownDown = false;
      this.#refusals = 0;
      this.#owner.tell({ kind: "Status", state: "connected" });
      for (const number of this.#unanswered.keys()) this.#send(number);
    }

    /** @param {string} [code] why the server refused the connection */
    #lost(code) {
      clearTimeout(this.#timer);
      if (code === "signed_out") this.#owner.tokenDied(this.#shownToken);
      if (!this.#isWanted) return;
      if (!this.#isKnownDown) this.#owner.tell({ kind: "Status", state: "reconnecting" });
      this.#isKnownDown = true;
      for (const [number, { lasting }] of this.#unanswered) if (!lasting) this.#reply(number, { code: "unreachable" });
      // The library retries a lost link, but not one that the server refused or ended. It is inactive by the next task.
      const delay = Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** this.#refusals++);
      this.#after(delay * (0.5 + Math.random() / 2), () => this.#socket.active || this.#socket.disconnect().connect());
    }

    /** @type {(delay: number, work: () => unknown) => void} */
    #after(delay, work) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(work, delay);
    }
  };
})();
