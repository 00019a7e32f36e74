"""Routes for signing in and out."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from fastapi.responses import RedirectResponse

from game.server.accounts.credentials import digest, name_key
from game.server.accounts.identity import Token
from game.server.web import payloads
from game.server.web.routes import answers
from game.server.web.routes.common import Bearer, Me, Network, Parts, Viewer

router = APIRouter(prefix="/api", tags=["accounts"])


@router.post("/auth/register", response_model=answers.Session)
async def register(login: payloads.Login, parts: Parts, network: Network) -> Any:
    await parts.rates.spend("register", network)
    return await _session(parts, await parts.accounts.register(login.name, login.password))


@router.post("/auth/guest", response_model=answers.Session)
async def enter_as_guest(naming: payloads.Naming, parts: Parts, network: Network) -> Any:
    """The token is the guest's only proof. The name need not be free."""
    await parts.rates.spend("register", network)
    return await _session(parts, await parts.accounts.admit_guest(naming.name))


@router.post("/auth/claim", response_model=answers.Session)
async def claim(login: payloads.Login, parts: Parts, me: Me) -> Any:
    """Makes the guest an account, and replaces its token."""
    await parts.rates.spend("password", me)
    return await _session(parts, await parts.accounts.claim(me, login.name, login.password))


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


@router.post("/me/recovery", response_model=answers.RecoveryCodes)
async def make_recovery_codes(confirmation: payloads.Confirmation, parts: Parts, me: Me) -> Any:
    """They replace any earlier ones, and are shown only now."""
    await parts.rates.spend("password", me)
    return {"codes": await parts.accounts.make_recovery_codes(me, confirmation.password)}


@router.post("/auth/recover", response_model=answers.Session)
async def recover(recovery: payloads.Recovery, parts: Parts, network: Network) -> Any:
    """Spends a code, sets the password, and revokes every other token."""
    await parts.rates.spend("login", network)
    return await _session(parts, await parts.accounts.recover(recovery.name, recovery.code, recovery.new_password))


@router.post("/me/name", response_model=answers.Account)
async def rename(renaming: payloads.Renaming, parts: Parts, me: Me) -> Any:
    """It takes the password, if there is one, since the name is half of signing in."""
    await parts.rates.spend("password", me)
    await parts.accounts.rename(me, renaming.name, renaming.password)
    return await parts.holdings.profile(me)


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
    return await parts.providers.start(start.provider, start.return_to, home)


@router.get("/auth/oidc/callback", status_code=303, response_class=RedirectResponse)
async def return_from_provider(
    state: Annotated[str, Query(pattern=r"^[A-Za-z0-9]{1,100}$")], parts: Parts, code: str = ""
) -> str:
    return await parts.providers.come_back(state, code)


@router.post("/auth/oidc/finish", response_model=answers.Session)
async def finish_with_provider(finish: payloads.ProviderFinish, parts: Parts, viewer: Viewer) -> Any:
    """With a guest's token, that guest becomes the account, if the person has none yet."""
    return await _session(parts, await parts.providers.finish(finish.ticket, finish.code, viewer))


async def _session(parts: Parts, token: Token) -> dict[str, Any]:
    account = await parts.holdings.profile(token.account)
    return {"token": token.secret, "expires_at": token.expires_at, "account": account}
