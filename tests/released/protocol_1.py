"""A client of protocol 1, which knows nothing of the game's code. Never change it: it stands for those in use.

`python tests/released/protocol_1.py URL` prints the shape of all that a server says to it.
"""

import json
import queue
import secrets
import sys

import requests
import socketio

PATIENCE_SECONDS = 120
PASSWORD = "bánh mì at midnight"
BY_ID = ("cards", "against", "odds", "name", "text", "view", "events", "details")  # their keys depend on the content


def shape(value, path):
    """Each field's path with its type, such as "GET me.decks[].id: str"."""
    found = {f"{path}: {'number' if type(value) in (int, float) else type(value).__name__}"}
    if path.rpartition(".")[2] in BY_ID:
        return found
    if isinstance(value, dict):
        return found.union(*(shape(each, f"{path}.{key}") for key, each in value.items()))
    return found.union(*(shape(each, f"{path}[]") for each in value)) if isinstance(value, list) else found


class Client:
    def __init__(self, url, heard):
        self.url, self.heard, self.token = url, heard, None
        self.web = requests.Session()
        self.web.trust_env = False
        self.login = {"name": f"Old {secrets.token_hex(4)}", "password": PASSWORD}
        self.call("POST", "auth/register", self.login)
        session = self.call("POST", "auth/login", self.login)
        self.token, self.deck = session["token"], session["account"]["decks"][0]
        self.wish = {"format": self.deck["format"], "deck": self.deck["cards"]}
        self.pushes, self.latest = queue.Queue(), {}
        self.socket = socketio.Client(reconnection=False, handle_sigint=False)
        self.socket.on("*", lambda *push: self.pushes.put(push))
        self.socket.connect(url, auth={"token": self.token}, transports=["websocket"], wait_timeout=PATIENCE_SECONDS)

    def call(self, method, route, body=None, id=""):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        address = f"{self.url}/api/{route.replace('ID', id)}"
        answer = self.web.request(method, address, json=body, headers=headers, timeout=PATIENCE_SECONDS)
        said = answer.json() if answer.content else None
        self.heard |= shape(said, f"{method} {route} {answer.status_code} {'' if answer.ok else said['code']}".strip())
        return said

    def send(self, event, **payload):
        answer = self.socket.call(event, payload, timeout=PATIENCE_SECONDS)
        self.heard |= shape(answer, f"{event} {'ok' if answer['ok'] else answer['code']}")
        return answer

    def wait(self, event, match, version=0):
        while self.latest.get((event, match), {"version": -1}).get("version", version) < version:
            name, push = self.pushes.get(timeout=PATIENCE_SECONDS)
            key = name, push.get("match")
            if push.get("version", 0) >= self.latest.get(key, {}).get("version", 0):
                self.latest[key] = push
        self.heard |= shape(self.latest[event, match], event)
        return self.latest[event, match]


def play(match, *clients):
    """A few actions, and then the first client resigns."""
    version = 0
    for _ in range(6):
        states = [client.wait("game:state", match, version) for client in clients]
        mover, state = next(pair for pair in zip(clients, states, strict=True) if pair[1]["view"]["legal"])
        move = {"match": match, "version": version, "id": f"a{version}", "action": state["view"]["legal"][0]}
        version = mover.send("game:action", **move)["version"]
        assert (
            mover.send("game:action", **move)["version"] == mover.wait("game:action_result", match, version)["version"]
        )
    clients[0].send("game:sync", match=match)
    clients[0].call("GET", "matches/ID/replay", id=match)
    clients[0].send("game:resign", match=match)
    assert [client.wait("game:ended", match)["outcome"] for client in clients] == ["lost", "won"]
    assert [client.wait("matchmaking:found", match)["seat"] for client in clients] == [0, 1]
    assert len(clients[1].call("GET", "matches/ID/replay", id=match)["steps"]) == version + 2
    clients[0].send("game:action", **move | {"id": "late"})


def tour(url):
    heard = set()
    lan, minh = Client(url, heard), Client(url, heard)
    for route in ("server", "cards", "packs", "puzzles", "me", "collection", "decks"):
        lan.call("GET", route)
    for name in ("One", "Two"):
        lan.call("PUT", "decks/ID", {"name": name, "format": "quick", "cards": lan.deck["cards"]}, id="mine")
    for purchase in "aab":
        lan.call("DELETE", "decks/ID", id="mine")
        lan.call("POST", "packs/ID/buy", {"id": purchase}, id="night_market")
    lan.call("POST", "puzzles/ID/solve", {"actions": []}, id="growing_up")

    code = lan.send("matchmaking:join", invite=True, **lan.wish)["code"]
    lan.call("GET", "matchmaking")
    minh.call("GET", "invites/ID", id=code)
    play(minh.send("matchmaking:join", code=code, **minh.wish)["match"], lan, minh)
    lan.send("matchmaking:join", **lan.wish)
    lan.call("GET", "matchmaking")
    lan.send("matchmaking:leave")
    lan.send("matchmaking:join", **lan.wish)
    play(minh.send("matchmaking:join", **minh.wish)["match"], lan, minh)
    match = lan.send("matchmaking:join", ai="easy", **lan.wish)["match"]
    lan.wait("matchmaking:found", match)
    lan.send("matchmaking:join", **lan.wish)
    lan.send("game:resign", match=match)
    lan.call("GET", "matches")

    for client in (lan, minh):
        client.socket.disconnect()
    lan.token = lan.call("POST", "auth/password", {"password": PASSWORD, "new_password": PASSWORD * 2})["token"]
    lan.call("POST", "auth/logout", {})
    minh.call("POST", "me/delete", {"password": PASSWORD})
    minh.call("GET", "me")
    return sorted(heard)


if __name__ == "__main__":
    print(json.dumps(tour(sys.argv[1]), indent=0))
