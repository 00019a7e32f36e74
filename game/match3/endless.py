"""The stages of endless mode. Games that began before it had orders go on with no goal and no move limit."""

from dataclasses import replace

from game.match3.pieces import DEALT, DISHES
from game.match3.stage import Stage

ROWS, COLUMNS = 8, 7

ENDLESS_STAGE = Stage(
    key="endless",
    number=0,
    name="Endless Night",
    names=(("en", "Endless Night"), ("vi", "Đêm bất tận")),
    cells=((DEALT,) * COLUMNS,) * ROWS,
    leaves=((0,) * COLUMNS,) * ROWS,
    weights=tuple((dish, 1) for dish in DISHES),
    allow_initial_matches=False,
    moves=0,
    rules="festival",
    objectives=(),
    stars=(0, 0),
    lesson=None,
)
ORDERS_STAGE = replace(ENDLESS_STAGE, weights=tuple((dish, 1) for dish in (1, 2, 4, 5, 6)), has_orders=True)
