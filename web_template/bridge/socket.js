// The part of Socket.IO 5 that the server speaks: text packets on a websocket, in the default namespace.
// It is driven by its own messages and timers, so it goes on while a hidden tab has stopped the game.
(() => {
  "use strict";
  const host = (phoLogic.host ??= {});
  const FIRST_DELAY_MS = 400;
  const LONGEST_DELAY_MS = 8000;
  const ANSWER_MS = 8000; // a link that died without closing shows only as silence
  const PACKET = /^(4\d|\d)(\d*)(.*)$/s;
  const BELL = "● ";

  // A duel may begin, or a turn come round, while the player is in another tab.
  function ring() {
    if (document.hidden && !document.title.startsWith(BELL)) document.title = BELL + document.title;
  }
  document.addEventListener("visibilitychange", () => (document.title = document.title.replace(BELL, "")));

  host.Socket = class {
    #url;
    #owner;
    #link = null;
    #state = "closed"; // or connecting, connected, waiting
    #failures = 0;
    #unanswered = new Map(); // number -> packet, oldest first
    #silenceMs = ANSWER_MS;
    #timer = null; // to connect again, or to give up on a silent link

    // The owner gives token(), and hears tokenDied(token) and tell(message).
    constructor(address, owner) {
      this.#url = `${address.replace(/^http/, "ws")}/socket.io/?EIO=4&transport=websocket`;
      this.#owner = owner;
    }

    open() {
      if (this.#state === "closed") this.#connect();
    }

    close() {
      this.#letGo("closed");
      this.#unanswered.clear();
    }

    hurry() {
      if (this.#state === "waiting" && !document.hidden) this.#connect();
    }

    // Sent on every connection until it is answered. An action carries its own id, so the server applies it once.
    emit(number, event, payload) {
      const wasIdle = this.#unanswered.size === 0;
      this.#unanswered.set(number, `42${number}${JSON.stringify([event, payload])}`);
      this.#send(number);
      if (wasIdle && this.#state === "connected") this.#watch();
      return number;
    }

    #send(number) {
      if (this.#state === "connected" && this.#unanswered.has(number)) this.#link.send(this.#unanswered.get(number));
    }

    #connect() {
      this.#letGo("connecting");
      const token = this.#owner.token();
      try {
        this.#link = new WebSocket(this.#url);
      } catch {
        return this.#lose();
      }
      this.#link.onclose = () => this.#lose();
      this.#link.onmessage = ({ data }) => {
        try {
          this.#receive(data, token);
        } catch {
          this.#lose();
        }
        if (this.#link) this.#watch();
      };
      this.#watch();
    }

    #receive(packet, token) {
      const [, kind, number, json] = PACKET.exec(packet);
      const data = json ? JSON.parse(json) : null;
      if (kind === "0") {
        this.#silenceMs = data.pingInterval + data.pingTimeout;
        this.#link.send(`40${JSON.stringify({ token })}`);
      } else if (kind === "2") this.#link.send("3");
      else if (kind === "40") this.#greeted();
      else if (kind === "42") this.#pushed(...data);
      else if (kind === "43") this.#answered(Number(number), data[0]);
      else if (["1", "41", "44"].includes(kind)) {
        if (data?.data?.code === "signed_out") this.#owner.tokenDied(token);
        if (this.#state !== "closed") this.#lose(); // a changed password has left a new token to try
      }
    }

    #greeted() {
      this.#state = "connected";
      this.#failures = 0;
      this.#owner.tell({ kind: "Status", state: "connected" });
      for (const number of this.#unanswered.keys()) this.#send(number);
    }

    #pushed(name, body = null) {
      this.#owner.tell({ kind: "Push", name: String(name), body });
      if (name === "game:state") ring();
    }

    #answered(number, body) {
      if (["unavailable", "rate_limited"].includes(body.code)) {
        const link = this.#link;
        setTimeout(() => link === this.#link && this.#send(number), 1000 * (body.details?.retry_after || 1));
      } else if (this.#unanswered.delete(number)) this.#owner.tell({ kind: "Reply", number, ok: body.ok === true, body });
    }

    #watch() {
      const awaiting = this.#state !== "connected" || this.#unanswered.size > 0;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#lose(), awaiting ? ANSWER_MS : this.#silenceMs);
    }

    // The delay is partly random, so that a restarted server is not met by all its players at once.
    #lose() {
      this.#letGo("waiting");
      if (this.#failures === 0) this.#owner.tell({ kind: "Status", state: "reconnecting" });
      const delay = Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** this.#failures++);
      this.#timer = setTimeout(() => this.#connect(), delay * (0.5 + Math.random() / 2));
    }

    #letGo(state) {
      clearTimeout(this.#timer);
      if (this.#link) {
        this.#link.onclose = this.#link.onmessage = null;
        this.#link.close();
      }
      this.#link = null;
      this.#state = state;
    }
  };
})();
