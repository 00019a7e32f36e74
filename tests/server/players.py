"""A player as any program would be one: plain HTTP, and the official Socket.IO client."""

import contextlib
import secrets

import requests
import socketio

from game.cards.actions import PASS, action_to_json
from game.cards.ai import decide
from game.cards.decks import starters
from game.cards.wire import view_from_json
from game.core.chance import Chance
from tests.waiting import PATIENCE_SECONDS, eventually

PASSWORD = "bánh mì at midnight"


def call(url, method, path, body=None, token=None, **options):
    headers = options.pop("headers", {}) | ({"Authorization": f"Bearer {token}"} if token else {})
    with requests.Session() as session:
        session.trust_env = False  # no proxy stands between a test and its own server
        return session.request(method, url + path, json=body, headers=headers, timeout=PATIENCE_SECONDS, **options)


def refusal(answer):
    """The code of a response or an ack that must be a refusal."""
    if not isinstance(answer, dict):
        assert answer.status_code >= 400, answer.text
        answer = answer.json()
    assert not answer.get("ok") and answer["message"], answer
    return answer["code"]


def starter(format_id="quick", number=0):
    return dict(starters(format_id)[number].cards)


class Player:
    def __init__(self, url, name=None, way="register", token=None):
        self.url = url
        self.name = name or f"Lan {secrets.token_hex(5)}"
        if token is None:
            proof = {} if way == "guest" else {"password": PASSWORD}
            answer = call(url, "POST", f"/api/auth/{way}", {"name": self.name, **proof})
            assert answer.ok, answer.text
            token = answer.json()["token"]
        self.token = token
        self.socket = None
        self.received = []  # (name, payload), acks included
        self.found = self.state = self.ended = None

    def call(self, method, path, body=None, **options):
        return call(self.url, method, path, body, self.token, **options)

    def get(self, path):
        answer = self.call("GET", path)
        assert answer.ok, answer.text
        return answer.json()

    def connect(self, url=None):
        """As a page that has just been opened: it knows nothing of any match."""
        self.disconnect()
        self.url = url or self.url
        self.found = self.state = self.ended = None
        self.socket = open_socket(self.url, {"token": self.token}, self._receive)
        return self

    def disconnect(self):
        if self.socket:
            hang_up(self.socket)

    def _receive(self, name, payload):
        self.received.append((name, payload))
        if name == "matchmaking:found":
            self.found = payload
        elif name == "game:ended":
            self.ended = payload
        elif name == "game:state":
            known = self.state
            if not known or known["match"] != payload["match"] or known["version"] < payload["version"]:
                self.state = payload

    def heard(self, name):
        return [payload for each, payload in self.received if each == name]

    def send(self, name, payload=None):
        answer = self.socket.call(name, payload, timeout=PATIENCE_SECONDS)
        self.received.append(("ack", answer))
        return answer

    def join(self, format="quick", deck=None, **way):
        return self.send("matchmaking:join", {"format": format, "deck": deck or starter(format), **way})

    def reach(self, version=0):
        eventually(lambda: self.found and self.state and self.state["version"] >= version)
        return self

    @property
    def match(self):
        return self.state["match"]

    @property
    def view(self):
        return view_from_json(self.state["view"])

    @property
    def running(self):
        """By the latest state, since news of the end comes a moment after that."""
        return bool(self.state["view"]["waiting"])

    @property
    def to_move(self):
        return self.found["seat"] in self.state["view"]["waiting"]

    def move(self, action=None):
        """The payload of that action, or of a sensible one."""
        state = self.state
        action = action or decide("medium", view_from_json(state["view"]), Chance(state["version"]))
        about = {"match": state["match"], "version": state["version"]}
        return about | {"id": secrets.token_hex(6), "action": action_to_json(action)}

    def act(self, action=None):
        answer = self.send("game:action", self.move(action))
        assert answer["ok"], answer
        self.reach(answer["version"])
        return answer["version"]


class _InOrder(socketio.Client):
    """The client gives each message a thread of its own, which would shuffle them."""

    def _engineio_client_class(self):
        class Transport(super()._engineio_client_class()):
            def _trigger_event(self, event, *arguments, **_options):
                return super()._trigger_event(event, *arguments, run_async=False)

        return Transport


def open_socket(url, auth, receive=lambda *_: None, **options):
    socket = _InOrder(reconnection=False, handle_sigint=False, websocket_extra_options=options)
    socket.on("*", receive)
    socket.on("connect_error", lambda error: receive("connect_error", error))
    socket.connect(url, auth=auth, transports=["websocket"], wait_timeout=PATIENCE_SECONDS)
    return socket


def hang_up(socket):
    """As a lost connection does, with no goodbye."""
    if socket.eio.ws and socket.eio.ws.sock:
        with contextlib.suppress(OSError, AttributeError):
            socket.eio.ws.abort()


def befriend(host, guest, format="quick", decks=(None, None), **terms):
    code = host.join(format, decks[0], invite=True, **terms)["code"]
    match = guest.join(format, decks[1], code=code)["match"]
    eventually(lambda: all(player.state and player.match == match for player in (host, guest)))
    return host, guest


def meet(first, second):
    """In the queue, which must hold nobody else."""
    first.join()
    second.join()
    match = eventually(lambda: second.get("/api/matchmaking")["match"])
    eventually(lambda: all(player.state and player.match == match for player in (first, second)))
    return first, second


def step(*players):
    """One action by whoever is to move. Returns the version, once all have it."""
    mover = eventually(lambda: next((player for player in players if player.to_move or player.ended), None))
    version = mover.state["version"] if mover.ended else mover.act()
    for player in players:
        player.reach(version)
    return version


def play_until(check, *players):
    while not check():
        assert players[0].running, "The match ended first."
        step(*players)


def idle_until_turn(turn, *players):
    """Nobody attacks, so the duel cannot end first."""
    while players[0].view.turn < turn:
        mover = next(player for player in players if player.to_move)
        version = mover.act(PASS if PASS in mover.view.legal else None)
        for player in players:
            player.reach(version)


def play_out(*players):
    while not all(player.ended for player in players):
        step(*players)


def concede(loser, winner):
    """What each is told of the end."""
    match = loser.match
    assert loser.send("game:resign", {"match": match})["ok"]
    eventually(lambda: all(player.ended and player.ended["match"] == match for player in (loser, winner)))
    return loser.ended, winner.ended
