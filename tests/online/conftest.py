import itertools
import secrets

import pytest

from tests.desktop_player import Player
from tests.online.line import PythonLine
from tests.online.proxy import Proxy
from tests.online.steps import sign_in
from tests.server.conftest import in_database, new_player, sql  # noqa: F401
from tests.server.fixtures import SeededInstance


class DatedInstance(SeededInstance):
    module = "tests.online.dated"


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with DatedInstance(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def proxy(server):
    with Proxy(server.port) as proxy:
        yield proxy


@pytest.fixture
def visit(play, proxy, tmp_path):
    """Opens the game on a device of its own, whose line goes through the proxy. `like` signs in as another's player."""
    lines, seeds = [], itertools.count(1)

    def visit(link="online", way="register", like=None, url=proxy.url, **device):
        lines.append(line := PythonLine(url))
        line.token = like and like.line.token

        def in_a_page(host):
            host.site_url, host.server_url, host.dial, host.seeds = "http://127.0.0.1/", url, line.dial, seeds

        player = Player(tmp_path / str(len(lines)), link, prepare=in_a_page, **{"calm": True} | device)
        player.line, player.name = line, like.name if like else f"Hà {secrets.token_hex(4)}"
        if way and not like:
            sign_in(player, way)
        return player

    yield visit
    for line in lines:
        line.hang_up()
