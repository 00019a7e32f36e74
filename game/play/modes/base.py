"""What all modes share: resuming a game, keeping it in the save, and its second chance."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from game.core.checked import ContentError, Field
from game.core.words import Words
from game.match3.game import Game
from game.match3.pieces import Action, Booster, Move, Tool
from game.match3.record import from_record, to_record
from game.match3.rescue import Rescue, WayBack, read_rescue, won_by
from game.profile import boosters, journey, unfinished
from game.profile.checkout import Checkout
from game.profile.gains import Gains, gains_between
from game.profile.keeper import Change, Keeper
from game.profile.save import Document, Save
from game.routing import routes
from game.routing.routes import Route

BeltKind = Literal["", "boosters", "tools"]


class Mode:
    """One game, from its deal or from where it was left."""

    exit: Route = routes.Menu()
    notice = ""  # a key of the texts: what the player should know as the game opens
    outlasts_game = False  # its address holds what a player would not want to lose, so it stays after the end
    teaches = False  # the stage's lesson
    has_second_chance = True  # so a lost game stays in the save until that is taken, refused or not found
    is_puzzle = False

    def __init__(self, keeper: Keeper, route: Route, slot: str, seed: int) -> None:
        """`route` leads back to this game, and to a new one once it has ended. `seed` is for a new deal."""
        self.route = route
        self.slot = slot
        self.rescue: Rescue | None = None  # the win that is known, since a second chance or in a puzzle
        self.gains = Gains()  # since it was opened, or since its second chance
        self.is_over = False  # it has left the save
        self._keeper = keeper
        self._checkout = Checkout(keeper, partial(unfinished.played_game, slot=slot))
        self.game = self._resumed() or self.deal(seed)
        self.best_before = self.best()
        if slot and not self.game.actions and len(unfinished.played_games(keeper.save)) >= unfinished.GAMES_KEPT:
            self.notice = "save.crowded"

    def deal(self, seed: int) -> Game:
        raise NotImplementedError

    def _resumed(self) -> Game | None:
        if not (record := self._keeper.save.games.get(self.slot)):
            return None
        document = Field(record, "save")
        try:
            rescue = read_rescue(document["rescue"]) if "rescue" in record else None
            game = from_record(document)
        except ContentError:
            self.notice = "stage.cannot_resume"
            return None
        if not (game.actions or rescue):  # a deal that was only looked at follows any change of its stage or its rules
            return self.deal(game.seed)
        if not self._stays(game):
            return None
        is_false = rescue and rescue.ahead(game) and not won_by(rescue.ahead(game), game)
        self.rescue = rescue._replace(moves=()) if rescue and is_false else rescue
        return game

    def _stays(self, game: Game) -> bool:
        return game.status == "playing" or (game.status == "lost" and self.has_second_chance)

    # The save

    @property
    def is_stale(self) -> bool:
        return self._checkout.is_stale

    def keep(self, game: Game) -> bool:
        """Brings the save up to this moment. False, like the other writes, if another tab is ahead."""
        return self._write(self._checkout.change, game, self._keeping(game), ends=not self._stays(game))

    def keep_paid(self, game: Game, action: Booster | Tool) -> bool:
        """Pays for the game's last action in the same write, or raises StorageError or BoosterError."""
        keep, pay = self._keeping(game), partial(_paid, action=action)
        return self._write(self._checkout.commit, game, keep, ends=not self._stays(game), first=pay)

    def give_up(self, game: Game) -> None:
        """Also for a lost game whose second chance is not taken."""
        game = game.copy()

        def drop(save: Save) -> Save:
            return self._given_up(unfinished.drop_game(save, self.slot), game)

        self._write(self._checkout.change, game, drop, ends=True)

    def go_back(self, lost: Game, way: WayBack) -> bool:
        """Takes the second chance. What was spent since that position comes back in the same write."""
        record, undone = self._record(way.start, way.rescue), lost.actions[way.rescue.keep :]
        if not self._checkout.change(lambda save: unfinished.keep_game(_refunded(save, undone), self.slot, record)):
            return False
        self.rescue, self.gains = way.rescue, Gains()
        return True

    def _write(
        self,
        send: Callable[[Change], bool],
        game: Game,
        change: Change,
        *,
        ends: bool,
        first: Change = lambda save: save,
    ) -> bool:
        """What `first` does is left out of the gains."""
        self._keeper.reload()
        before = self._keeper.save
        if not send(lambda save: change(first(save))):
            return False
        # Most moves change nothing but the game, and comparing two saves is not cheap.
        if vars(self._keeper.save) | {"games": None} != vars(before) | {"games": None}:
            self.gains += gains_between(first(before), self._keeper.save)
        if ends:
            self._checkout.release()
            self.is_over = True
        if game.actions and ends:
            self._keeper.last_game.copy("match3", to_record(game))
        elif game.actions:
            self._keeper.last_game.goes_on("match3", self.slot)
        return True

    def _keeping(self, game: Game) -> Change:
        game = game.copy()
        if self._stays(game):
            record = self._record(game, self.rescue)
            return lambda save: self.with_result(unfinished.keep_game(save, self.slot, record), game)
        return lambda save: self.with_result(unfinished.drop_game(save, self.slot), game)

    def _record(self, game: Game, rescue: Rescue | None) -> Document:
        return to_record(game) | ({"rescue": rescue.to_json()} if rescue else {})

    def with_result(self, save: Save, game: Game) -> Save:
        return save

    def _given_up(self, save: Save, game: Game) -> Save:
        return save

    # What a game is worth

    @property
    def is_rescued(self) -> bool:
        return self.rescue is not None and not self.is_puzzle

    def line_ahead(self, game: Game) -> tuple[Move, ...]:
        """The rest of the win that is known, while the game keeps to it."""
        return self.rescue.ahead(game) if self.rescue else ()

    def as_planned(self, game: Game, move: Move) -> Move:
        """A hint marks two cells and no direction, so the known win's swap counts from either side."""
        return next((planned for planned in self.line_ahead(game)[:1] if set(planned) == set(move)), move)

    def stars(self, game: Game) -> int:
        return min(game.stars, 1) if self.is_rescued else game.stars

    def is_unaided(self, game: Game) -> bool:
        return not (game.boosters_used or game.tools_used or self.is_rescued)

    def measure(self, game: Game) -> int:
        """What `best` is the most of."""
        return game.score

    def best(self) -> int:
        return 0

    def streak_at_stake(self, game: Game) -> int:
        """The wins in a row that giving up would end."""
        return 0

    # What the screens show

    @property
    def belt(self) -> BeltKind:
        return ""

    def following(self) -> Route | None:
        """Where a win leads, once it is in the save."""
        return None

    def heading(self, words: Words) -> str:
        return self.game.stage.title(words.language) or words("mode.custom")

    def greeting(self, words: Words) -> str:
        """Said as a new game opens."""
        return ""

    def caption(self, words: Words) -> str:
        """Shown where the belt would be."""
        return ""

    def remark(self, words: Words, game: Game) -> str:
        """Shown with the result."""
        return words("rescue.one_star") if self.is_rescued else ""

    def best_in_words(self, words: Words) -> str:
        return words("result.best", score=words.number(self.best()))

    def triumph(self, game: Game) -> str:
        """A key of the texts, for the title after a win."""
        return f"won.{self.stars(game)}"

    @property
    def scenery(self) -> str:
        return "stage_festival" if self.game.stage.rules == "festival" else "stage_market"

    @property
    def music(self) -> str:
        if self.game.stage.fixtures.boss:
            return "boss"
        return "festival" if self.scenery == "stage_festival" else "stage"


def _paid(save: Save, action: Booster | Tool) -> Save:
    return journey.spend_tool(save, action.kind) if isinstance(action, Tool) else boosters.spend(save, action.kind)


def _refunded(save: Save, actions: Sequence[Action]) -> Save:
    for action in actions:
        if isinstance(action, Tool):
            save = journey.give_tool(save, action.kind)
        elif isinstance(action, Booster):
            save = boosters.give_back(save, action.kind)
    return save
