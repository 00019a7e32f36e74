"""Watching a game."""

from __future__ import annotations

from game.core.words import Words
from game.match3.game import Game
from game.play.campaign import Campaign
from game.play.modes.base import Mode
from game.profile.keeper import Keeper
from game.routing import routes
from game.routing.routes import Route


class ReplayMode(Mode):
    """Someone's game, played again move by move. It leaves nothing in the save."""

    outlasts_game = True
    has_second_chance = False

    def __init__(self, keeper: Keeper, campaign: Campaign, route: routes.Replay) -> None:
        self.watched = watched = route.game
        self.exit, self._replay = route.exit, route
        super().__init__(keeper, route, "", watched.seed)
        entry = campaign.numbered(watched.stage.number)
        is_plain = not watched.head_start and Game(watched.stage, watched.seed).rules == watched.rules
        is_ours = entry and entry.content == watched.stage and is_plain
        # Where the watcher plays this same deal.
        self.try_it: Route = (
            routes.CampaignStage(entry.number, watched.seed) if entry and is_ours else routes.SharedDeal(watched)
        )

    def deal(self, seed: int) -> Game:
        return self.watched.restarted()

    @property
    def is_rescued(self) -> bool:
        return self._replay.rescued

    def following(self) -> Route | None:
        return self._replay.following

    def heading(self, words: Words) -> str:
        return words("mode.replay", name=super().heading(words))
