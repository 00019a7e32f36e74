"""The tables as they are today. A change here needs a migration, and a test checks that it has one."""

from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    CheckConstraint,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
)

FIRST_RATING = 1000

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "ck": "ck_%(table_name)s_%(constraint_name)s",
    }
)


def _owner(**options: Any) -> Column[str]:
    return Column("account_id", Text, ForeignKey("accounts.id", ondelete="CASCADE"), nullable=False, **options)


# Times are seconds since 1970.
accounts = Table(
    "accounts",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, unique=True),
    Column("guest", Boolean, nullable=False, server_default=false(), index=True),
    Column("password_hash", Text),
    Column("recovery", JSON, nullable=False, server_default="[]"),  # digests of the codes that are left
    Column("oidc_identity", Text, unique=True),
    Column("coins", Integer, nullable=False),
    Column("cards", JSON, nullable=False),
    Column("puzzles", JSON, nullable=False),
    Column("deck", Text),  # the chosen one
    Column("revision", Integer, nullable=False, server_default="1"),  # the latest given to a deck or the save
    Column("tally", JSON, nullable=False, server_default="{}"),  # duels by outcome, then by AI level or "online"
    Column("packs", Integer, nullable=False, server_default="0"),
    Column("earned", Integer, nullable=False, server_default="0"),  # coins from duels on that day
    Column("earned_on", Integer, nullable=False, server_default="0"),  # in days since 1970
    Column("match_id", Text),  # the latest, which may have ended
    Column("created_at", Double, nullable=False),
    CheckConstraint("coins >= 0", name="no_debt"),
)

tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    _owner(index=True),
    Column("expires_at", Double, nullable=False),
)

# OpenID Connect attempts under way.
sign_ins = Table(
    "sign_ins",
    metadata,
    Column("ticket_digest", Text, primary_key=True),
    Column("state", Text, unique=True),
    Column("request", JSON, nullable=False),
    Column("code_digest", Text),
    Column("identity", Text),
    Column("name", Text),
    Column("expires_at", Double, nullable=False),
)

decks = Table(
    "decks",
    metadata,
    _owner(primary_key=True),
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("format", Text, nullable=False),
    Column("cards", JSON, nullable=False),
    Column("revision", Integer, nullable=False, server_default="1"),
    Column("created_at", Double, nullable=False),
)

purchases = Table(
    "purchases",
    metadata,
    _owner(primary_key=True),
    Column("id", Text, primary_key=True),
    Column("cards", JSON, nullable=False),
    Column("number", Integer, nullable=False, server_default="0"),  # among the account's packs
)

saves = Table(
    "saves",
    metadata,
    _owner(primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("saved_at", Double, nullable=False),
    Column("data", LargeBinary, nullable=False),  # by zlib
)

# Who is waiting: for the friend who has the code, for a rematch, or else in the queue.
tickets = Table(
    "tickets",
    metadata,
    _owner(primary_key=True),
    Column("code", Text, unique=True),
    Column("rematch", Text, index=True),
    Column("rules", JSON, nullable=False, server_default="{}"),
    Column("rating", Integer, nullable=False, server_default=str(FIRST_RATING)),
    Column("present", Boolean, nullable=False, server_default=false()),  # false once a last tab has closed
    Column("seen_at", Double, nullable=False, server_default="0"),  # by an instance, which may have died since
    Column("format", Text, nullable=False),
    Column("deck", JSON, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("expires_at", Double, nullable=False),
)

matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("format", Text, nullable=False),
    Column("ai", Text),
    Column("opening", JSON, nullable=False),  # the secret seed, both decks and their cards' rules
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("log", Text, nullable=False),  # a line of JSON for each move
    Column("due_at", Double, nullable=False),  # by the play clock; no index, as every action changes it
    Column("started_at", Double, nullable=False),
    Column("ended_at", Double, index=True),
)

seats = Table(
    "seats",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    _owner(),
    Column("outcome", Text),
    Column("reason", Text),
    Column("coins", Integer),
    Column("unpaid", Text),  # why it paid less than usual
    Column("rating", Integer),  # afterwards, if it was rated
    Column("rating_change", Integer),
    Column("listed_at", Double),  # the match's start, from its end until it leaves this account's history
    Column("shared", Text, index=True, unique=True),  # the code of a link to its replay
    Index(None, "account_id", "listed_at"),
)

# One row.
play_clock = Table(
    "play_clock",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("beat_at", Double, nullable=False),
    Column("stopped", Double, nullable=False),
)

# Of those who have played a ranked duel.
ratings = Table(
    "ratings",
    metadata,
    _owner(primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("rating", Integer, nullable=False, index=True),
    Column("duels", Integer, nullable=False),
)

# Each account's best on a daily board.
scores = Table(
    "scores",
    metadata,
    _owner(primary_key=True),
    Column("date", Text, primary_key=True),
    Column("board", Text, primary_key=True),  # the game and its edition
    Column("score", Integer, nullable=False),
    Column("count", Integer, nullable=False),
    Column("posted_at", Double, nullable=False),
    Index(None, "date", "board", "score"),
)
