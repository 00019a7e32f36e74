"""Stages, deals and positions from links and files, and the editor's test play."""

from __future__ import annotations

import zlib

from game.core.checked import ContentError, Field
from game.core.words import Words
from game.match3.game import Game
from game.match3.rescue import Rescue, rewound, won_by
from game.match3.stage import Stage
from game.match3.stage_file import parse_stage
from game.play.modes.base import Mode
from game.profile import drafts
from game.profile.keeper import Change, Keeper
from game.profile.save import Document
from game.routing import routes
from game.routing.addresses import address_of
from game.routing.routes import Route

SHARED_STAGE, SHARED_DEAL, SHARED_POSITION = "custom", "deal", "position"  # how the slots of those begin


class SharedStageMode(Mode):
    """A stage from a link or a file."""

    outlasts_game = True

    def __init__(self, keeper: Keeper, stage: Stage, seed: int) -> None:
        keeper.reload()
        self._stage, route, games = stage, routes.SharedStage(stage), keeper.save.games
        # Found by its stage and not by its slot's name, which an earlier release may have made otherwise.
        slots = (slot for slot in games if slot.startswith(SHARED_STAGE) and _is_of(games[slot], stage))
        super().__init__(keeper, route, next(slots, None) or _slot_for(SHARED_STAGE, route), seed)

    def deal(self, seed: int) -> Game:
        return Game(self._stage, seed)

    def caption(self, words: Words) -> str:
        return words("mode.custom")


class SharedDealMode(Mode):
    outlasts_game = True

    def __init__(self, keeper: Keeper, watched: Game) -> None:
        self._watched, route = watched, routes.SharedDeal(watched)
        super().__init__(keeper, route, _slot_for(SHARED_DEAL, route), watched.seed)

    def deal(self, seed: int) -> Game:
        return self._watched.restarted()

    def caption(self, words: Words) -> str:
        return words("mode.deal")


class SharedPositionMode(Mode):
    """A puzzle: someone's game at the point from which it can be won."""

    outlasts_game = True
    has_second_chance = False
    is_puzzle = True

    def __init__(self, keeper: Keeper, route: routes.SharedPosition) -> None:
        self._start = rewound(route.won, route.keep)
        super().__init__(keeper, route, _slot_for(SHARED_POSITION, route), route.won.seed)
        # A very long game carries its end, which its actions might not bear out.
        line = Rescue.of(route.won, route.keep)
        self.rescue = line if line and won_by(line.moves, self._start) else None

    def deal(self, seed: int) -> Game:
        return self._start

    def _keeping(self, game: Game) -> Change:
        """A puzzle that was only looked at is all in its link."""
        return super()._keeping(game) if game.actions != self._start.actions else lambda save: save

    def heading(self, words: Words) -> str:
        return words("mode.position", name=super().heading(words))

    def caption(self, words: Words) -> str:
        return words("mode.position.caption", count=self._start.moves_left)

    def triumph(self, game: Game) -> str:
        return "won.solved"


class TrialMode(Mode):
    """A draft's test play. An edit of the draft outdates it."""

    outlasts_game = True

    def __init__(self, keeper: Keeper, draft: str, stage: Stage, seed: int) -> None:
        self._stage, self.exit = stage, routes.Editor(draft)
        super().__init__(keeper, routes.DraftTrial(draft), drafts.trial_slot(draft), seed)
        if self.game.stage.to_json() != stage.to_json():
            self.game, self.rescue = self.deal(seed), None

    def deal(self, seed: int) -> Game:
        return Game(self._stage, seed)

    def caption(self, words: Words) -> str:
        return words("mode.trial")


def _slot_for(kind: str, route: Route) -> str:
    return f"{kind}_{zlib.crc32(address_of(route).encode()):08x}"


def _is_of(record: Document, stage: Stage) -> bool:
    kept = Field(record, "save")["stage"]
    try:
        return kept["name"].value == stage.name and parse_stage(kept, stage.key) == stage
    except ContentError:
        return False
