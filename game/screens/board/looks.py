"""How each obstacle looks and sounds. The board, the goals, the editor's brushes and the help learn of it here."""

from typing import NamedTuple

from game.match3.fixtures import NO_FIXTURES, BossPlan, Fixtures
from game.match3.pieces import Move, ObstacleType
from game.screens.board.sprays import COINS, SMOKE, SPARKS, numbered
from game.ui.particles import Spray

DISH_NAMES = ("banh_mi", "banh_xeo", "ca_phe_trung", "goi_cuon", "pho", "rau_muong")
EARLY, LATE = "obstacles", "fixtures"  # groups of drawings


class Demo(NamedTuple):
    """Its topic in the help, which is explained by the text "help.<type>"."""

    title: str  # a key of the texts
    patch: tuple[str, ...]  # the middle of the help's board, as in assets/help.json
    move: Move
    fixtures: Fixtures = NO_FIXTURES
    wounds: int = 0  # the hits that a large one has taken already
    chapter: str = "obstacles"


class Look(NamedTuple):
    # One for each of its ids, or layers. Each names a drawing, the text "piece.<state>" and a brush.
    states: tuple[str, ...]
    debris: Spray  # of a hit, or a delivery
    sound: str  # likewise; "<sound>_spread" is played if it spreads
    demo: Demo
    colour: str = "#FFD65C"  # of the burst at a hit
    group: str = EARLY  # of its drawings
    shared: str = ""  # one drawing for all its states, if they do not name their own
    token: str = ""  # the drawing of its goal, if that is not itself
    struck: str = ""  # its drawing for a moment after a hit, or in mid-stride
    lights_up: bool = False  # it leaves as "<type>_lit_…", and does not break
    counts_hits: bool = False  # its goal goes down with each hit, and not only with the last

    def picture(self, hits_left: int = 1) -> str:
        return f"{self.group}/{self.shared or self.states[hits_left - 1]}"

    @property
    def struck_picture(self) -> str:
        return f"{self.group}/{self.struck}"

    def lit_picture(self, picture: str) -> str:
        return picture.replace("_", "_lit_", 1) if self.lights_up else ""

    @property
    def icon(self) -> str:
        """For its goal."""
        return f"{self.group}/{self.token}" if self.token else self.picture()


THREE_PHO, INTO_LINE = ("0 1 2 5 0", "3 5 5 4 6", "0 2 6 1 0"), Move((1, 4), (2, 4))

LOOKS: dict[ObstacleType, Look] = {
    "scooter": Look(
        states=("scooter",),
        debris=Spray(numbered("scooter_part", 4), 0.52, speed=4, lift=5, life=0.8),
        sound="scooter",
        colour="#2FD0C8",
        demo=Demo("piece.scooter", ("0 1 2 5 0", "3 5 5 4 6", "0 2 -2 1 0"), INTO_LINE),
    ),
    "leaf": Look(
        states=("leaf_1", "leaf_2"),
        debris=Spray(numbered("leaf_bit", 2), 0.38, speed=2.6, lift=2, gravity=6, life=0.75),
        sound="leaf",
        colour="#4CC23C",
        demo=Demo("goal.leaf", ("0 1 2 5 0", "3 5~ 5~ 4~ 6", "0 2~ 6~ 1~ 0"), INTO_LINE),
    ),
    "crate": Look(
        states=("crate_1", "crate_2", "crate_3"),
        debris=Spray(numbered("splinter", 3), 0.42, speed=4, lift=3.5, life=0.7),
        sound="crate",
        colour="#FFE2A8",
        demo=Demo("goal.crate", ("0 1 2 5 0", "3 5 5 4 6", "0 -11 -12 -13 0"), INTO_LINE),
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
    "net": Look(
        states=("net",),
        group=LATE,
        debris=Spray(numbered("net_bit", 3, LATE), 0.4, speed=4.5, lift=3, life=0.7),
        sound="net",
        colour="#FFE2A8",
        demo=Demo("piece.net", THREE_PHO, INTO_LINE, Fixtures(nets=((2, 2), (2, 3), (3, 5)))),
    ),
    "lantern": Look(
        states=tuple(f"lantern_{dish}" for dish in DISH_NAMES),
        group=LATE,
        token="lantern_plain",
        lights_up=True,
        debris=Spray(numbered("silk_bit", 2, LATE), 0.36, speed=3, lift=2, gravity=6, life=0.8, flutters=True),
        sound="lantern",
        demo=Demo("goal.lantern", (*THREE_PHO[:2], "0 -35 -31 -35 0"), INTO_LINE),
    ),
    "cart": Look(
        states=("cart",),
        group=LATE,
        token="parcel",
        struck="cart_serving",
        counts_hits=True,
        debris=SPARKS,
        sound="cart",
        colour="#FF7A1E",
        demo=Demo("piece.cart", (*THREE_PHO[:2], "0 2 -40 1 0"), INTO_LINE),
    ),
    "drum": Look(
        states=("drum",),
        struck="drum_struck",
        group=LATE,
        debris=Spray(numbered("bronze_bit", 2, LATE), 0.4, speed=5, lift=4, life=0.75),
        sound="drum",
        colour="#FFB01E",
        demo=Demo("piece.drum", ("0 0 0 0 0", *THREE_PHO[:2], *["0 0 -50 -50 0"] * 2), INTO_LINE, wounds=4),
    ),
    "current": Look(
        states=("current",),
        group=LATE,
        debris=SPARKS,
        sound="current",
        colour="#2FA8FF",
        demo=Demo(
            "piece.current", THREE_PHO, INTO_LINE, Fixtures(currents=(tuple((3, column) for column in range(7)),))
        ),
    ),
    "door": Look(
        states=("door",),
        group=LATE,
        shared="door_out",
        debris=SPARKS,
        sound="door",
        demo=Demo(
            "goal.door",
            ("0 0 0 -1 0 1 0", "0 0 0 -1 0 2 0", "0 0 0 -1 3 5 6", "0 0 0 -1 4 5 1", "0 0 0 -1 5 2 3"),
            Move((4, 4), (4, 5)),
            Fixtures(doors=((1, 5),)),
        ),
    ),
    "buffalo": Look(
        states=("buffalo",),
        group=LATE,
        shared="buffalo_1",
        struck="buffalo_2",
        debris=Spray(numbered("straw", 2, LATE), 0.4, speed=3, lift=3.5, gravity=9, life=0.8),
        sound="buffalo",
        demo=Demo(
            "piece.buffalo",
            ("0 1 2 5 0", "-60 5 5 4 6", "0 2 6 1 0"),
            INTO_LINE,
            Fixtures(trails=(tuple((2, column) for column in range(1, 5)),)),
        ),
    ),
    "boss": Look(
        states=("boss",),
        group=LATE,
        shared="boss_icon",
        counts_hits=True,
        debris=SPARKS,
        sound="boss_hit",
        colour="#A45CFF",
        demo=Demo(
            "piece.boss",
            ("0 0 0 0 0", *THREE_PHO[:2], *["0 0 -70 -70 0"] * 2),
            INTO_LINE,
            Fixtures(boss=BossPlan("moth", 6, 3)),
            chapter="basics",
        ),
    ),
}
