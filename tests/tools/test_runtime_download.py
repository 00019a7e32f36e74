import hashlib
import json
import ssl
from types import SimpleNamespace

import pytest
import trustme
import truststore

from game.tools.runtime import pins, stock
from game.tools.site.server import serving
from game.tools.support.errors import ToolError
from game.tools.support.files import read_files

WHEEL = "pygame_ce-2.5.6.dev2-cp313-cp313-pyemscripten_2025_0_wasm32.whl"
WHEEL_PATH = f"pyodide/v{pins.PYODIDE}/full/{WHEEL}"
WASM_PATH = f"npm/pyodide@{pins.PYODIDE}/pyodide.asm.wasm"


def sha256(data):
    return hashlib.sha256(data).hexdigest()


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """A server laid out like jsDelivr, with small files that are pinned in place of the real ones."""
    lock = {"packages": {"pygame-ce": {"file_name": WHEEL, "sha256": sha256(b"wheel")}}}
    pyodide = {name: name.encode() for name in pins.PYODIDE_FILES} | {"pyodide-lock.json": json.dumps(lock).encode()}
    monkeypatch.setattr(pins, "PYODIDE_FILES", {name: sha256(data) for name, data in pyodide.items()})
    files = {f"npm/pyodide@{pins.PYODIDE}/{name}": data for name, data in pyodide.items()} | {WHEEL_PATH: b"wheel"}
    with serving(files) as server:
        monkeypatch.setenv("PHO_LOGIC_RUNTIME_SOURCE", server.url)
        monkeypatch.setenv("PHO_LOGIC_CACHE", str(tmp_path))
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server


@pytest.fixture
def authority(mirror, monkeypatch):
    """Turns the mirror to HTTPS, and returns who signed its certificate."""
    authority = trustme.CA()
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)

    def accept():
        connection, address = mirror.socket.accept()
        return context.wrap_socket(connection, server_side=True), address

    monkeypatch.setattr(mirror, "get_request", accept)
    monkeypatch.setenv("PHO_LOGIC_RUNTIME_SOURCE", mirror.url.replace("http:", "https:"))
    return authority


def test_the_runtime_is_downloaded_once(mirror):
    runtime = stock.stock_runtime()
    assert read_files(runtime).keys() == {*pins.PYODIDE_FILES, WHEEL}
    assert stock.wheel_in(runtime).read_bytes() == b"wheel"

    mirror.files = {}
    assert stock.stock_runtime() == runtime


@pytest.mark.parametrize("path", [WASM_PATH, WHEEL_PATH])
def test_a_changed_file_is_refused_and_nothing_is_kept(mirror, path, tmp_path):
    mirror.files[path] = b"something else"
    with pytest.raises(ToolError, match=f"{path} is not the file that was expected"):
        stock.stock_runtime()
    assert read_files(tmp_path) == {}


def test_a_librarys_file_comes_from_the_same_mirror_and_is_checked(mirror):
    mirror.files["npm/library@1.0.0/dist/library.js"] = b"script"
    assert stock.npm_files("library@1.0.0", {"dist/library.js": sha256(b"script")}) == {"dist/library.js": b"script"}
    with pytest.raises(ToolError, match="is not the file that was expected"):
        stock.npm_files("library@1.0.0", {"dist/library.js": sha256(b"another")})


def test_a_failed_download_is_told_and_the_runtime_is_built_instead(mirror, monkeypatch, capsys):
    del mirror.files[WHEEL_PATH]
    monkeypatch.setattr(stock, "build_from_registries", lambda folder, _: (folder / "built.whl").write_bytes(b""))
    assert list(read_files(stock.stock_runtime())) == ["built.whl"]
    assert f"{WHEEL} could not be downloaded" in capsys.readouterr().err


def test_every_program_that_building_lacks_is_named(mirror):
    mirror.files = {}
    with pytest.raises(ToolError, match=r"(?s)npm.*micromamba.*apt-get"):
        stock.stock_runtime()


def test_a_certificate_that_only_the_system_trusts_is_accepted(authority, monkeypatch):
    system = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    authority.configure_trust(system)
    monkeypatch.setattr(stock, "truststore", SimpleNamespace(SSLContext=lambda protocol: system))
    assert stock.wheel_in(stock.stock_runtime()).read_bytes() == b"wheel"


def test_an_untrusted_certificate_is_told_as_such(authority):
    with pytest.raises(ToolError, match="certificate is not trusted") as error:
        stock.stock_runtime()
    assert "internet" not in str(error.value)


def test_only_a_server_that_does_not_answer_is_put_down_to_the_connection(mirror, monkeypatch):
    mirror.files = {}
    with pytest.raises(ToolError, match=r"^The server refused"):
        stock.stock_runtime()

    monkeypatch.setattr(mirror, "finish_request", lambda request, address: None)
    with pytest.raises(ToolError, match=r"^Connect to the internet"):
        stock.stock_runtime()
