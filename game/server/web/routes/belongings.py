"""Routes for what an account owns."""

from typing import Annotated, Any

from fastapi import APIRouter, Query

from game.cards.crafting import Order
from game.server.export import export
from game.server.refusals import RefusalError
from game.server.web import payloads
from game.server.web.routes import answers
from game.server.web.routes.common import ContentId, Heavy, Me, Parts, PathId

router = APIRouter(prefix="/api", tags=["belongings"])


@router.get("/me", response_model=answers.Account)
async def profile(parts: Parts, me: Me) -> Any:
    return await parts.holdings.profile(me)


@router.get("/me/export")
async def export_account(parts: Parts, me: Heavy) -> dict[str, Any]:
    """All that the server keeps about the account, except what would sign someone in."""
    return await export(parts, me)


@router.get("/collection", response_model=answers.Collection)
async def collection(parts: Parts, me: Me) -> Any:
    return await parts.holdings.profile(me)


@router.get("/decks", response_model=list[answers.Deck])
async def decks(parts: Parts, me: Me) -> Any:
    return await parts.decks.of(me)


@router.put("/decks/{deck}", response_model=answers.Deck)
async def save_deck(deck: PathId, draft: payloads.DeckDraft, parts: Parts, me: Me) -> Any:
    """`revision` is the one that the edit began from, or 0 for a new deck. Without it, any deck is overwritten."""
    return await parts.decks.save(me, deck, draft.model_dump(exclude={"revision"}), draft.revision)


@router.delete("/decks/{deck}", status_code=204)
async def delete_deck(deck: PathId, parts: Parts, me: Me, revision: Annotated[int | None, Query(ge=0)] = None) -> None:
    await parts.decks.delete(me, deck, revision)


@router.put("/me/deck", status_code=204)
async def choose_deck(choice: payloads.DeckChoice, parts: Parts, me: Me) -> None:
    await parts.decks.choose(me, choice.id)


@router.post("/packs/{pack}/buy", response_model=answers.OpenedPack)
async def buy_pack(pack: ContentId, purchase: payloads.Purchase, parts: Parts, me: Me) -> Any:
    """Sending the same id again gives the same cards, and costs nothing."""
    return await parts.holdings.buy_pack(me, pack, purchase.id)


@router.get("/purchases/{purchase}", response_model=answers.OpenedPack)
async def find_purchase(purchase: PathId, parts: Parts, me: Me) -> Any:
    """Whether a purchase whose answer was lost took place."""
    return await parts.holdings.purchase(me, purchase)


@router.post("/craft", response_model=answers.Collection)
async def craft(order: payloads.CraftOrder, parts: Parts, me: Me) -> Any:
    """`cards` are the copies to end up with, so sending it again costs nothing. `spares` and `coins` are the price."""
    return await parts.holdings.craft(me, Order(order.cards, order.spares, order.coins))


@router.post("/puzzles/{puzzle}/solve", response_model=answers.Reward)
async def solve_puzzle(puzzle: ContentId, solution: payloads.Solution, parts: Parts, me: Heavy) -> Any:
    """The server plays the actions itself. A puzzle pays once."""
    return await parts.holdings.solve_puzzle(me, puzzle, solution.actions)


@router.get("/save", response_model=answers.Save)
async def read_save(parts: Parts, me: Heavy) -> Any:
    save = await parts.saves.read(me)
    if save is None:
        raise RefusalError("not_found")
    return save


@router.put("/save", response_model=answers.SaveStamp)
async def keep_save(save: payloads.Save, parts: Parts, me: Me) -> Any:
    """`revision` is the one that this replaces, or 0. The server never reads `data`."""
    return await parts.saves.keep(me, save.data, save.revision)


@router.delete("/save", status_code=204)
async def delete_save(parts: Parts, me: Me) -> None:
    await parts.saves.delete(me)
