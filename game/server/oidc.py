"""OpenID Connect for a static page on another origin, with no cookies.

The page that starts an attempt gets a ticket, and the browser that comes back from the provider gets a code.
A token takes both, so neither a link sent to someone else nor an address read from a history signs anyone in.
"""

import time
from urllib.parse import urlsplit

from authlib.integrations.starlette_client import OAuth
from sqlalchemy import delete, insert, update

from game.server.accounts import Accounts, Token
from game.server.credentials import digest, new_secret
from game.server.database import Database
from game.server.logs import log
from game.server.refusals import RefusalError
from game.server.settings import Settings, plain_origin
from game.server.tables import sign_ins

ATTEMPT_SECONDS = 600


class Provider:
    def __init__(self, database: Database, settings: Settings, accounts: Accounts) -> None:
        self._database = database
        self._settings = settings
        self._accounts = accounts
        secret = settings.oidc_client_secret.get_secret_value()
        self._client = OAuth().register(
            "provider",
            client_id=settings.oidc_client_id,
            client_secret=secret or None,
            server_metadata_url=f"{settings.oidc_issuer}/.well-known/openid-configuration",
            client_kwargs={"scope": "openid profile", "code_challenge_method": "S256", "timeout": 10},
        )

    async def start(self, return_to: str, callback: str) -> dict[str, str]:
        if not self._settings.allows(_origin(return_to)):
            raise RefusalError("origin_not_allowed")
        try:
            request = await self._client.create_authorization_url(callback)
        except Exception as error:
            log.warning("provider_unreachable", cause=repr(error))
            raise RefusalError("unavailable") from None
        ticket = new_secret()
        await self._database.run(
            insert(sign_ins).values(
                ticket_digest=digest(ticket),
                state=request["state"],
                request=request | {"return_to": return_to.partition("#")[0], "callback": callback},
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
            answer = await self._client.fetch_access_token(
                request["callback"], code=grant, code_verifier=request["code_verifier"]
            )
            person = await self._client.parse_id_token(answer, request["nonce"])
            assert person, "The provider sent no ID token."
            identity, name = f"{person['iss']} {person['sub']}", person.get("preferred_username") or ""
        except Exception as error:  # the player said no, or the provider, the network or its token is at fault
            log.warning("provider_refused", cause=repr(error))
            return f"{request['return_to']}#signin=failed"
        confirmed = update(sign_ins).filter_by(ticket_digest=attempt.ticket_digest)
        name = "".join(filter(str.isprintable, str(name)[:100]))
        await self._database.run(confirmed.values(code_digest=digest(code), identity=identity, name=name))
        return f"{request['return_to']}#signin={code}"

    async def finish(self, ticket: str, code: str) -> Token:
        spend = delete(sign_ins).filter_by(ticket_digest=digest(ticket), code_digest=digest(code))
        attempt = (await self._database.run(spend.returning(sign_ins))).first()
        if attempt is None or attempt.expires_at < time.time():
            raise RefusalError("oidc_failed")
        return await self._accounts.log_in_through_provider(attempt.identity, attempt.name)


def _origin(address: str) -> str:
    try:
        parts = urlsplit(address)
    except ValueError:
        return ""
    return plain_origin(f"{parts.scheme}://{parts.netloc}")
