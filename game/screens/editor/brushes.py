"""What each of the editor's brushes does to a draft. The obstacles' looks name them."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from game.match3.obstacle_base import Large
from game.match3.obstacles import BLOCKERS, Buffalo, Current, Door, Leaf, Net
from game.match3.pieces import BUFFALO, DEALT, VOID, Cell
from game.screens.board import art
from game.screens.board.looks import LATE, LOOKS
from game.screens.editor import draft_fixtures
from game.screens.editor.draft import Draft

# A stroke paints each cell that it crosses, a stamp only the first, and a link joins one tapped cell to the next.
Handling = Literal["stroke", "stamp", "link"]


class Brush(NamedTuple):
    icon: str
    paint: Callable[..., Draft]  # takes the draft and a cell; a link takes two
    handling: Handling = "stroke"

    @property
    def page(self) -> int:
        return int(self.icon.startswith(LATE))


def _net(draft: Draft, cell: Cell) -> Draft:
    return draft.with_fixtures(draft.fixtures._replace(nets=(*draft.fixtures.nets, cell)))


def _current(draft: Draft, cell: Cell) -> Draft:
    return draft.with_fixtures(draft.fixtures._replace(currents=draft_fixtures.extended(draft.fixtures.currents, cell)))


def _buffalo(draft: Draft, cell: Cell) -> Draft:
    trails = draft_fixtures.extended(draft.fixtures.trails, cell)
    if len(trails) > len(draft.fixtures.trails):
        draft = draft.with_piece(cell, BUFFALO)
    return draft.with_fixtures(draft.fixtures._replace(trails=trails))


def _door(draft: Draft, start: Cell, end: Cell) -> Draft:
    return draft.with_fixtures(draft_fixtures.with_door(draft.fixtures, start[1], end[1]))


def _of_piece(piece: int) -> Brush:
    if isinstance(BLOCKERS.get(piece), Large):
        return Brush(art.PICTURES[piece], partial(Draft.with_large, piece=piece), "stamp")
    return Brush(art.PICTURES[piece], partial(Draft.with_piece, piece=piece))


BRUSHES: dict[str, Brush] = {
    "dealt": Brush("icons/eraser", partial(Draft.with_piece, piece=DEALT)),
    "void": Brush("icons/close", partial(Draft.with_piece, piece=VOID)),
    **{name: _of_piece(piece) for piece, name in art.NAMES.items()},
    **{
        state: Brush(art.leaf_picture(layers), partial(Draft.with_leaf, hp=layers))
        for layers, state in enumerate(LOOKS[Leaf.type].states, 1)
    },
    Net.type: Brush(LOOKS[Net.type].picture(), _net),
    Current.type: Brush(LOOKS[Current.type].picture(), _current),
    Buffalo.type: Brush(LOOKS[Buffalo.type].picture(), _buffalo),
    Door.type: Brush(LOOKS[Door.type].picture(), _door, "link"),
}
ON_EVERY_PAGE = ("dealt", "void")
