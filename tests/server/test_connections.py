"""What a connection may hold, and the site that a server can serve by itself."""

import contextlib
import json
import select
import socket

import pytest
import websocket
from starlette.responses import PlainTextResponse
from starlette.testclient import TestClient

from game.server.web.site import File, Site
from game.tools.site.assemble import page_config
from tests.server.fixtures import WithSite
from tests.server.players import befriend, call, step
from tests.waiting import PATIENCE_SECONDS, eventually


@pytest.fixture
def dial():
    """A bare websocket to an instance, which says only what it is told to."""
    with contextlib.ExitStack() as stack:

        def open_one(instance, token=None):
            address = f"{instance.url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket"
            line = websocket.create_connection(address, timeout=PATIENCE_SECONDS, http_no_proxy=["*"])
            stack.callback(line.shutdown)
            line.recv()
            if token:
                line.send("40" + json.dumps({"token": token}))
                assert line.recv().startswith("40")
            return line

        yield open_one


def is_cut(raw):
    """Reads what has come, and says whether the end has."""
    with contextlib.suppress(ConnectionError):
        return bool(select.select([raw], [], [], 0)[0]) and not raw.recv(1 << 16)
    return True


def test_sockets_that_greet_at_the_same_moment_stop_at_the_limit(own_server, new_player, dial):
    server = own_server(most_connections=20)
    player, lines = new_player(server), [dial(server) for _ in range(60)]
    for line in lines:
        line.send("40" + json.dumps({"token": player.token}))
    admitted = [line for line in lines if line.recv().startswith("40")]
    assert len(admitted) == 20
    admitted[0].shutdown()
    line = dial(server)
    eventually(lambda: line.send("40" + json.dumps({"token": player.token})) and line.recv().startswith("40"), pause=1)


@pytest.mark.slow
def test_a_client_that_never_reads_is_cut_off(server, new_player, dial):
    player, rival = befriend(new_player(server).connect(), new_player(server).connect())
    line, request = dial(server, player.token), "42" + json.dumps(["game:sync", {"match": player.match}])
    line.sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    with pytest.raises(ConnectionError):
        while True:
            line.send(request)
    assert step(player, rival) == 1


@pytest.mark.parametrize(
    "frames",
    [['42["disconnect"]'], ['42["connect",{},{"token":"x"}]'], ["41"], ["42["] * 30, ["3"] * 30, ['451-["a"]'] * 30],
)
def test_a_client_that_talks_nonsense_is_cut_off(server, new_player, dial, frames):
    player = new_player(server)
    line = dial(server, player.token)
    with contextlib.suppress(ConnectionError):
        for frame in frames:
            line.send(frame)
    eventually(lambda: is_cut(line.sock))
    assert player.connect().send("matchmaking:leave")["ok"]


@pytest.mark.slow
def test_silent_connections_are_closed_and_a_players_is_not(server, new_player, dial):
    player, request = new_player(server).connect(), b"GET /health HTTP/1.1\r\nHost: a\r\n\r\n"
    beginnings = (
        b"",
        request[:20],
        request + request[:20],
        b"POST /api/me HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{",
    )
    with contextlib.ExitStack() as stack:
        silent = [stack.enter_context(socket.create_connection(("127.0.0.1", server.port))) for _ in beginnings]
        for raw, beginning in zip(silent, beginnings, strict=True):
            raw.sendall(beginning)
        for raw in (*silent, dial(server).sock):
            eventually(lambda raw=raw: is_cut(raw), pause=0.1)
    assert player.send("matchmaking:leave")["ok"]


def test_a_site_is_served_gzipped_and_cached_by_its_names_and_hides_no_route():
    files = {"index.html": File("text/html", b"<p>" * 99), "a/b.0123456789.png": File("image/png", bytes(200_000))}
    client = TestClient(Site(PlainTextResponse("a route"), files))
    page, picture = client.get("/"), client.get("/a/b.0123456789.png")
    assert (page.content, picture.content) == tuple(file.data for file in files.values())
    assert (page.headers["Content-Encoding"], page.headers["Cache-Control"]) == ("gzip", "no-cache")
    assert "immutable" in picture.headers["Cache-Control"] and "Content-Encoding" not in picture.headers
    assert client.head("/", headers={"Accept-Encoding": "identity"}).headers["Content-Length"] == "297"
    assert [client.get("/api/me").text, client.get("/a/").text, client.post("/").text] == ["a route"] * 3


@pytest.mark.slow
def test_with_site_one_port_serves_the_game_pointed_at_itself_under_any_name(tmp_path):
    with WithSite(tmp_path, request_rate="1/hour") as server:
        config = page_config(call(server.url, "GET", "/").text)
        wasm = call(server.url, "GET", f"/{config['parts']['wasm']['url']}")
        assert (config["serverUrl"], wasm.headers["Content-Type"]) == ("/", "application/wasm")
        assert len(wasm.content) == config["parts"]["wasm"]["bytes"] > int(wasm.headers["Content-Length"])
        own_page = {"Host": "pho.example:8001", "Origin": "http://pho.example:8001"}
        assert call(server.url, "POST", "/api/auth/guest", {"name": "Lan"}, headers=own_page).ok
