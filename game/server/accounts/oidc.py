"""OpenID Connect for a static page on another origin, with no cookies.

The page that starts an attempt gets a ticket, and the browser that comes back from the provider gets a code.
A token takes both, so neither a link sent to someone else nor an address read from a history signs anyone in.
"""

import time
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from authlib.integrations.starlette_client import OAuth
from sqlalchemy import delete, insert, update

from game.server.accounts.credentials import digest, new_secret
from game.server.accounts.identity import Accounts, Token
from game.server.logs import log
from game.server.refusals import RefusalError
from game.server.settings import Provider, Settings, origin_of
from game.server.storage.database import Database
from game.server.storage.tables import sign_ins

ATTEMPT_SECONDS = 600
NAME_CLAIMS = ("preferred_username", "nickname", "given_name")  # never the full name, which boards would publish
DISCORD = "https://discord.com"


class Providers:
    def __init__(self, database: Database, settings: Settings, accounts: Accounts) -> None:
        self._database = database
        self._settings = settings
        self._accounts = accounts
        self.labels = {name: provider.label or name.title() for name, provider in settings.providers.items()}
        self._clients = {
            name: OAuth().register(
                "provider",
                client_id=provider.client_id,
                client_secret=provider.client_secret.get_secret_value() or None,
                server_metadata_url=f"{provider.issuer}/.well-known/openid-configuration",
                client_kwargs={"code_challenge_method": "S256", "timeout": 10},
            )
            for name, provider in settings.providers.items()
        }

    async def start(self, name: str | None, return_to: str, home: str) -> dict[str, str]:
        """With no name, it is the first provider. `home` is the server's own address."""
        name = name or next(iter(self._clients), "")
        if name not in self._clients:
            raise RefusalError("oidc_off")
        if not self._settings.allows(origin_of(return_to), urlsplit(home).netloc):
            raise RefusalError("origin_not_allowed")
        client, callback = self._clients[name], f"{home}/api/auth/oidc/callback"
        try:
            scope = scope_for(self._settings.providers[name], await client.load_server_metadata())
            request = await client.create_authorization_url(callback, scope=scope)
        except Exception as error:
            log.warning("provider_unreachable", cause=repr(error))
            raise RefusalError("unavailable") from None
        ticket = new_secret()
        await self._database.run(
            insert(sign_ins).values(
                ticket_digest=digest(ticket),
                state=request["state"],
                request=request | {"return_to": return_to.partition("#")[0], "callback": callback, "provider": name},
                expires_at=time.time() + ATTEMPT_SECONDS,
            )
        )
        return {"url": request["url"], "ticket": ticket}

    async def come_back(self, state: str, grant: str) -> str:
        """Where to send the browser that the provider has sent here."""
        claim = update(sign_ins).where(sign_ins.c.state == state, sign_ins.c.expires_at > time.time())
        attempt = (await self._database.run(claim.values(state=None).returning(sign_ins))).first()
        if attempt is None:
            raise RefusalError("oidc_failed")
        request, code = attempt.request, new_secret()
        try:
            client = self._clients[request.get("provider", "oidc")]
            answer = await client.fetch_access_token(
                request["callback"], code=grant, code_verifier=request["code_verifier"]
            )
            person = await client.parse_id_token(answer, request["nonce"])
            assert person, "The provider sent no ID token."
            identity, name = f"{person['iss']} {person['sub']}", await _name_of(person, client, answer)
        except Exception as error:  # the player said no, or the provider, the network or its token is at fault
            log.warning("provider_refused", cause=repr(error))
            return f"{request['return_to']}#signin=failed"
        confirmed = update(sign_ins).filter_by(ticket_digest=attempt.ticket_digest)
        await self._database.run(confirmed.values(code_digest=digest(code), identity=identity, name=name))
        return f"{request['return_to']}#signin={code}"

    async def finish(self, ticket: str, code: str, visitor: str | None) -> Token:
        spend = delete(sign_ins).filter_by(ticket_digest=digest(ticket), code_digest=digest(code))
        attempt = (await self._database.run(spend.returning(sign_ins))).first()
        if attempt is None or attempt.expires_at < time.time():
            raise RefusalError("oidc_failed")
        return await self._accounts.log_in_through_provider(attempt.identity, attempt.name, visitor)


def scope_for(provider: Provider, metadata: Mapping[str, Any]) -> str:
    """Discord gives a name for "identify", and refuses the standard's "profile"."""
    offered = ["identify"] if provider.issuer == DISCORD else metadata.get("scopes_supported", ["profile"])
    return provider.scope or " ".join(["openid", *[scope for scope in ("profile", "identify") if scope in offered][:1]])


async def _name_of(person: Mapping[str, Any], client: Any, token: object) -> str:
    """Some providers put it in the ID token, and others tell it only when asked."""
    if not any(map(person.get, NAME_CLAIMS)):
        try:
            told = await client.userinfo(token=token)
            person = told if told["sub"] == person["sub"] else person
        except Exception as error:  # they can still play, and choose a name
            log.warning("provider_gave_no_name", cause=repr(error))
    name = next(filter(None, map(person.get, NAME_CLAIMS)), "")
    return "".join(filter(str.isprintable, str(name)[:100]))
