"""Which drawings and words stand for each piece."""

from game.match3 import pieces
from game.match3.goals import GoalType
from game.match3.obstacles import OBSTACLES, Boss, Leaf
from game.match3.stage import Stage
from game.render import atlas
from game.screens.board import lights
from game.screens.board.looks import DISH_NAMES, LATE, LOOKS
from game.screens.board.sprays import numbered
from game.ui.particles import Spray

NAMES = {
    **dict(zip(pieces.DISHES, DISH_NAMES, strict=True)),
    pieces.ROW_POPPER: "row_popper",
    pieces.COLUMN_POPPER: "column_popper",
    pieces.RICE_BOMB: "rice_bomb",
    pieces.FIRECRACKER: "firecracker",
    pieces.DRAGON_FLY: "dragon_fly",
    **{
        piece: state
        for name, each in OBSTACLES.items()
        for piece, state in zip(each.ids, LOOKS[name].states, strict=False)
    },
}
PICTURES = {
    **{kind: f"pieces/{NAMES[kind]}" for kind in pieces.DISHES + pieces.SPECIALS},
    **{
        piece: LOOKS[name].picture(state) for name, each in OBSTACLES.items() for state, piece in enumerate(each.ids, 1)
    },
}
COLOURS = dict(zip(pieces.DISHES, ("#FF9A2E", "#FFDD3C", "#B071FF", "#FF7FB4", "#45B4FF", "#62DC4A"), strict=True))
SPECIAL_OF = {PICTURES[kind]: kind for kind in pieces.SPECIALS}
SPECIAL_COLOURS = {
    pieces.ROW_POPPER: lights.AMBER,
    pieces.COLUMN_POPPER: lights.AMBER,
    pieces.RICE_BOMB: lights.VIOLET,
    pieces.FIRECRACKER: lights.ORANGE,
    pieces.DRAGON_FLY: lights.TEAL,
}

TOOLS = "tools"  # a late group

GoalKey = tuple[GoalType, int]  # a goal's type and kind


def late_groups(stage: Stage) -> tuple[str, ...]:
    """For the `art` of a screen that shows its board or its goals."""
    return (LATE,) * any(LOOKS[name].group == LATE for name in stage.in_play)


def boss_groups(stage: Stage) -> tuple[str, ...]:
    """For its `spare_art`."""
    return (f"boss_{stage.fixtures.boss.kind}",) if stage.fixtures.boss else ()


def boss_picture(kind: pieces.BossKind, pose: str = "idle", stand_in: str = "") -> str:
    """Without a connection, a boss that was never met has a stand-in: the board's own, unless another is given."""
    return f"boss_{kind}/{pose}" if atlas.is_fetched(f"boss_{kind}") else stand_in or LOOKS[Boss.type].picture()


def tool_picture(kind: pieces.ToolKind) -> str:
    return f"{TOOLS}/{kind}"


def leaf_picture(layers: int) -> str:
    return LOOKS[Leaf.type].picture(layers)


def goal_picture(goal: GoalKey) -> str:
    goal_type, kind = goal
    return PICTURES[kind] if goal_type == "collect" else LOOKS[goal_type].icon


def token_picture(goal: GoalKey) -> str:
    """What flies to the goal's counter."""
    return "effects/spark" if goal[0] == Boss.type else goal_picture(goal)


def goal_colour(goal: GoalKey) -> str:
    goal_type, kind = goal
    return COLOURS[kind] if goal_type == "collect" else LOOKS[goal_type].colour


def piece_key(kind: int) -> str:
    """Of its name in the texts."""
    return f"piece.{NAMES[kind]}"


def goal_key(goal: GoalKey) -> str:
    return piece_key(goal[1]) if goal[0] == "collect" else f"goal.{goal[0]}"


POP = numbered("pop", 4)
POP_SIZE = 1.25
WINGS = numbered("wings", 2)

CRUMBS = {dish: Spray(numbered(f"crumb_{NAMES[dish]}", 3), 0.3) for dish in pieces.DISHES}
RICH_CRUMBS = {dish: spray._replace(size=0.42, speed=5, lift=3.4, gravity=17) for dish, spray in CRUMBS.items()}
SPLASHES = dict(
    zip(
        pieces.DISHES,
        (lights.CRUNCH, lights.CRUNCH, lights.SPLASH, lights.PETALS, lights.SPLASH, lights.PETALS),
        strict=True,
    )
)
