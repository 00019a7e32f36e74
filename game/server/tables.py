"""The tables as they are today. A change here needs a migration, and a test checks that it has one."""

from typing import Any

from sqlalchemy import JSON, CheckConstraint, Column, Double, ForeignKey, Integer, MetaData, Table, Text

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
    Column("password_hash", Text),
    Column("oidc_identity", Text, unique=True),
    Column("coins", Integer, nullable=False),
    Column("cards", JSON, nullable=False),
    Column("puzzles", JSON, nullable=False),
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
    Column("created_at", Double, nullable=False),
)

purchases = Table(
    "purchases",
    metadata,
    _owner(primary_key=True),
    Column("id", Text, primary_key=True),
    Column("cards", JSON, nullable=False),
)

# Who is waiting: in the queue, or for the friend who has the code.
tickets = Table(
    "tickets",
    metadata,
    _owner(primary_key=True),
    Column("code", Text, unique=True),
    Column("connection", Text),  # a place in the queue lasts as long as the socket that asked for it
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
    Column("due_at", Double, nullable=False),  # when the server must step in; no index, as every action changes it
    Column("started_at", Double, nullable=False),
    Column("ended_at", Double, index=True),
)

seats = Table(
    "seats",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    _owner(index=True),
    Column("outcome", Text),
    Column("reason", Text),
    Column("coins", Integer),
)
