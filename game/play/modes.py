"""The ways to play a stage. A mode says what a game is called, what it leaves in the save and where it leads."""

from __future__ import annotations

import zlib
from contextlib import suppress
from functools import partial

from game.core.checked import ContentError, Field
from game.core.words import Words
from game.match3.daily import daily_puzzle
from game.match3.endless import ENDLESS_STAGE
from game.match3.game import Game
from game.match3.record import from_record, to_record
from game.match3.stage import Stage
from game.match3.stage_file import parse_stage
from game.play.campaign import Campaign, Entry
from game.profile import boosters, drafts, progress, unfinished
from game.profile.checkout import Checkout
from game.profile.dates import read_date
from game.profile.keeper import Change, Keeper
from game.profile.save import Document, Save
from game.rewards.events import DailySolved, EndlessScored, StageFinished
from game.routing import links, routes
from game.routing.addresses import address_of
from game.routing.routes import Route

SHARED_STAGE, SHARED_DEAL = "custom", "deal"  # how the slots of those begin


class Mode:
    """One game, from its deal or from where it was left."""

    boosters = False
    exit: Route = routes.Menu()
    following: Route | None = None
    notice = ""  # a key of the texts: what the player should know as the game opens
    outlasts_game = False  # its address holds what a player would not want to lose, so it stays after the end

    def __init__(self, keeper: Keeper, route: Route, slot: str, seed: int) -> None:
        """`route` leads back to this game, and to a new one once it has ended. `seed` is for a new deal."""
        self.route = route
        self.slot = slot
        self._keeper = keeper
        self._checkout = Checkout(keeper, partial(unfinished.played_game, slot=slot))
        self.game = self._resumed() or self.deal(seed)
        self.best_before = self.best()
        if slot and not self.game.actions and len(unfinished.played_games(keeper.save)) >= unfinished.GAMES_KEPT:
            self.notice = "save.crowded"

    def deal(self, seed: int) -> Game:
        raise NotImplementedError

    def _resumed(self) -> Game | None:
        if record := self._keeper.save.games.get(self.slot):
            try:
                game = from_record(Field(record, "save"))
            except ContentError:
                self.notice = "stage.cannot_resume"
            else:
                # A deal that was only looked at follows any change of its stage or its rules.
                return self.deal(game.seed) if not game.actions else game if game.status == "playing" else None
        return None

    # The save

    @property
    def is_stale(self) -> bool:
        return self._checkout.is_stale

    def keep(self, game: Game) -> int | None:
        """Brings the save up to this moment. Returns the coins that it paid, or None if another tab is ahead."""
        self._keeper.reload()
        coins = self._keeper.save.mantimon.coins
        if not self._checkout.change(self._keeping(game)):
            return None
        if game.status != "playing":
            self._checkout.release()
        return self._keeper.save.mantimon.coins - coins

    def keep_boosted(self, game: Game, kind: int) -> bool:
        """Pays for the booster in the same write, or raises StorageError or BoosterError."""
        keep = self._keeping(game)
        return self._checkout.commit(lambda save: keep(boosters.spend(save, kind)))

    def give_up(self) -> None:
        if self._checkout.change(partial(unfinished.drop_game, slot=self.slot)):
            self._checkout.release()

    def _keeping(self, game: Game) -> Change:
        game = game.copy()
        if game.status == "playing":
            record = to_record(game)
            return lambda save: self.with_result(unfinished.keep_game(save, self.slot, record), game)
        return lambda save: self.with_result(unfinished.drop_game(save, self.slot), game)

    def with_result(self, save: Save, game: Game) -> Save:
        return save

    def best(self) -> int:
        return 0

    # What the screens show

    def heading(self, words: Words) -> str:
        return self.game.stage.title(words.language) or words("mode.custom")

    def caption(self, words: Words) -> str:
        """Shown where the belt would be."""
        return ""

    def triumph(self, game: Game) -> str:
        """A key of the texts, for the title after a win."""
        return f"won.{game.stars}"

    @property
    def scenery(self) -> str:
        return "stage_festival" if self.game.stage.rules == "festival" else "stage_market"


class CampaignMode(Mode):
    boosters = True

    def __init__(
        self, keeper: Keeper, campaign: Campaign, entry: Entry, stage: Stage, asked_seed: int | None, seed: int
    ) -> None:
        keeper.reload()
        self._campaign, self._entry, self._stage, self._asked_seed = campaign, entry, stage, asked_seed
        self.exit = routes.Map(entry.page)
        if following := campaign.after(entry):
            self.following = routes.CampaignStage(following.number)
        # A link to another deal is played beside the stage's game in progress, and not over it.
        beside, in_progress = f"{entry.key}&seed={asked_seed}", unfinished.played_game(keeper.save, entry.key)
        is_another = asked_seed is not None and in_progress and in_progress.get("seed") != str(asked_seed)
        if is_another or unfinished.played_game(keeper.save, beside):
            super().__init__(keeper, routes.CampaignStage(entry.number, asked_seed), beside, seed)
        else:
            super().__init__(keeper, routes.CampaignStage(entry.number), entry.key, seed)

    def deal(self, seed: int) -> Game:
        # A link with a seed names one game exactly, so it is played by the file's own rules.
        if self._asked_seed is not None:
            return Game(self._stage, self._asked_seed)
        festival = self._keeper.save.settings.festival_rules
        return Game(self._stage.with_rules("festival") if festival else self._stage, seed)

    def with_result(self, save: Save, game: Game) -> Save:
        if game.status == "playing":
            return save
        event = StageFinished(self._entry.key, game.stars, game.score, not game.boosters_used, removed=game.removed)
        return progress.record(save, event, self._keeper.today())

    def best(self) -> int:
        result = self._keeper.save.stages.get(self._entry.key)
        return result.best if result else 0

    def heading(self, words: Words) -> str:
        number, name = words("stage.title", number=self._entry.number), self._stage.title(words.language)
        return f"{number} · {name}" if name else number

    def triumph(self, game: Game) -> str:
        completes = not self._campaign.next_to_play(self._keeper.save) and not (self.best_before and self.following)
        return "won.last" if completes else super().triumph(game)

    @property
    def scenery(self) -> str:
        if self._stage.rules == "festival":
            return "stage_festival"
        return ("stage_market", "stage_river")[self._entry.page % 5 in (1, 2)]


class DailyMode(Mode):
    """A puzzle that was begun is its own day's until it ends, whatever the date has become."""

    def __init__(self, keeper: Keeper, today: str) -> None:
        self._today = today
        super().__init__(keeper, routes.Daily(), "daily", 0)
        if self.date != today:
            self.notice = "daily.earlier"

    @property
    def date(self) -> str:
        return read_date(self.game.stage.key.removeprefix("daily_")) or self._today

    @property
    def streak(self) -> int:
        return progress.streak_on(self._keeper.save.daily, self.date)

    def deal(self, seed: int) -> Game:
        return Game(*daily_puzzle(self._today))

    def with_result(self, save: Save, game: Game) -> Save:
        won = game.status == "won"
        return (
            progress.record(save, DailySolved(self.date, game.stars, game.score), self._keeper.today()) if won else save
        )

    def best(self) -> int:
        daily = self._keeper.save.daily
        return daily.best if daily.date == self.date else 0

    def heading(self, words: Words) -> str:
        return f"{words('mode.daily')} · {self.date}"

    def caption(self, words: Words) -> str:
        return words("daily.streak" if self.streak else "daily.no_streak", count=self.streak)

    def boast(self, words: Words, game: Game) -> str:
        """The result without the moves, which would spoil the puzzle."""
        result = words("daily.result", score=words.number(game.score), count=game.turns_played)
        return f"Pho Logic · {self.heading(words)}\n{'⭐' * game.stars} {result}\n🔥 {self.caption(words)}"


class EndlessMode(Mode):
    def __init__(self, keeper: Keeper, seed: int) -> None:
        super().__init__(keeper, routes.Endless(), "endless", seed)
        # The best score is raised at every move, so a resumed run that equals it is the one that set it.
        if self.best_before == self.game.score > 0:
            self.best_before -= 1

    def deal(self, seed: int) -> Game:
        return Game(ENDLESS_STAGE, seed)

    def with_result(self, save: Save, game: Game) -> Save:
        return progress.record(save, EndlessScored(game.score), self._keeper.today())

    def best(self) -> int:
        return self._keeper.save.endless_best

    def caption(self, words: Words) -> str:
        return words("result.best", score=words.number(self.best()))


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


class TrialMode(Mode):
    """A draft's test play. An edit of the draft outdates it."""

    outlasts_game = True

    def __init__(self, keeper: Keeper, draft: str, stage: Stage, seed: int) -> None:
        self._stage, self.exit = stage, routes.Editor(draft)
        super().__init__(keeper, routes.DraftTrial(draft), drafts.trial_slot(draft), seed)
        if self.game.stage.to_json() != stage.to_json():
            self.game = self.deal(seed)

    def deal(self, seed: int) -> Game:
        return Game(self._stage, seed)

    def caption(self, words: Words) -> str:
        return words("mode.trial")


class ReplayMode(Mode):
    """Someone's game, played again move by move. It leaves nothing in the save."""

    outlasts_game = True

    def __init__(self, keeper: Keeper, campaign: Campaign, route: routes.Replay) -> None:
        self.watched = watched = route.game
        self.exit, self.following = route.exit, route.following
        super().__init__(keeper, route, "", watched.seed)
        entry = campaign.numbered(watched.stage.number)
        is_ours = entry and entry.content == watched.stage and Game(watched.stage, watched.seed).rules == watched.rules
        # Where the watcher plays this same deal.
        self.try_it: Route = (
            routes.CampaignStage(entry.number, watched.seed) if entry and is_ours else routes.SharedDeal(watched)
        )

    def deal(self, seed: int) -> Game:
        return self.watched.restarted()

    def heading(self, words: Words) -> str:
        return words("mode.replay", name=super().heading(words))


def latest_game(save: Save, campaign: Campaign) -> Route | None:
    """The last game that was played and not finished, among those that have no button of their own on the menu."""
    entries = {entry.key: entry for entry in campaign.entries}
    for slot in reversed(unfinished.played_games(save)):
        key, _, seed = slot.partition("&seed=")
        if key in entries:
            return routes.CampaignStage(entries[key].number, links.whole_number(seed))
        if slot.startswith((SHARED_STAGE, SHARED_DEAL)):
            with suppress(ContentError):
                game = from_record(Field(save.games[slot], "save"))
                return routes.SharedDeal(game) if slot.startswith(SHARED_DEAL) else routes.SharedStage(game.stage)
    return None


def _slot_for(kind: str, route: Route) -> str:
    return f"{kind}_{zlib.crc32(address_of(route).encode()):08x}"


def _is_of(record: Document, stage: Stage) -> bool:
    kept = Field(record, "save")["stage"]
    try:
        return kept["name"].value == stage.name and parse_stage(kept, stage.key) == stage
    except ContentError:
        return False
