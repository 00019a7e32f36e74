"""Plays a submitted game from the server's own deal, and says what it scored. This runs in a worker."""

import json
import time
from collections.abc import Callable
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from game.core.checked import ContentError, Field, parse_json
from game.match3.daily import daily_puzzle
from game.match3.game import Game
from game.match3.record import MAX_REPLAYED, from_record, to_record
from game.match3.rules import RULES_VERSION
from game.run.actions import Refused
from game.run.content import shipped
from game.run.daily import daily_seed
from game.run.run import Run
from game.run.saving import read_record, record_json
from game.server.refusals import RefusalError

BUDGET_SECONDS = 5  # of CPU; the longest run that can be recorded takes a small part of it

Daily = Literal["puzzle", "run"]


class Score(NamedTuple):
    score: int
    swaps: int  # among equal scores, fewer are better


def edition(game: Daily) -> str:
    """Scores of two editions are not compared."""
    return str(RULES_VERSION) if game == "puzzle" else shipped().edition


def judge(game: Daily, date: str, body: bytes) -> Score:
    referees: dict[Daily, Callable[[str, Field], Score]] = {"puzzle": _puzzle, "run": _run}
    try:
        return referees[game](date, parse_json(body, "request")["record"])
    except (ContentError, Refused):
        raise RefusalError("bad_record") from None


def _puzzle(date: str, record: Field) -> Score:
    deal = _puzzle_deal(date)
    _expect(record, deal, ("key",), "bad_record")
    _expect(record, deal, ("version", "seed", "stage"), "other_edition")
    # A longer game would be resumed from a position, and not played. An action is three letters.
    actions = record["actions"].text(3 * MAX_REPLAYED)
    record.raise_problems()
    game = from_record(Field(deal | {"actions": actions}, "record"))
    if game.status != "won" or game.turns_played != len(game.actions):  # a booster or a tool takes no turn
        raise RefusalError("bad_record")
    return Score(game.score, game.turns_played)


@lru_cache(4)
def _puzzle_deal(date: str) -> dict[str, Any]:
    return dict(json.loads(json.dumps(to_record(Game(*daily_puzzle(date))))))


def _run(date: str, record: Field) -> Score:
    run = Run(daily_seed(date))
    until = time.process_time() + BUDGET_SECONDS
    _expect(record, record_json(run), ("version", "edition"), "other_edition")
    _expect(record, record_json(run), ("seed", "level", "pool", "teaches"), "bad_record")
    _, actions = read_record(record)
    record.raise_problems()
    for action in actions:
        if time.process_time() > until:
            raise RefusalError("bad_record")
        run.apply(action)
    if run.stops_passed < 1:
        raise RefusalError("bad_record")
    return Score(run.stops_passed, run.tally.swaps)


def _expect(record: Field, own: dict[str, Any], keys: tuple[str, ...], refusal: str) -> None:
    if any(record[key].value != own[key] for key in keys):
        raise RefusalError(refusal)
