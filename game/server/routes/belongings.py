"""Routes for what an account owns and has played."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from game.cards.crafting import Order
from game.server import payloads
from game.server.routes import answers
from game.server.routes.common import Me, Parts, PathId

router = APIRouter(prefix="/api", tags=["belongings"])


@router.get("/me", response_model=answers.Account)
async def profile(parts: Parts, me: Me) -> Any:
    return await parts.holdings.profile(me)


@router.get("/collection", response_model=answers.Collection)
async def collection(parts: Parts, me: Me) -> Any:
    return await parts.holdings.profile(me)


@router.get("/decks", response_model=list[answers.Deck])
async def decks(parts: Parts, me: Me) -> Any:
    return await parts.holdings.decks(me)


@router.put("/decks/{deck}", response_model=answers.Deck)
async def save_deck(deck: PathId, draft: payloads.DeckDraft, parts: Parts, me: Me) -> Any:
    await parts.holdings.save_deck(me, deck, draft.model_dump())
    return {"id": deck, **draft.model_dump()}


@router.delete("/decks/{deck}", status_code=204)
async def delete_deck(deck: PathId, parts: Parts, me: Me) -> None:
    await parts.holdings.delete_deck(me, deck)


@router.post("/packs/{pack}/buy", response_model=answers.OpenedPack)
async def buy_pack(pack: PathId, purchase: payloads.Purchase, parts: Parts, me: Me) -> Any:
    """Sending the same id again gives the same cards, and costs nothing."""
    return await parts.holdings.buy_pack(me, pack, purchase.id)


@router.post("/craft", response_model=answers.Collection)
async def craft(order: payloads.CraftOrder, parts: Parts, me: Me) -> Any:
    """`cards` are the copies to end up with, so sending it again costs nothing. `spares` and `coins` are the price."""
    return await parts.holdings.craft(me, Order(order.cards, order.spares, order.coins))


@router.post("/puzzles/{puzzle}/solve", response_model=answers.Reward)
async def solve_puzzle(puzzle: PathId, solution: payloads.Solution, parts: Parts, me: Me) -> Any:
    """The server plays the actions itself. A puzzle pays once."""
    await parts.rates.spend("heavy", me)
    return await parts.holdings.solve_puzzle(me, puzzle, solution.actions)


@router.get("/matches", response_model=list[answers.PastMatch])
async def past_matches(
    parts: Parts,
    me: Me,
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
    before: Annotated[float | None, Query(allow_inf_nan=False, description="The last page's last started_at.")] = None,
) -> Any:
    return await parts.history.page(me, limit, before)


@router.get("/matches/{match}/replay", response_model=answers.Replay)
async def replay(match: PathId, parts: Parts, me: Me) -> Response:
    """The match as this account saw it."""
    await parts.rates.spend("heavy", me)
    return Response(await parts.history.replay(me, match), media_type="application/json")


@router.get("/matchmaking", response_model=answers.Standing)
async def standing(parts: Parts, me: Me) -> Any:
    return await parts.lobby.standing(me)
