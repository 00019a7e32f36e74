"""How each obstacle looks and sounds. The board, the goals, the editor's brushes and the help learn of it here."""

from typing import NamedTuple

from game.match3.pieces import Move, ObstacleType
from game.screens.board.sprays import COINS, SMOKE, numbered
from game.ui.particles import Spray


class Demo(NamedTuple):
    """Its topic in the help, which is explained by the text "help.<type>"."""

    title: str  # a key of the texts
    patch: tuple[str, ...]  # the middle of the help's board, as in assets/help.json
    move: Move


class Look(NamedTuple):
    # With one hit left, two, and so on. Each names a drawing in obstacles/, the text "piece.<state>" and a brush.
    states: tuple[str, ...]
    debris: Spray  # of a hit, or a delivery
    sound: str  # likewise; "<sound>_spread" is played if it spreads
    demo: Demo
    colour: str = "#FFD65C"  # of the burst at a hit

    def picture(self, hits_left: int = 1) -> str:
        return f"obstacles/{self.states[hits_left - 1]}"

    @property
    def icon(self) -> str:
        """For its goal and its topic."""
        return self.picture()


LOOKS: dict[ObstacleType, Look] = {
    "scooter": Look(
        states=("scooter",),
        debris=Spray(numbered("scooter_part", 4), 0.52, speed=4, lift=5, life=0.8),
        sound="scooter",
        colour="#2FD0C8",
        demo=Demo("piece.scooter", ("0 1 2 5 0", "3 5 5 4 6", "0 2 -2 1 0"), Move((1, 4), (2, 4))),
    ),
    "leaf": Look(
        states=("leaf_1", "leaf_2"),
        debris=Spray(numbered("leaf_bit", 2), 0.38, speed=2.6, lift=2, gravity=6, life=0.75),
        sound="leaf",
        colour="#4CC23C",
        demo=Demo("goal.leaf", ("0 1 2 5 0", "3 5~ 5~ 4~ 6", "0 2~ 6~ 1~ 0"), Move((1, 4), (2, 4))),
    ),
    "crate": Look(
        states=("crate_1", "crate_2", "crate_3"),
        debris=Spray(numbered("splinter", 3), 0.42, speed=4, lift=3.5, life=0.7),
        sound="crate",
        colour="#FFE2A8",
        demo=Demo("goal.crate", ("0 1 2 5 0", "3 5 5 4 6", "0 -11 -12 -13 0"), Move((1, 4), (2, 4))),
    ),
    "envelope": Look(
        states=("envelope",),
        debris=COINS,
        sound="envelope",
        colour="#FF3B30",
        demo=Demo("piece.envelope", ("0 0 0", "0 201 0", "1 5 2", "3 5 6", "2 4 5"), Move((4, 4), (4, 3))),
    ),
    "steam": Look(
        states=("steam",),
        debris=SMOKE,
        sound="steam",
        colour="#B8A8F0",
        demo=Demo("piece.steam", ("-20 0 0 1 2 5 0", "-20 0 3 5 5 4 6", "0 0 0 2 6 1 0"), Move((1, 5), (2, 5))),
    ),
}
