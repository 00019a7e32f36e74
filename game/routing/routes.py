"""Every place that a player can be sent to. `addresses.py` reads and writes them as links."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from game.match3.game import Game
from game.match3.stage import Stage

# The hub is "". Those from "history" on are only online.
StallPage = Literal[
    "",
    "welcome",
    "ladder",
    "free",
    "pair",
    "shop",
    "collection",
    "decks",
    "builder",
    "good_decks",
    "puzzles",
    "profile",
    "history",
    "invite",
    "duel",
    "watch",
    "boards",
    "save",
]


@dataclass(frozen=True)
class Menu:
    pass


@dataclass(frozen=True)
class Help:
    """It opens on top of whatever shows, as Settings does."""


@dataclass(frozen=True)
class Settings:
    pass


@dataclass(frozen=True)
class Road:
    district: str | None = None  # its id or its keeper's; None is the one that the player has come to


@dataclass(frozen=True)
class Ending:
    pass


@dataclass(frozen=True)
class Orders:
    pass


@dataclass(frozen=True)
class Album:
    pass


@dataclass(frozen=True)
class Map:
    """A side road."""

    page: int | None = None  # from 0; None is that of the next stage to play
    pack: str = ""  # empty for the game's own


@dataclass(frozen=True)
class CampaignStage:
    number: int
    seed: int | None = None
    pack: str = ""


@dataclass(frozen=True)
class Daily:
    pass


@dataclass(frozen=True)
class Endless:
    pass


@dataclass(frozen=True)
class SharedStage:
    stage: Stage


@dataclass(frozen=True)
class SharedDeal:
    """The game that a replay shows, for the watcher to play from its start."""

    game: Game


@dataclass(frozen=True)
class SharedPosition:
    """A puzzle: a won game, as it stood after its first `keep` actions."""

    won: Game
    keep: int


@dataclass(frozen=True)
class Replay:
    game: Game
    exit: Route = Menu()
    following: Route | None = None
    rescued: bool = False  # it was won at a second chance


@dataclass(frozen=True)
class Workshop:
    packs: bool = False  # or its stages


@dataclass(frozen=True)
class Editor:
    draft: str  # its key in the save


@dataclass(frozen=True)
class DraftTrial:
    """A test play from the editor."""

    draft: str


@dataclass(frozen=True)
class Stall:
    """One of the screens around Mantimon's duels."""

    page: StallPage = ""
    detail: str = ""  # a deck's key or id, a rival, a pack's cover, a match, a board, or a link's code
    online: bool = False


@dataclass(frozen=True)
class SignIn:
    code: str  # what an OpenID Connect provider sent the player back with
    then: Stall


@dataclass(frozen=True)
class DuelInProgress:
    pass


@dataclass(frozen=True)
class LinkedDuel:
    level: str
    seed: int | None = None


@dataclass(frozen=True)
class ReportedDuel:
    """A duel from a report of a problem: to watch if it has ended, and to play on if not. It leaves the save alone."""

    record: dict[str, object]


@dataclass(frozen=True)
class KeeperDuel:
    keeper: str


@dataclass(frozen=True)
class Puzzle:
    id: str


@dataclass(frozen=True)
class NightRun:
    """Where a run is begun or continued."""


@dataclass(frozen=True)
class NewRun:
    """All that a run depends on, beside the player's choices."""

    seed: int
    level: int = 1
    guest: str = ""  # a fourth leader, from the collection of whoever began it
    teaches: bool = False


@dataclass(frozen=True)
class RunInProgress:
    """Or the summary of the last one."""


RunRoute = NightRun | NewRun | RunInProgress
BoardRoute = CampaignStage | Daily | Endless | SharedStage | SharedDeal | SharedPosition | DraftTrial
CardRoute = Stall | SignIn | DuelInProgress | LinkedDuel | ReportedDuel | KeeperDuel | Puzzle
JourneyRoute = Road | Ending | Orders | Album
Route = Menu | Help | Settings | JourneyRoute | Map | Replay | Workshop | Editor | BoardRoute | CardRoute | RunRoute
Go = Callable[[Route], None]
