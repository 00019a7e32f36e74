"""Guests, revisions, ratings, boards, kept saves and the play clock. What was counted on each request is now kept."""

import json
import time
from collections import defaultdict
from typing import Any

from alembic import op
from sqlalchemy import JSON, Boolean, Column, Double, ForeignKey, Integer, LargeBinary, Text, false, text

revision = "002"
down_revision = "001"

TURN_SECONDS = 90


def upgrade() -> None:
    _add(
        "accounts",
        _filled("guest", Boolean, false()),
        _filled("revision", Integer, "1"),
        _filled("tally", JSON, "{}"),
        _filled("recovery", JSON, "[]"),
        *(_filled(name, Integer, "0") for name in ("packs", "earned", "earned_on")),
        Column("deck", Text),
    )
    _add("decks", _filled("revision", Integer, "1"))
    _add("purchases", _filled("number", Integer, "0"))
    _add(
        "tickets",
        _filled("rules", JSON, "{}"),
        _filled("rating", Integer, "1000"),
        _filled("seen_at", Double, "0"),
        _filled("present", Boolean, false()),
        Column("rematch", Text),
    )
    op.execute("ALTER TABLE tickets DROP COLUMN connection")
    _add(
        "seats",
        Column("listed_at", Double),
        *(Column(name, Integer) for name in ("rating", "rating_change")),
        *(Column(name, Text) for name in ("unpaid", "shared")),
    )
    op.create_table("ratings", _owner("ratings"), *_required(mu=Double, sigma=Double, rating=Integer, duels=Integer))
    op.create_table("saves", _owner("saves"), *_required(revision=Integer, saved_at=Double, data=LargeBinary))
    op.create_table(
        "scores",
        _owner("scores"),
        *(Column(name, Text, primary_key=True) for name in ("date", "board")),
        *_required(score=Integer, count=Integer, posted_at=Double),
    )
    clock = op.create_table(
        "play_clock", Column("id", Integer, primary_key=True), *_required(beat_at=Double, stopped=Double)
    )
    op.bulk_insert(clock, [{"id": 1, "beat_at": time.time(), "stopped": 0}])

    _count()
    _restart_clocks_and_places()
    op.drop_index("ix_seats_account_id", "seats")
    op.create_index("ix_seats_account_id", "seats", ["account_id", "listed_at"])
    op.create_index("ix_seats_shared", "seats", ["shared"], unique=True)
    op.create_index("ix_scores_date", "scores", ["date", "board", "score"])
    for table, column in (("accounts", "guest"), ("tickets", "rematch"), ("ratings", "rating")):
        op.create_index(f"ix_{table}_{column}", table, [column])


def _count() -> None:
    op.execute("UPDATE accounts SET packs = (SELECT count(*) FROM purchases WHERE account_id = accounts.id)")
    op.execute("UPDATE purchases SET number = (SELECT packs FROM accounts WHERE accounts.id = account_id)")
    op.execute("UPDATE seats SET listed_at = (SELECT started_at FROM matches WHERE id = match_id) WHERE outcome > ''")
    counted = (
        "SELECT account_id, outcome, ai, count(*) FROM seats JOIN matches ON matches.id = match_id"
        " WHERE outcome IS NOT NULL GROUP BY account_id, outcome, ai"
    )
    tallies: dict[str, dict[str, dict[str, int]]] = defaultdict(lambda: defaultdict(dict))
    for account, outcome, level, duels in op.get_bind().execute(text(counted)).all():
        tallies[account][outcome][level or "online"] = duels
    if rows := [{"id": account, "tally": json.dumps(tally)} for account, tally in tallies.items()]:
        op.get_bind().execute(text("UPDATE accounts SET tally = :tally WHERE id = :id"), rows)


def _restart_clocks_and_places() -> None:
    """The time that the upgrade took is nobody's."""
    now, connection = time.time(), op.get_bind()
    for match, written in connection.execute(text("SELECT id, state FROM matches WHERE ended_at IS NULL")).all():
        state = json.loads(written)
        state["deadline"] = max(state["deadline"], now + TURN_SECONDS)
        connection.execute(text("UPDATE matches SET state = :s WHERE id = :id"), {"s": json.dumps(state), "id": match})
    places = "UPDATE tickets SET seen_at = :now, expires_at = :until WHERE code IS NULL"
    connection.execute(text(places), {"now": now, "until": now + 3600})


def _add(table: str, *columns: Column[Any]) -> None:
    for column in columns:
        op.add_column(table, column)


def _filled(name: str, kind: Any, default: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, server_default=default)


def _required(**kinds: Any) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _owner(table: str) -> Column[str]:
    key = ForeignKey("accounts.id", name=f"fk_{table}_account_id", ondelete="CASCADE")
    return Column("account_id", Text, key, primary_key=True)
