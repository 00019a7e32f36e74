"""What routes are given: the services, and who is asking."""

import contextlib
from typing import Annotated

from fastapi import Depends, Path, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from game.server.rates import network_of
from game.server.refusals import RefusalError
from game.server.services import Services
from game.server.web.payloads import ID_PATTERN


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


async def _network(request: Request) -> str:
    return network_of(request.client)


Given = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _bearer(given: Given) -> str:
    if given is None:
        raise RefusalError("signed_out")
    return given.credentials


Parts = Annotated[Services, Depends(_services)]
Network = Annotated[str, Depends(_network)]
Bearer = Annotated[str, Depends(_bearer)]
PathId = Annotated[str, Path(pattern=ID_PATTERN)]
ContentId = Annotated[str, Path(pattern=r"^[A-Za-z0-9_.-]{1,64}$")]  # with a content pack's, it has a dot


async def _account(parts: Parts, token: Bearer) -> str:
    return await parts.accounts.owner_of(token)


Me = Annotated[str, Depends(_account)]


async def _heavy(parts: Parts, me: Me) -> str:
    await parts.rates.spend("heavy", me)
    return me


async def _viewer(parts: Parts, given: Given) -> str | None:
    with contextlib.suppress(RefusalError):
        return await parts.accounts.owner_of(given.credentials) if given else None
    return None


Heavy = Annotated[str, Depends(_heavy)]  # the account, for a request that costs much
Viewer = Annotated[str | None, Depends(_viewer)]  # the account, for a request that needs none
