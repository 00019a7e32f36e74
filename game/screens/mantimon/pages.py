"""The stall's screens, by the pages that routes name."""

from __future__ import annotations

from collections.abc import Callable

from game.routing.routes import StallPage
from game.screens.mantimon.builder import Builder
from game.screens.mantimon.collection import Collection
from game.screens.mantimon.deck_list import DeckList
from game.screens.mantimon.free_play import FreePlay
from game.screens.mantimon.good_decks import good_decks_page
from game.screens.mantimon.ladder import Ladder
from game.screens.mantimon.profile import Profile
from game.screens.mantimon.puzzle_list import PuzzleList
from game.screens.mantimon.shop import Shop
from game.screens.mantimon.stall import Stall
from game.ui.screen import Screen

# Each is given its route's detail.
PAGES: dict[StallPage, Callable[[Stall, str], Screen]] = {
    "ladder": Ladder,
    "free": lambda stall, _: FreePlay(stall, pair=False),
    "pair": lambda stall, _: FreePlay(stall, pair=True),
    "shop": Shop,
    "collection": lambda stall, _: Collection(stall),
    "decks": lambda stall, _: DeckList(stall),
    "builder": lambda stall, key: Builder(stall, key) if key in stall.holdings.decks else DeckList(stall),
    "good_decks": good_decks_page,
    "puzzles": lambda stall, _: PuzzleList(stall),
    "profile": lambda stall, _: Profile(stall),
}
