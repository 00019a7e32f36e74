"""The game's own files, for a server that hosts everything on one port. No rate limits them: a visit takes many."""

import asyncio
import gzip
import re
from collections.abc import AsyncIterator, Mapping
from typing import NamedTuple

from starlette.datastructures import Headers
from starlette.responses import StreamingResponse
from starlette.types import ASGIApp, Receive, Scope, Send

HASHED = re.compile(r"\.[0-9a-f]{10}\.\w+$")
CHUNK_BYTES = 64 * 1024  # so that a slow reader is not given a copy of the whole file
PACKED_ALREADY = ("image/png", "image/jpeg", "image/webp", "audio/ogg")


class File(NamedTuple):
    media_type: str
    data: bytes


class Site:
    def __init__(self, app: ASGIApp, files: Mapping[str, File]) -> None:
        self._app = app
        self._files = {f"/{name}": file for name, file in files.items()} | {"/": files["index.html"]}
        self._gzipped: dict[str, asyncio.Task[bytes]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"]
        if path not in self._files or scope.get("method") not in ("GET", "HEAD"):
            return await self._app(scope, receive, send)
        media_type, data = self._files[path]
        headers = {
            "Cache-Control": "public, max-age=31536000, immutable" if HASHED.search(path) else "no-cache",
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        }
        if media_type not in PACKED_ALREADY and "gzip" in Headers(scope=scope).get("accept-encoding", ""):
            if path not in self._gzipped:
                self._gzipped[path] = asyncio.create_task(asyncio.to_thread(gzip.compress, data, 6))
            data, headers["Content-Encoding"] = await asyncio.shield(self._gzipped[path]), "gzip"
        headers["Content-Length"] = str(len(data))
        body = _chunks(data if scope["method"] == "GET" else b"")
        return await StreamingResponse(body, headers=headers, media_type=media_type)(scope, receive, send)


async def _chunks(data: bytes) -> AsyncIterator[bytes]:
    for start in range(0, len(data), CHUNK_BYTES):
        yield data[start : start + CHUNK_BYTES]
