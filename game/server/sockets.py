"""The Socket.IO side: who is connected here, and the answers to their messages."""

import re
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import socketio
from pydantic import ValidationError
from sqlalchemy import select

from game.cards.actions import Refused, action_from_json
from game.cards.wire import refusal_to_json
from game.server.credentials import digest
from game.server.database import OUTAGES
from game.server.lobby import Entrant
from game.server.logs import log
from game.server.payloads import AboutMatch, Greeting, Join, Move, Payload
from game.server.rates import network_of
from game.server.refusals import RefusalError, invalid
from game.server.relay import Progress
from game.server.services import Services
from game.server.tables import accounts, matches

GREETING_SECONDS = 10
# How Socket.IO packets of the default namespace begin.
GREETING = re.compile(r"0(\{|$)|1$")
MESSAGE = re.compile(r'2\d*\["(?!connect"|disconnect")|1$')

Answer = dict[str, Any]


@dataclass(slots=True)
class Visitor:
    socket: str
    account: str
    token_digest: str
    place: object = None  # a new one for each time that it joins the queue


class Sockets:
    def __init__(self, services: Services) -> None:
        self.visitors: dict[str, Visitor] = {}
        self._services = services
        self._relay = services.relay
        self._server = server = services.relay.server
        self._messages: dict[str, tuple[type[Payload], Callable[[Visitor, Any], Awaitable[Answer]]]] = {
            "matchmaking:join": (Join, self._join),
            "matchmaking:leave": (Payload, self._leave),
            "game:action": (Move, self._act),
            "game:resign": (AboutMatch, self._resign),
            "game:sync": (AboutMatch, self._sync),
        }
        server.on("connect", self._connect)
        server.on("disconnect", self._disconnect)
        server.on("*", self._answer)
        self._dispatch = server.eio.handlers["message"]
        server.eio.on("message", self._screen)

    async def drop_strangers(self) -> None:
        """Closes connections that have shown no live token for a while."""
        now = time.monotonic()
        for transport, environ in list(self._server.environ.items()):
            known = self._server.manager.sid_from_eio_sid(transport, "/") in self.visitors
            if not known and now > environ.setdefault("pho_logic.stranger_since", now) + GREETING_SECONDS:
                self._relay.later(self._server.eio.disconnect(transport))

    async def _screen(self, transport: str, packet: Any) -> None:
        """Hangs up on whatever is not a greeting, a goodbye or a message from someone who has signed in."""
        known = self._server.manager.sid_from_eio_sid(transport, "/") in self.visitors
        try:
            if not (MESSAGE if known else GREETING).match(packet):
                raise ValueError(packet)
            await self._dispatch(transport, packet)
        except (ValueError, TypeError, LookupError):
            self._relay.later(self._server.eio.disconnect(transport))

    async def _connect(self, socket: str, environ: dict[str, Any], auth: object) -> None:
        services = self._services
        try:
            await services.rates.spend("request", network_of(environ["asgi.scope"].get("client")))
            if len(self.visitors) >= services.settings.most_connections:
                raise RefusalError("unavailable")
            if not auth:
                raise RefusalError("signed_out")
            token = Greeting.model_validate(auth).token
            account = await services.accounts.owner_of(token)
            latest = select(*matches.c["id", "version", "ended_at"]).join(accounts, accounts.c.match_id == matches.c.id)
            match = (await services.database.run(latest.where(accounts.c.id == account))).first()
        except Exception as error:
            refusal = _as_refusal(error)
            raise socketio.exceptions.ConnectionRefusedError(refusal.message, refusal.to_json()) from None
        self.visitors[socket] = Visitor(socket, account, digest(token))
        await self._server.enter_room(socket, account)
        old_news = Progress(match.id, match.version, True) if match and match.ended_at else Progress(None)
        self._relay.told.setdefault(account, old_news)
        if match and not match.ended_at:
            self._relay.later(services.referee.resend(account, match.id, account))

    async def _disconnect(self, socket: str, _reason: object = None) -> None:
        visitor = self.visitors.pop(socket, None)
        if visitor is None:
            return
        if not any(other.account == visitor.account for other in self.visitors.values()):
            del self._relay.told[visitor.account]
        if visitor.place:
            self._relay.later(self._services.lobby.leave(connection=socket))

    async def _answer(self, event: str, socket: str, *arguments: object) -> Answer:
        visitor = self.visitors[socket]
        sent = arguments[0] if arguments else {}
        try:
            await self._services.rates.spend("message", visitor.account)
            if event not in self._messages:
                raise RefusalError("not_found")
            shape, handler = self._messages[event]
            answer = {"ok": True} | await handler(visitor, shape.model_validate(sent))
        except Exception as error:
            answer = {"ok": False} | _as_refusal(error).to_json()
        if event == "game:action":
            named = sent if isinstance(sent, dict) else {}
            answer |= {key: named[key] if isinstance(named.get(key), str) else None for key in ("match", "id")}
            await self._relay.tell_here(socket, "game:action_result", answer)
        return answer

    async def _join(self, visitor: Visitor, join: Join) -> Answer:
        lobby, entrant = self._services.lobby, Entrant(visitor.account, join.deck)
        await self._services.rates.spend("heavy", visitor.account)
        match = code = None
        if join.invite:
            code = await lobby.invite(entrant, join.format)
        elif join.code:
            match = await lobby.accept(entrant, join.format, join.code)
        elif join.ai:
            match = await lobby.challenge(entrant, join.format, join.ai)
        else:
            match = await lobby.queue(entrant, join.format, visitor.socket)
            visitor.place = object()
        if match:
            self._relay.later(self._services.referee.begin(match))
        return {"match": match.id if match and visitor.account in match.players else None, "code": code}

    async def _leave(self, visitor: Visitor, _nothing: Payload) -> Answer:
        await self._services.lobby.leave(account_id=visitor.account)
        return {}

    async def _act(self, visitor: Visitor, move: Move) -> Answer:
        action = action_from_json(move.action)
        return {"version": await self._services.referee.act(visitor.account, move.match, action, move.id, move.version)}

    async def _resign(self, visitor: Visitor, about: AboutMatch) -> Answer:
        await self._services.referee.resign(visitor.account, about.match)
        return {}

    async def _sync(self, visitor: Visitor, about: AboutMatch) -> Answer:
        await self._services.referee.resend(visitor.account, about.match, visitor.socket)
        return {}


def _as_refusal(error: Exception) -> RefusalError:
    if isinstance(error, RefusalError):
        return error
    if isinstance(error, ValidationError):
        return invalid(error.errors())
    if isinstance(error, Refused):
        return RefusalError("illegal", refusal=refusal_to_json(error.refusal))
    if isinstance(error, OUTAGES):
        log.warning("database_unreachable", cause=repr(error))
    else:
        log.error("message_failed", exc_info=error)
    return RefusalError("unavailable")
