"""Deals a duel on this device, or resumes one from its record."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from game.cards.ai import LEVELS
from game.cards.duel import Duel
from game.cards.formats import Format
from game.cards.lesson import lesson
from game.cards.luck import SeededLuck
from game.cards.puzzles import Puzzle, puzzles
from game.core.checked import Field
from game.core.content_packs import is_installed, pack_of
from game.play.duels.session import (
    Session,
)
from game.play.duels.tables import (
    SEEDS,
    VERSION,
    AgainstAi,
    Guided,
    Keep,
    Local,
    Played,
    Solving,
    TwoPlayers,
    read_played,
)

FILE = "saved duel"

Deck = Mapping[str, int]


def against_ai(mine: Deck, theirs: Deck, rules: Format, level: str, seed: int, keep: Keep) -> Session:
    duel, events = Duel.deal((mine, theirs), rules, SeededLuck(seed))
    return AgainstAi(duel, keep, level, seed % SEEDS).dealt(events)


def two_players(first: Deck, second: Deck, rules: Format, seed: int, keep: Keep) -> Session:
    duel, events = Duel.deal((first, second), rules, SeededLuck(seed))
    return TwoPlayers(duel, keep).dealt(events)


def puzzle(posed: Puzzle, keep: Keep) -> Session:
    return Solving(posed, keep)


def guided(keep: Keep) -> Session:
    duel, events = lesson().deal()
    return Guided(duel, keep).dealt(events)


def lacks_a_pack(record: Mapping[str, object]) -> bool:
    """It cannot be resumed today, but is not damaged."""
    saved = Field(dict(record), FILE)
    names = (*saved["cards"].entries(optional=True), saved["puzzle"].text(default=""))
    return not all(is_installed(pack_of(name)) for name in names)


def resume(record: Mapping[str, object], keep: Keep) -> Session:
    saved = Field(dict(record), FILE)
    saved["version"].integer(1, VERSION)
    kind = saved["kind"].choice(("ai", "two", "puzzle", "guided"))
    if kind == "puzzle":
        return Solving(puzzles()[saved["puzzle"].choice(puzzles())], keep).resumed(saved)
    played = read_played(saved)
    if kind == "guided":
        return _resume_lesson(played, keep)
    start, now = read_duel(saved, "start"), read_duel(saved, "now")
    level, seed = (saved["level"].choice(LEVELS), saved["seed"].integer(0, SEEDS)) if kind == "ai" else ("", 0)
    saved.raise_problems()

    def seated(duel: Duel) -> Local:
        return AgainstAi(duel, keep, level, seed) if kind == "ai" else TwoPlayers(duel, keep)

    session = seated(start)
    # If a mended rule leads elsewhere, the position stands, and its past is forgotten.
    return session if session.catch_up(played) and start.to_json() == now.to_json() else seated(now)


def _resume_lesson(played: Sequence[Played], keep: Keep) -> Session:
    """It is played by today's script, so one that has left that starts again."""
    script = [(step.seat, step.action) for step in lesson().steps[:-1]]
    session = Guided(lesson().deal()[0], keep)
    return session if script[: len(played)] == played and session.catch_up(played) else guided(keep)


def read_duel(saved: Field, key: str) -> Duel:
    position = {name: part.value for name, part in saved[key].entries().items()}
    saved.raise_problems()
    return Duel.from_json(position | {"cards": saved["cards"].value})
