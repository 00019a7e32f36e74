"""Pyodide and a pygame-ce wheel as their makers ship them, kept in the user's cache folder."""

import http.client
import json
import os
import shutil
import ssl
import tempfile
import urllib.error
import urllib.request
from collections.abc import Mapping
from pathlib import Path

import truststore
from rich.progress import wrap_file

from game.tools.runtime import pins
from game.tools.runtime.registries import build_from_registries, from_npm
from game.tools.support.cache import cached, fingerprint
from game.tools.support.console import console, say
from game.tools.support.errors import ToolError
from game.tools.support.files import Files

JSDELIVR = "https://cdn.jsdelivr.net"
PATIENCE_SECONDS = 15


class UnreachableError(ToolError):
    """A file did not arrive."""

    def __init__(self, url: str, cause: object) -> None:
        super().__init__(f"{url} could not be downloaded: {cause}")
        if isinstance(cause, ssl.SSLCertVerificationError):
            self.advice = (
                "The server's certificate is not trusted. Check this computer's date, sign in to the network if it "
                "asks, and if a proxy inspects HTTPS, add the proxy's root certificate to the system's."
            )
        elif isinstance(cause, urllib.error.HTTPError):
            self.advice = "The server refused. Try again later, or name another mirror in PHO_LOGIC_RUNTIME_SOURCE."
        else:
            self.advice = "Connect to the internet so that the runtime can be downloaded."


def stock_runtime() -> Path:
    """The folder that holds Pyodide's files and one wheel."""
    recipe = fingerprint([*pins.PYODIDE_FILES.values(), *pins.IMAGE_LEAK], 8)
    return cached("runtime", f"{pins.PYODIDE}-{recipe}", _obtain)


def wheel_in(runtime: Path) -> Path:
    return next(runtime.glob("*.whl"))


def npm_files(package: str, pinned: Mapping[str, str]) -> Files:
    """Those files of an npm package whose SHA-256 is given, from where the runtime comes."""
    source, has_npm = _source(), shutil.which("npm")
    if source != "registries":
        try:
            return {name: _fetch(f"{source}/npm/{package}/{name}", sha256) for name, sha256 in pinned.items()}
        except UnreachableError:
            if not has_npm:
                raise
    if not has_npm:
        raise ToolError(f"npm is needed to fetch {package}.")
    with tempfile.TemporaryDirectory() as work:
        return from_npm(package, pinned, Path(work), "--fetch-retries=0", f"--fetch-timeout={PATIENCE_SECONDS * 1000}")


def _source() -> str:
    return (os.environ.get("PHO_LOGIC_RUNTIME_SOURCE") or JSDELIVR).rstrip("/")


def _obtain(folder: Path) -> None:
    source = _source()
    advice = ""
    if source != "registries":
        try:
            return _download(source, folder)
        except UnreachableError as error:
            say(str(error))
            advice = error.advice
    return build_from_registries(folder, advice)


def _download(mirror: str, folder: Path) -> None:
    if not mirror.startswith(("http://", "https://")):
        raise ToolError(f'PHO_LOGIC_RUNTIME_SOURCE must be "registries" or the address of a mirror, not "{mirror}".')
    say(f"Downloading Pyodide {pins.PYODIDE} and pygame-ce from {mirror}. This happens once.")
    files = {
        name: _fetch(f"{mirror}/npm/pyodide@{pins.PYODIDE}/{name}", sha256)
        for name, sha256 in pins.PYODIDE_FILES.items()
    }
    # The lock file is pinned, and so pins the wheel.
    wheel = json.loads(files["pyodide-lock.json"])["packages"]["pygame-ce"]
    files[wheel["file_name"]] = _fetch(f"{mirror}/pyodide/v{pins.PYODIDE}/full/{wheel['file_name']}", wheel["sha256"])
    for name, data in files.items():
        (folder / name).write_bytes(data)


def _fetch(url: str, sha256: str) -> bytes:
    request = urllib.request.Request(url, headers={"User-Agent": "pho-logic"})
    # The system's root certificates, since python.org's Python for macOS has none of its own.
    trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        with urllib.request.urlopen(request, timeout=PATIENCE_SECONDS, context=trust) as response:
            name, size = url.rpartition("/")[2], response.length or 0
            with wrap_file(response, size, description=name, console=console) as reader:
                data = b"".join(iter(lambda: reader.read(1 << 16), b""))
    except (OSError, http.client.HTTPException) as error:
        raise UnreachableError(url, error.reason if type(error) is urllib.error.URLError else error) from error
    if len(data) < size:
        raise UnreachableError(url, f"it ended after {len(data)} of {size} bytes")
    return pins.verified(url, data, sha256)
