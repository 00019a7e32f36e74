"""Real servers for tests. Whoever kills a shared one starts it again."""

import os
import threading

import pytest

from game.tools.cluster import Instance, missing_stores, running_cluster, running_stores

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
    """The address of an OpenID Connect provider that signs in whoever is named in its form's `sub`."""
    from oidc_provider_mock import app
    from werkzeug.serving import make_server

    os.environ["AUTHLIB_INSECURE_TRANSPORT"] = "1"  # or the provider itself refuses plain http
    with make_server("127.0.0.1", 0, app(require_nonce=True), threaded=True) as provider:
        threading.Thread(target=provider.serve_forever, args=[0.02], daemon=True).start()
        yield f"http://127.0.0.1:{provider.server_port}"
        provider.shutdown()
