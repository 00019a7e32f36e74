"""Routes that need no account."""

import functools
from typing import Any

from fastapi import APIRouter

from game.cards.catalogue import catalogue
from game.cards.crafting import missing, price_of, worth
from game.cards.fingerprint import fingerprint
from game.cards.packs import odds, packs
from game.cards.puzzles import Attempt, puzzles
from game.cards.wire import PROTOCOL, view_to_json
from game.cards.wording import Wording
from game.rewards.events import PuzzleSolved
from game.rewards.pay import coins_for
from game.server.refusals import RefusalError
from game.server.web.gate import HEALTH
from game.server.web.routes import answers
from game.server.web.routes.common import Parts

router = APIRouter(tags=["public"])


@router.get(HEALTH, response_model=answers.Health)
async def health(parts: Parts) -> Any:
    """503 without the database. Play goes on without Redis, so that is only reported."""
    if not await parts.database.answers():
        raise RefusalError("unavailable")
    return {"database": "ok", "redis": await parts.rates.redis_health()}


@router.get("/api/server", response_model=answers.About)
async def about(parts: Parts) -> Any:
    """`content` is a checksum of all content that affects play: a client with another is out of step."""
    return {
        "protocol": PROTOCOL,
        "content": fingerprint(),
        "oidc": next(iter(parts.providers.labels.values()), None),
        "providers": [{"id": name, "label": label} for name, label in parts.providers.labels.items()],
        **parts.referee.allowance._asdict(),
    }


@router.get("/api/cards")
async def list_cards() -> list[answers.Card]:
    return _cards()


@router.get("/api/packs")
async def list_packs() -> list[answers.Pack]:
    return [
        answers.Pack(
            id=pack.id,
            name=dict(pack.name),
            set=pack.set,
            lean=answers.Lean(**pack.lean._asdict()) if pack.lean.element else None,
            price=pack.price,
            odds=odds(pack),
        )
        for pack in packs().values()
    ]


@router.get("/api/puzzles")
async def list_puzzles() -> list[answers.Puzzle]:
    return _puzzles()


@functools.cache
def _cards() -> list[answers.Card]:
    return [
        answers.Card(
            id=card.id,
            name=dict(card.name),
            kind=card.kind,
            rarity=card.rarity,
            element=card.element,
            text={language: Wording(language).describe(card) for language in card.name},
            worth=worth({card.id: 1}) * (card.kind != "energy"),
            price=price_of(missing({card.id: 1}, {})),
        )
        for card in catalogue().values()
    ]


@functools.cache
def _puzzles() -> list[answers.Puzzle]:
    return [
        answers.Puzzle(
            id=puzzle.id,
            name=dict(puzzle.name),
            difficulty=puzzle.difficulty,
            reward=coins_for(PuzzleSolved(puzzle.id, puzzle.difficulty)),
            view=view_to_json(Attempt(puzzle).duel.view(0)),
        )
        for puzzle in puzzles().values()
    ]
