"""The stages of the journey's road, and of the side roads."""

from __future__ import annotations

from dataclasses import replace

from game.core.words import Words
from game.match3.game import Game
from game.match3.rescue import Rescue
from game.match3.stage import Stage
from game.play.campaign import MainRoad
from game.play.modes.base import BeltKind, Mode
from game.play.side_roads import Entry, SideRoad
from game.profile import journey, unfinished
from game.profile.keeper import Keeper
from game.profile.save import Document, Save
from game.rewards.events import StageFinished
from game.routing.routes import Route

LAST_RULES_WITH_BOOSTERS = 1  # on the stages that are now on the road


class CampaignMode(Mode):
    """A stage of a side road."""

    teaches = True

    def __init__(
        self, keeper: Keeper, road: SideRoad, entry: Entry, stage: Stage, asked_seed: int | None, seed: int
    ) -> None:
        keeper.reload()
        self._road, self._entry, self._stage, self._asked_seed = road, entry, stage, asked_seed
        self.exit = road.home_of(entry)
        # A link to another deal is played beside the stage's game in progress, and not over it.
        beside, in_progress = f"{entry.key}&seed={asked_seed}", unfinished.played_game(keeper.save, entry.key)
        is_another = asked_seed is not None and in_progress and in_progress.get("seed") != str(asked_seed)
        if is_another or unfinished.played_game(keeper.save, beside):
            super().__init__(keeper, road.route_to(entry, asked_seed), beside, seed)
        else:
            super().__init__(keeper, road.route_to(entry), entry.key, seed)
            if asked_seed is not None and self.game.status == "lost":  # the link asks for the deal, not for its end
                self.game, self.rescue = self.deal(seed), None

    @property
    def belt(self) -> BeltKind:
        return "boosters" if self._road.has_boosters else ""

    def deal(self, seed: int) -> Game:
        # A link with a seed names one game exactly, so it is played by the file's own rules.
        if self._asked_seed is not None:
            return Game(self._stage, self._asked_seed)
        festival = self._keeper.save.settings.festival_rules and not self._road.id
        return Game(self._stage.with_rules("festival") if festival else self._stage, seed)

    def with_result(self, save: Save, game: Game) -> Save:
        return save if game.status == "playing" else self._road.record(save, self._finished(game), self._keeper.today())

    def _finished(self, game: Game) -> StageFinished:
        return StageFinished(
            self._entry.key,
            self.stars(game),
            game.score,
            self.is_unaided(game),
            rescued=self.is_rescued,
            removed=game.removed,
        )

    def following(self) -> Route | None:
        return self._road.onward(self._entry, self._keeper.save)

    def best(self) -> int:
        return self._road.result_of(self._entry, self._keeper.save).best

    def heading(self, words: Words) -> str:
        called, name = self._road.called(words, self._entry), self._stage.title(words.language)
        return f"{called} · {name}" if name else called

    def greeting(self, words: Words) -> str:
        return self._road.greeting(words, self._entry)

    def triumph(self, game: Game) -> str:
        is_news = not (self.best_before and self.following())
        return "won.last" if is_news and not self._road.next_to_play(self._keeper.save) else super().triumph(game)

    @property
    def scenery(self) -> str:
        return self._road.stage_scenery(self._entry, self._stage)


class RoadMode(CampaignMode):
    """A stage of the journey: earned tools, and a head start for wins in a row."""

    def __init__(
        self, keeper: Keeper, road: MainRoad, entry: Entry, stage: Stage, asked_seed: int | None, seed: int
    ) -> None:
        keeper.reload()
        self._position, self._place = road.entries.index(entry), road.place_of(entry)
        # The address does not keep a link's seed, so the save says that this deal came by one.
        self._is_linked = asked_seed is not None or keeper.save.games.get(entry.key, {}).get("linked") is True
        super().__init__(keeper, road, entry, stage, asked_seed, seed)

    @property
    def belt(self) -> BeltKind:
        return "boosters" if self.game.version <= LAST_RULES_WITH_BOOSTERS else "tools"

    @property
    def streak(self) -> int:
        return self._keeper.save.journey.streak

    def deal(self, seed: int) -> Game:
        if self._is_linked:
            return Game(self._stage, seed if self._asked_seed is None else self._asked_seed)
        return Game(self._stage, seed, head_start=journey.head_start(self._keeper.save))

    def _record(self, game: Game, rescue: Rescue | None) -> Document:
        return super()._record(game, rescue) | ({"linked": True} if self._is_linked and not game.actions else {})

    def _finished(self, game: Game) -> StageFinished:
        return replace(super()._finished(game), road_position=self._position + 1, is_boss=self._place.is_boss)

    def _given_up(self, save: Save, game: Game) -> Save:
        return journey.end_streak(save) if self.streak_at_stake(game) else save

    def streak_at_stake(self, game: Game) -> int:
        return self.streak if game.status == "playing" and game.turns_played else 0

    def remark(self, words: Words, game: Game) -> str:
        return super().remark(words, game) or words("streak.wins", count=self.streak) * (self.streak > 1)

    def triumph(self, game: Game) -> str:
        return "won.boss" if game.stage.fixtures.boss else Mode.triumph(self, game)

    @property
    def music(self) -> str:
        return "boss" if self._stage.fixtures.boss else "journey"
