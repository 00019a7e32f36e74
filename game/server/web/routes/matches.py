"""Routes for what an account is waiting for and has played."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from game.server.duels.tickets import standing_in
from game.server.web.routes import answers
from game.server.web.routes.common import Heavy, Me, Network, Parts, PathId

router = APIRouter(prefix="/api", tags=["matches"])


class Written(Response):
    media_type = "application/json"


@router.get("/matchmaking", response_model=answers.Standing)
async def standing(parts: Parts, me: Me) -> Any:
    return standing_in(await parts.tickets.find(me))


@router.get("/invites/{code}", response_model=answers.Invitation)
async def invitation(code: PathId, parts: Parts) -> Any:
    """It can be accepted only while its host is `present`."""
    return await parts.tickets.invitation(code)


@router.get("/matches", response_model=list[answers.PastMatch])
async def past_matches(
    parts: Parts,
    me: Me,
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
    before: Annotated[float | None, Query(allow_inf_nan=False, description="The last page's last started_at.")] = None,
) -> Any:
    return await parts.history.page(me, limit, before)


@router.get("/matches/{match}/log", response_model=answers.Replay)
async def match_log(match: PathId, parts: Parts, me: Heavy) -> Response:
    """The match so far, running or not, as this account saw it. Step n is version n."""
    return Written(await parts.history.log(me, match))


@router.get("/matches/{match}/replay", response_model=answers.Replay)
async def replay(match: PathId, parts: Parts, me: Heavy) -> Response:
    """A finished match, as this account saw it."""
    return Written(await parts.history.replay(me, match))


@router.post("/matches/{match}/share", response_model=answers.Shared)
async def share(match: PathId, parts: Parts, me: Me) -> Any:
    """Anyone with the code sees the replay from this account's seat, with its hand and deck."""
    return {"code": await parts.history.share(me, match)}


@router.delete("/matches/{match}/share", status_code=204)
async def unshare(match: PathId, parts: Parts, me: Me) -> None:
    await parts.history.unshare(me, match)


@router.get("/replays/{code}", response_model=answers.Replay)
async def shared_replay(code: PathId, parts: Parts, network: Network) -> Response:
    await parts.rates.spend("heavy", network)
    return Written(await parts.history.shared_replay(code))
