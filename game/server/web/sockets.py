"""The Socket.IO side: greetings, and the answers to messages."""

from collections.abc import Awaitable, Callable
from typing import Any

import socketio
from pydantic import ValidationError

from game.cards.actions import Refused, action_from_json
from game.cards.wire import refusal_to_json
from game.server.accounts.credentials import digest
from game.server.duels.lobby import Entrant
from game.server.duels.match import Terms
from game.server.rates import network_of
from game.server.refusals import RefusalError, invalid
from game.server.services import Services
from game.server.visitors import Visitor, Visitors
from game.server.web.connections import Line
from game.server.web.failures import as_refusal
from game.server.web.payloads import LONGEST_ID, AboutMatch, Emote, Greeting, Join, Move, Payload, Rematch

Answer = dict[str, Any]


class Sockets:
    def __init__(self, services: Services, visitors: Visitors) -> None:
        self._services = services
        self._visitors = visitors
        self._lines: dict[str, Line] = {}  # by socket
        self._messages: dict[str, tuple[type[Payload], Callable[[Visitor, Any], Awaitable[Answer]]]] = {
            "matchmaking:join": (Join, self._join),
            "matchmaking:leave": (Payload, self._leave),
            "game:action": (Move, self._act),
            "game:resign": (AboutMatch, self._resign),
            "game:sync": (AboutMatch, self._sync),
            "game:rematch": (Rematch, self._rematch),
            "game:emote": (Emote, self._emote),
        }
        self._server = server = services.relay.server
        server.on("connect", self._connect)
        server.on("disconnect", self._disconnect)
        server.on("*", self._answer)

    async def _connect(self, socket: str, _environ: object = None, auth: object = None, *_: object) -> None:
        if socket in self._lines:  # the library also hands over a client's message that is named "connect"
            await self._disconnect(socket)
            return
        services, scope = self._services, self._server.get_environ(socket)["asgi.scope"]
        try:
            await services.rates.spend("request", network_of(scope.get("client")))
            if not auth:
                raise RefusalError("signed_out")
            token = Greeting.model_validate(auth).token
            visitor = Visitor(socket, await services.accounts.owner_of(token), digest(token))
            await services.accounts.prolong_if_guest(token)
            await self._visitors.enter(visitor)
        except Exception as error:
            self._visitors.leave(socket)
            refusal = _explain(error)
            raise socketio.exceptions.ConnectionRefusedError(refusal.message, refusal.to_json()) from None
        line = self._lines[socket] = scope["state"]["line"]
        line.admit()

    async def _disconnect(self, socket: str, *_: object) -> None:
        self._visitors.leave(socket)
        if line := self._lines.pop(socket, None):
            line.hang_up()

    async def _answer(self, event: str, socket: str, *arguments: object) -> Answer:
        visitor = self._visitors.by_socket.get(socket)
        if visitor is None:
            return {"ok": False} | RefusalError("signed_out").to_json()
        self._lines[socket].note_message()
        sent: Any = arguments[0] if arguments else {}
        try:
            await self._services.rates.spend("message", visitor.account)
            if event not in self._messages:
                raise RefusalError("not_found")
            shape, handler = self._messages[event]
            answer = {"ok": True} | await handler(visitor, shape.model_validate(sent))
        except Exception as error:
            answer = {"ok": False} | _explain(error).to_json()
            if answer["code"] == "match_over":  # its sender has missed the end
                await self._answer("game:sync", socket, {"match": sent["match"]})
        if event == "game:action":
            named = sent if isinstance(sent, dict) else {}
            answer |= {
                key: named[key][:LONGEST_ID] if isinstance(named.get(key), str) else None for key in ("match", "id")
            }
            await self._services.relay.tell_here(socket, "game:action_result", answer)
        return answer

    async def _join(self, visitor: Visitor, join: Join) -> Answer:
        lobby, entrant = self._services.lobby, Entrant(visitor.account, join.deck)
        await self._services.rates.spend("heavy", visitor.account)
        match = code = None
        if join.invite:
            code = await lobby.invite(entrant, Terms.checked(join.format, join.rules))
        elif join.code:
            match = await lobby.accept(entrant, join.format, join.code)
        elif join.ai:
            match = await lobby.challenge(entrant, join.format, join.ai)
        else:
            match = await lobby.queue(entrant, join.format)
        self._visitors.report_standing(visitor.account)
        return {"match": match, "code": code}

    async def _rematch(self, visitor: Visitor, rematch: Rematch) -> Answer:
        await self._services.rates.spend("heavy", visitor.account)
        match = await self._services.lobby.rematch(visitor.account, rematch.match, rematch.deck)
        self._visitors.report_standing(visitor.account)
        return {"match": match}

    async def _leave(self, visitor: Visitor, _nothing: Payload) -> Answer:
        await self._services.lobby.leave(visitor.account)
        self._visitors.report_standing(visitor.account)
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

    async def _emote(self, visitor: Visitor, emote: Emote) -> Answer:
        await self._services.rates.spend("emote", visitor.account)
        await self._services.referee.announcer.emote(visitor.account, emote.match, emote.emote)
        return {}


def _explain(error: Exception) -> RefusalError:
    if isinstance(error, ValidationError):
        return invalid(error.errors())
    if isinstance(error, Refused):
        return RefusalError("illegal", refusal=refusal_to_json(error.refusal))
    return as_refusal(error)
