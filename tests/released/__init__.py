"""What each release stored, made by running it, and what it played on to. The folders are named for their commits."""

import json
import zlib
from pathlib import Path

from game.cards.actions import action_from_json
from game.cards.wire import events_to_json

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/duels.json"))


def read(release, name):
    return json.loads((release / name).read_bytes())


def checksum(events):
    """Of events as JSON, without the rules that come with retuned cards."""
    bare = [{key: value for key, value in event.items() if key != "retuned"} for event in events]
    return zlib.crc32(json.dumps(bare, sort_keys=True).encode())


def assert_plays_on(duel, then):
    events = [event for seat, action in then["actions"] for event in duel.apply(seat, action_from_json(action))]
    assert (duel.outcome.winner, duel.turn) == (then["winner"], then["turn"])
    assert checksum(events_to_json(events)) == then["events"]
