"""What routes are given: the services, and who is asking."""

from typing import Annotated

from fastapi import Depends, Path, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from game.server.payloads import ID_PATTERN
from game.server.rates import network_of
from game.server.refusals import RefusalError
from game.server.services import Services


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


async def _network(request: Request) -> str:
    return network_of(request.client)


async def _bearer(given: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]) -> str:
    if given is None:
        raise RefusalError("signed_out")
    return given.credentials


Parts = Annotated[Services, Depends(_services)]
Network = Annotated[str, Depends(_network)]
Bearer = Annotated[str, Depends(_bearer)]
PathId = Annotated[str, Path(pattern=ID_PATTERN)]


async def _account(parts: Parts, token: Bearer) -> str:
    return await parts.accounts.owner_of(token)


Me = Annotated[str, Depends(_account)]
