"""Serves a site from memory, to this machine only."""

import contextlib
import mimetypes
import os
import sys
import threading
from collections.abc import Iterator
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import unquote

from game.tools.support.files import Files

# Python's own table, since Windows's registry often has JavaScript wrong.
MEDIA_TYPES = mimetypes.MimeTypes().types_map[True] | {".ogg": "audio/ogg"}


def media_type(name: str) -> str:
    return MEDIA_TYPES.get(name[name.rfind(".") :], "application/octet-stream")


class SiteServer(ThreadingHTTPServer):
    """`files` may be replaced while it runs. Port 0 is any free one."""

    allow_reuse_address = os.name != "nt"  # on Windows it would let two servers share a port
    request_queue_size = 64

    def __init__(self, files: Files, port: int = 0) -> None:
        self.files = files
        # Never "localhost": there, Pygbag's runtime looks for its wheels on port 8000.
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a tab that was closed in the middle of a download
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        path = unquote(self.path.partition("?")[0])
        name = (f"{path}index.html" if path.endswith("/") else path).removeprefix("/")
        data = self.server.files.get(name)
        if data is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", media_type(name))
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(data)

    do_HEAD = do_GET  # noqa: N815

    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextlib.contextmanager
def serving(files: Files) -> Iterator[SiteServer]:
    """Serves in the background, on a free port."""
    with SiteServer(files) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
