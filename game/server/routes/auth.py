"""Routes for signing in and out."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from fastapi.responses import RedirectResponse

from game.server import payloads
from game.server.accounts import Token
from game.server.credentials import digest, name_key
from game.server.oidc import Provider
from game.server.refusals import RefusalError
from game.server.routes import answers
from game.server.routes.common import Bearer, Me, Network, Parts

router = APIRouter(prefix="/api", tags=["accounts"])


@router.post("/auth/register", response_model=answers.Session)
async def register(login: payloads.Login, parts: Parts, network: Network) -> Any:
    await parts.rates.spend("register", network)
    return await _session(parts, await parts.accounts.register(login.name, login.password))


@router.post("/auth/login", response_model=answers.Session)
async def log_in(login: payloads.Login, parts: Parts, network: Network) -> Any:
    await parts.rates.spend("login", network)
    await parts.rates.spend("password", digest(name_key(login.name)))
    return await _session(parts, await parts.accounts.log_in(login.name, login.password))


@router.post("/auth/logout", status_code=204)
async def log_out(parts: Parts, me: Me, token: Bearer, logout: payloads.Logout | None = None) -> None:
    if logout and logout.everywhere:
        await parts.accounts.log_out_everywhere(me)
    else:
        await parts.accounts.log_out(token)


@router.post("/auth/password", response_model=answers.Session)
async def change_password(change: payloads.PasswordChange, parts: Parts, me: Me) -> Any:
    """Revokes every token of the account, and gives a new one."""
    await parts.rates.spend("password", me)
    return await _session(parts, await parts.accounts.change_password(me, change.password, change.new_password))


@router.post("/me/delete", status_code=204)
async def delete_account(confirmation: payloads.Confirmation, parts: Parts, me: Me) -> None:
    await parts.rates.spend("password", me)
    await parts.accounts.confirm(me, confirmation.password)
    await parts.lobby.delete_account(me)


@router.post("/auth/oidc/start", response_model=answers.Attempt)
async def start_with_provider(start: payloads.ProviderStart, request: Request, parts: Parts, network: Network) -> Any:
    """Keep the ticket and open the url. It leads back to `return_to` with `#signin=CODE` or `#signin=failed`."""
    await parts.rates.spend("login", network)
    home = parts.settings.public_url or str(request.base_url).rstrip("/")
    return await _provider(parts).start(start.return_to, f"{home}/api/auth/oidc/callback")


@router.get("/auth/oidc/callback", status_code=303, response_class=RedirectResponse)
async def return_from_provider(
    state: Annotated[str, Query(pattern=r"^[A-Za-z0-9]{1,100}$")], parts: Parts, code: str = ""
) -> str:
    return await _provider(parts).come_back(state, code)


@router.post("/auth/oidc/finish", response_model=answers.Session)
async def finish_with_provider(finish: payloads.ProviderFinish, parts: Parts) -> Any:
    return await _session(parts, await _provider(parts).finish(finish.ticket, finish.code))


def _provider(parts: Parts) -> Provider:
    if parts.provider is None:
        raise RefusalError("oidc_off")
    return parts.provider


async def _session(parts: Parts, token: Token) -> dict[str, Any]:
    account = await parts.holdings.profile(token.account)
    return {"token": token.secret, "expires_at": token.expires_at, "account": account}
