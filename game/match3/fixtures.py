"""What a stage has besides its two maps. `stage_fixtures.py` reads it."""

from typing import Any, NamedTuple

from game.match3.pieces import BossKind, Cell

Path = tuple[Cell, ...]  # each cell is beside the one before


class BossPlan(NamedTuple):
    kind: BossKind
    health: int
    every: int  # moves from one of its own to the next


class Fixtures(NamedTuple):
    nets: tuple[Cell, ...] = ()
    currents: tuple[Path, ...] = ()
    doors: tuple[tuple[int, int], ...] = ()  # from the bottom of one column to the top of another
    trails: tuple[Path, ...] = ()  # of the buffaloes
    boss: BossPlan | None = None

    def to_json(self) -> dict[str, Any]:
        """Only the keys that the stage uses."""
        keys = {
            "nets": [list(cell) for cell in self.nets],
            "currents": [[list(cell) for cell in lane] for lane in self.currents],
            "doors": [list(door) for door in self.doors],
            "trails": [[list(cell) for cell in trail] for trail in self.trails],
            "boss": self.boss and self.boss._asdict(),
        }
        return {key: value for key, value in keys.items() if value}


NO_FIXTURES = Fixtures()
