"""The stages of the journey's road, and of the side road."""

from __future__ import annotations

from dataclasses import replace

from game.core.words import Words
from game.match3.game import Game
from game.match3.rescue import Rescue
from game.match3.stage import Stage
from game.play.campaign import Campaign, Entry
from game.play.modes.base import BeltKind, Mode
from game.profile import journey, progress, unfinished
from game.profile.keeper import Keeper
from game.profile.save import Document, Save
from game.rewards.events import StageFinished
from game.routing import routes
from game.routing.routes import Route

LAST_RULES_WITH_BOOSTERS = 1  # on the stages that are now on the road


class CampaignMode(Mode):
    """A stage of the side road."""

    teaches = True

    def __init__(
        self, keeper: Keeper, campaign: Campaign, entry: Entry, stage: Stage, asked_seed: int | None, seed: int
    ) -> None:
        keeper.reload()
        self._campaign, self._entry, self._stage, self._asked_seed = campaign, entry, stage, asked_seed
        self.exit = campaign.home_of(entry)
        # A link to another deal is played beside the stage's game in progress, and not over it.
        beside, in_progress = f"{entry.key}&seed={asked_seed}", unfinished.played_game(keeper.save, entry.key)
        is_another = asked_seed is not None and in_progress and in_progress.get("seed") != str(asked_seed)
        if is_another or unfinished.played_game(keeper.save, beside):
            super().__init__(keeper, routes.CampaignStage(entry.number, asked_seed), beside, seed)
        else:
            super().__init__(keeper, routes.CampaignStage(entry.number), entry.key, seed)
            if asked_seed is not None and self.game.status == "lost":  # the link asks for the deal, not for its end
                self.game, self.rescue = self.deal(seed), None

    @property
    def belt(self) -> BeltKind:
        return "boosters"

    def deal(self, seed: int) -> Game:
        # A link with a seed names one game exactly, so it is played by the file's own rules.
        if self._asked_seed is not None:
            return Game(self._stage, self._asked_seed)
        festival = self._keeper.save.settings.festival_rules
        return Game(self._stage.with_rules("festival") if festival else self._stage, seed)

    def with_result(self, save: Save, game: Game) -> Save:
        return save if game.status == "playing" else progress.record(save, self._finished(game), self._keeper.today())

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
        return self._campaign.onward(self._entry, self._keeper.save)

    def best(self) -> int:
        result = self._keeper.save.stages.get(self._entry.key)
        return result.best if result else 0

    def heading(self, words: Words) -> str:
        called, name = self._called(words), self._stage.title(words.language)
        return f"{called} · {name}" if name else called

    def _called(self, words: Words) -> str:
        return words("stage.title", number=self._entry.number)

    def triumph(self, game: Game) -> str:
        is_news = not (self.best_before and self.following())
        return "won.last" if is_news and not self._campaign.next_to_play(self._keeper.save) else super().triumph(game)

    @property
    def scenery(self) -> str:
        if self._stage.rules == "festival":
            return "stage_festival"
        return ("stage_market", "stage_river")[self._entry.page % 5 in (1, 2)]


class RoadMode(CampaignMode):
    """A stage of the journey: earned tools, and a head start for wins in a row."""

    def __init__(
        self, keeper: Keeper, campaign: Campaign, entry: Entry, stage: Stage, asked_seed: int | None, seed: int
    ) -> None:
        keeper.reload()
        places = campaign.journey.places
        self._position = [place.stage for place in places].index(entry.number)
        self._place = places[self._position]
        # The address does not keep a link's seed, so the save says that this deal came by one.
        self._is_linked = asked_seed is not None or keeper.save.games.get(entry.key, {}).get("linked") is True
        super().__init__(keeper, campaign, entry, stage, asked_seed, seed)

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

    def _called(self, words: Words) -> str:
        return words("road.place", district=words(self._place.district.name_key), place=self._place.place)

    def remark(self, words: Words, game: Game) -> str:
        return super().remark(words, game) or words("streak.wins", count=self.streak) * (self.streak > 1)

    def triumph(self, game: Game) -> str:
        return "won.boss" if game.stage.fixtures.boss else Mode.triumph(self, game)

    @property
    def scenery(self) -> str:
        return self._place.district.scenery

    @property
    def music(self) -> str:
        return "boss" if self._stage.fixtures.boss else "journey"
