"""Opens Mantimon's screens by name, and by the links #mantimon=PLACE, #duel, #duel=LEVEL&seed=N and #puzzle=ID."""

from collections.abc import Callable, Mapping

from game.cards.ai import LEVELS
from game.cards.catalogue import catalogue
from game.cards.decks import starters
from game.cards.packs import packs
from game.cards.puzzles import puzzles
from game.profile.local_account import LocalAccount
from game.screens import links
from game.screens.mantimon import bouts
from game.screens.mantimon.builder import Builder
from game.screens.mantimon.collection import Collection
from game.screens.mantimon.deck_list import DeckList
from game.screens.mantimon.free_play import FreePlay
from game.screens.mantimon.hub import Hub
from game.screens.mantimon.ladder import Ladder
from game.screens.mantimon.opening import PackOpening
from game.screens.mantimon.profile import Profile
from game.screens.mantimon.puzzle_list import PuzzleList
from game.screens.mantimon.rivals import ladder
from game.screens.mantimon.shop import Shop
from game.screens.mantimon.stall import Stall
from game.screens.mantimon.starter import StarterChoice
from game.screens.market import Market
from game.ui.screen import Screen, Steps

# Each is given what follows the ":" in its place's name.
PLACES: dict[str, Callable[[Stall, str], Screen]] = {
    "ladder": Ladder,
    "free": lambda stall, _: FreePlay(stall, pair=False),
    "pair": lambda stall, _: FreePlay(stall, pair=True),
    "shop": Shop,
    "collection": lambda stall, _: Collection(stall),
    "decks": lambda stall, _: DeckList(stall),
    "builder": lambda stall, key: Builder(stall, key) if key in stall.holdings.decks else DeckList(stall),
    "puzzles": lambda stall, _: PuzzleList(stall),
    "profile": lambda stall, _: Profile(stall),
}


def local_stall(market: Market) -> Stall:
    return Stall(market, LocalAccount(market.keeper, market.host.fresh_seed), open_place)


def read_content() -> Steps:
    """Each of these is read once, and that takes a good part of a frame."""
    for read in (catalogue, packs, lambda: starters("quick"), ladder, puzzles):
        read()
        yield


def open_place(stall: Stall, place: str) -> None:
    name, _, detail = place.partition(":")
    opening = stall.holdings.opening
    if not stall.holdings.starter:
        stall.director.go(StarterChoice(stall))
    elif opening and not opening.watched:
        stall.director.go(PackOpening(stall, opening))
    else:
        stall.director.go(PLACES[name](stall, detail) if name in PLACES else Hub(stall, greet=name == "welcome"))


def follow(stall: Stall, parts: Mapping[str, str]) -> None:
    """A link that makes no sense opens the menu."""
    level, seed = parts.get("duel"), links.whole_number(parts.get("seed", ""))
    if level == "":
        if not bouts.resume(stall, bouts.MAIN_SLOT):
            stall.go()
    elif level and level in LEVELS and (seed is not None or "seed" not in parts):
        bouts.play(stall, bouts.linked(level, stall.market.host.fresh_seed() if seed is None else seed))
    elif parts.get("puzzle") in puzzles():
        bouts.play(stall, bouts.Bout("puzzle", parts["puzzle"]))
    elif "mantimon" in parts:
        stall.go(parts["mantimon"])
    else:
        stall.market.routes.menu()
