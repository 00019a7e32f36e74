"""The ways to play a stage. A mode says what a game is called, what it leaves in the save and where it leads."""

from __future__ import annotations

from game.core.checked import ContentError, Field
from game.match3.daily import daily_puzzle
from game.match3.endless import ENDLESS_STAGE
from game.match3.game import Game
from game.match3.record import from_record, to_record
from game.match3.stage import Stage
from game.profile import changes
from game.profile.keeper import Change
from game.profile.save import Save
from game.screens import links
from game.screens.campaign import Entry
from game.screens.market import Market


class Mode:
    slot = ""  # its game in progress, in the save
    boosters = False
    way_out = "pause.menu"  # a key of the texts
    place = ""

    def __init__(self, market: Market, stage: Stage) -> None:
        self.market = market
        self.stage = stage

    @property
    def heading(self) -> str:
        return self.stage.title(self.market.ui.words.language) or self.market.ui.words("mode.custom")

    @property
    def caption(self) -> str:
        """Shown where the belt would be."""
        return ""

    @property
    def scenery(self) -> str:
        return "stage_festival" if self.stage.rules == "festival" else "stage_market"

    def new_game(self) -> Game:
        return Game(self.stage, self.market.host.fresh_seed())

    def can_resume(self, game: Game) -> bool:
        return True

    def opening_game(self) -> Game:
        self.market.keeper.reload()
        if record := self.market.save.games.get(self.slot):
            try:
                game = from_record(Field(record, "save"))
            except ContentError:
                self.market.say("stage.cannot_resume")
            else:
                if game.status == "playing" and self.can_resume(game):
                    return game
        return self.new_game()

    def keeping(self, game: Game) -> Change:
        """The change that brings the save up to this moment of the game."""
        game = game.copy()
        if game.status == "playing":
            record = to_record(game)
            return lambda save: self.with_result(changes.keep_game(save, self.slot, record), game)
        return lambda save: self.with_result(changes.drop_game(save, self.slot), game)

    def with_result(self, save: Save, game: Game) -> Save:
        return save

    def best(self) -> int:
        return 0

    def following(self) -> Entry | None:
        return None

    def leave(self) -> None:
        self.market.routes.menu()

    def share(self, game: Game) -> None:
        self.market.share(f"replay={links.pack(to_record(game))}")


class CampaignMode(Mode):
    boosters = True
    way_out = "pause.map"

    def __init__(self, market: Market, entry: Entry, stage: Stage, seed: int | None) -> None:
        # A link with a seed names one game exactly, so it is played by the file's own rules.
        festival = market.save.settings.festival_rules and seed is None
        super().__init__(market, stage.with_rules("festival") if festival else stage)
        self.entry = entry
        self.slot = entry.key
        self.place = f"stage={entry.number}"
        self._seed = seed
        self._festive = stage.rules == "festival"

    @property
    def heading(self) -> str:
        words = self.market.ui.words
        number, name = words("stage.title", number=self.entry.number), self.stage.title(words.language)
        return f"{number} · {name}" if name else number

    @property
    def scenery(self) -> str:
        return "stage_festival" if self._festive else ("stage_market", "stage_river")[self.entry.page % 5 in (1, 2)]

    def can_resume(self, game: Game) -> bool:
        return self._seed == game.seed or (self._seed is None and bool(game.actions or game.stage == self.stage))

    def new_game(self) -> Game:
        seed, self._seed = self._seed, None
        return super().new_game() if seed is None else Game(self.stage, seed)

    def opening_game(self) -> Game:
        game = super().opening_game()
        self._seed = None
        return game

    def with_result(self, save: Save, game: Game) -> Save:
        if game.status == "playing":
            return save
        return changes.finish_stage(save, self.slot, stars=game.stars, score=game.score, unaided=not game.boosters_used)

    def best(self) -> int:
        result = self.market.save.stages.get(self.slot)
        return result.best if result else 0

    def following(self) -> Entry | None:
        return self.market.campaign.after(self.entry)

    def leave(self) -> None:
        self.market.routes.map(self.entry.page)


class DailyMode(Mode):
    slot = place = "daily"

    def __init__(self, market: Market) -> None:
        self.date = market.host.today()
        stage, self._seed = daily_puzzle(self.date)
        super().__init__(market, stage)

    @property
    def heading(self) -> str:
        return f"{self.market.ui.words('mode.daily')} · {self.date}"

    @property
    def streak(self) -> int:
        return changes.streak_on(self.market.save.daily, self.date)

    @property
    def caption(self) -> str:
        return self.market.ui.words("daily.streak" if self.streak else "daily.no_streak", count=self.streak)

    def can_resume(self, game: Game) -> bool:
        return game.stage.key == self.stage.key

    def new_game(self) -> Game:
        return Game(self.stage, self._seed)

    def with_result(self, save: Save, game: Game) -> Save:
        won = game.status == "won"
        return changes.solve_daily(save, self.date, stars=game.stars, score=game.score) if won else save

    def best(self) -> int:
        daily = self.market.save.daily
        return daily.best if daily.date == self.date else 0

    def boast(self, game: Game) -> None:
        """The result without the moves, which would spoil the puzzle."""
        words = self.market.ui.words
        result = words("daily.result", score=words.number(game.score), count=game.turns_played)
        self.market.share("daily", f"Pho Logic · {self.heading}\n{'⭐' * game.stars} {result}\n🔥 {self.caption}")


class EndlessMode(Mode):
    slot = place = "endless"

    def __init__(self, market: Market) -> None:
        super().__init__(market, ENDLESS_STAGE)

    @property
    def caption(self) -> str:
        return self.market.ui.words("result.best", score=self.market.ui.words.number(self.best()))

    def with_result(self, save: Save, game: Game) -> Save:
        return changes.reach_endless_score(save, game.score)

    def best(self) -> int:
        return self.market.save.endless_best


class CustomMode(Mode):
    """A stage from the editor, a link or a file."""

    slot = "custom"

    def __init__(self, market: Market, stage: Stage, draft_key: str) -> None:
        super().__init__(market, stage)
        self.place = f"custom={links.pack(stage.to_json())}"
        self._draft_key = draft_key
        if draft_key:
            self.way_out = "pause.editor"

    @property
    def caption(self) -> str:
        return self.market.ui.words("mode.custom")

    def can_resume(self, game: Game) -> bool:
        return game.stage.to_json() == self.stage.to_json()

    def leave(self) -> None:
        if self._draft_key:
            self.market.routes.editor(self._draft_key)
        else:
            super().leave()


class ReplayMode(Mode):
    """Someone's game, played again move by move. It leaves nothing in the save."""

    def __init__(self, market: Market, watched: Game, origin: Mode | None = None) -> None:
        super().__init__(market, watched.stage)
        self.watched = watched
        self._origin = origin
        if origin:
            self.way_out = origin.way_out

    @property
    def heading(self) -> str:
        return self.market.ui.words("mode.replay", name=super().heading)

    def new_game(self) -> Game:
        return self.watched.restarted()

    def following(self) -> Entry | None:
        return self._origin.following() if self._origin else None

    def leave(self) -> None:
        if self._origin:
            self._origin.leave()
        else:
            super().leave()
