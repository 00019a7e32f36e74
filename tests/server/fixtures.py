"""Real servers for tests. Whoever kills a shared one starts it again."""

import os
import threading
from http.server import ThreadingHTTPServer

import pytest

from game.tools.cluster import Instance, missing_stores, running_cluster, running_stores
from tests.server.provider import CLIENT, SECRET, Provider

QUICK_SWEEPS = 0.1


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Instance(tmp_path_factory.mktemp("server"), sweep_seconds=QUICK_SWEEPS) as server:
        yield server


@pytest.fixture(scope="session")
def stores():
    if missing := missing_stores():
        (pytest.fail if os.environ.get("PHO_LOGIC_CLUSTER") == "required" else pytest.skip)(missing)
    with running_stores() as stores:
        yield stores


@pytest.fixture(scope="session")
def cluster(stores, tmp_path_factory):
    with running_cluster(stores, tmp_path_factory.mktemp("cluster"), sweep_seconds=QUICK_SWEEPS) as cluster:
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
