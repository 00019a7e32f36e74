"""Real servers for tests. Whoever kills a shared one starts it again."""

import threading
from http.server import ThreadingHTTPServer

import pytest

from game.core.paths import ROOT
from game.tools.support.cluster import Instance, missing_stores, running_cluster, running_stores
from tests.needs import need
from tests.server.provider import CLIENT, SECRET, Provider

# No clock runs out by itself, however slow the machine.
TIMES = {"sweep_seconds": 0.1, "turn_seconds": 7200, "absent_seconds": 3600}


class SeededInstance(Instance):
    module = "tests.server.seeded"

    def __init__(self, folder, name="server", **settings):
        super().__init__(folder, name, **TIMES | settings)
        self.environment["PYTHONPATH"] = str(ROOT)


class WithSite(Instance):
    def command(self):
        return (*super().command(), "--site")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with SeededInstance(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture(scope="session")
def stores():
    need(missing_stores())
    with running_stores() as stores:
        yield stores


@pytest.fixture(scope="session")
def cluster(stores, tmp_path_factory):
    with running_cluster(stores, tmp_path_factory.mktemp("cluster"), kind=SeededInstance) as cluster:
        yield cluster


@pytest.fixture(scope="session")
def provider():
    """The settings with which a server uses a local OpenID Connect provider."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Provider) as provider:
        threading.Thread(target=provider.serve_forever, args=[0.02], daemon=True).start()
        yield {
            "oidc_issuer": f"http://127.0.0.1:{provider.server_port}",
            "oidc_client_id": CLIENT,
            "oidc_client_secret": SECRET,
        }
        provider.shutdown()
