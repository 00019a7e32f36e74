"""Uvicorn's two protocols, with limits on what a connection may hold: neither silence nor deafness keeps one open."""

import asyncio
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

REQUEST_SECONDS = 10  # to send a request's head
READING_SECONDS = 60  # to read on in a long answer
GREETING_SECONDS = 20  # for a websocket to sign in
GOODBYE_SECONDS = 1
MOST_UNREAD_BYTES = 256 * 1024  # beyond the system's own buffer
MOST_STRAYS = 20  # frames in a row that are not messages, with no pause between
STRAY_PAUSE_SECONDS = 5  # pongs come further apart than this


class _Fuse:
    """Cuts a connection when its time is up."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._timer: asyncio.TimerHandle | None = None

    def light(self, seconds: float) -> None:
        self.put_out()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._transport.abort)

    def put_out(self) -> None:
        if self._timer:
            self._timer.cancel()


class Line:
    """A websocket's connection, as the application finds it in its scope's state."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self.fuse = _Fuse(transport)
        self.fuse.light(GREETING_SECONDS)
        self._transport = transport
        self._strays = 0
        self._heard_at = 0.0

    def admit(self) -> None:
        self.fuse.put_out()

    def hang_up(self) -> None:
        self.fuse.light(GOODBYE_SECONDS)

    def note_frame(self) -> bool:
        """False once it has been cut. Frames that Socket.IO cannot use reach no rate limit, and each is logged."""
        now = asyncio.get_running_loop().time()
        self._strays = self._strays + 1 if now < self._heard_at + STRAY_PAUSE_SECONDS else 1
        self._heard_at = now
        if self._strays > MOST_STRAYS:
            self._transport.abort()
        return self._strays <= MOST_STRAYS

    def note_message(self) -> None:
        self._strays = 0


class Http(H11Protocol):
    """The fuse burns whenever it is the client that is waited for. The gate times a request's body."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._fuse = _Fuse(transport)
        self._fuse.light(REQUEST_SECONDS)

    def handle_events(self) -> None:
        super().handle_events()
        self._rest_while_answering()

    def on_response_complete(self) -> None:
        self._fuse.light(READING_SECONDS if self.flow.write_paused else REQUEST_SECONDS)
        super().on_response_complete()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._fuse.light(READING_SECONDS)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._rest_while_answering()

    def _rest_while_answering(self) -> None:
        if self.cycle and not self.cycle.response_complete and not self.flow.write_paused:
            self._fuse.put_out()

    def handle_websocket_upgrade(self, event: Any) -> None:
        self._fuse.put_out()
        super().handle_websocket_upgrade(event)

    def connection_lost(self, exc: Exception | None) -> None:
        self._fuse.put_out()
        super().connection_lost(exc)


class WebSocket(WebSocketsSansIOProtocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(MOST_UNREAD_BYTES)
        self._line = Line(self.transport)
        self.app_state = {"line": self._line}

    async def receive(self) -> Any:
        message = await super().receive()
        return message if self._line.note_frame() else {"type": "websocket.disconnect", "code": 1008}

    def pause_writing(self) -> None:
        """A client this far behind is better served by connecting again, and being sent the present."""
        self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._line.fuse.put_out()
        super().connection_lost(exc)
