"""Routes for the leaderboards. Anyone may read them; a token adds one's own row."""

import datetime
from typing import Any

from fastapi import APIRouter, Request

from game.server.boards.records import Daily
from game.server.web import payloads
from game.server.web.routes import answers
from game.server.web.routes.common import Heavy, Parts, Viewer

router = APIRouter(prefix="/api/boards", tags=["boards"])


@router.get("/ranked", response_model=answers.Board)
async def ranked_board(parts: Parts, viewer: Viewer) -> Any:
    """`score` is the rating, and `count` the duels."""
    return await parts.boards.ranked(viewer)


@router.get("/{game}/{date}", response_model=answers.Board)
async def daily_board(game: Daily, date: datetime.date, parts: Parts, viewer: Viewer) -> Any:
    """`score` is the puzzle's points or the run's stops, and `count` the swaps."""
    return await parts.boards.daily(game, date, viewer)


@router.post("/{game}/{date}", response_model=answers.Board)
async def post_to_board(
    game: Daily, date: datetime.date, _entry: payloads.Entry, request: Request, parts: Parts, me: Heavy
) -> Any:
    """The server plays the record itself, and keeps the account's best."""
    await parts.boards.post(game, date, me, await request.body())
    return await parts.boards.daily(game, date, me)
