"""Accounts, their belongings and their matches."""

from typing import Any

from alembic import op
from sqlalchemy import JSON, CheckConstraint, Column, Double, ForeignKey, Integer, Text, UniqueConstraint

revision = "001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "accounts",
        Column("id", Text, primary_key=True),
        *_required(name=Text, name_key=Text, coins=Integer, cards=JSON, puzzles=JSON, created_at=Double),
        *_optional(password_hash=Text, oidc_identity=Text, match_id=Text),
        UniqueConstraint("name_key", name="uq_accounts_name_key"),
        UniqueConstraint("oidc_identity", name="uq_accounts_oidc_identity"),
        CheckConstraint("coins >= 0", name="ck_accounts_no_debt"),
    )
    op.create_table(
        "tokens",
        Column("digest", Text, primary_key=True),
        _owner("tokens", index=True),
        *_required(expires_at=Double),
    )
    op.create_table(
        "sign_ins",
        Column("ticket_digest", Text, primary_key=True),
        *_required(request=JSON, expires_at=Double),
        *_optional(state=Text, code_digest=Text, identity=Text, name=Text),
        UniqueConstraint("state", name="uq_sign_ins_state"),
    )
    op.create_table(
        "decks",
        _owner("decks", primary_key=True),
        Column("id", Text, primary_key=True),
        *_required(name=Text, format=Text, cards=JSON, created_at=Double),
    )
    op.create_table(
        "purchases",
        _owner("purchases", primary_key=True),
        Column("id", Text, primary_key=True),
        *_required(cards=JSON),
    )
    op.create_table(
        "tickets",
        _owner("tickets", primary_key=True),
        *_required(format=Text, deck=JSON, created_at=Double, expires_at=Double),
        *_optional(code=Text, connection=Text),
        UniqueConstraint("code", name="uq_tickets_code"),
    )
    op.create_table(
        "matches",
        Column("id", Text, primary_key=True),
        *_required(kind=Text, format=Text, opening=JSON, version=Integer, state=Text, log=Text),
        *_required(due_at=Double, started_at=Double),
        *_optional(ai=Text),
        Column("ended_at", Double, index=True),
    )
    op.create_table(
        "seats",
        Column(
            "match_id", Text, ForeignKey("matches.id", name="fk_seats_match_id", ondelete="CASCADE"), primary_key=True
        ),
        Column("seat", Integer, primary_key=True),
        _owner("seats", index=True),
        *_optional(outcome=Text, reason=Text, coins=Integer),
    )


def _required(**kinds: Any) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _optional(**kinds: Any) -> list[Column[Any]]:
    return [Column(name, kind) for name, kind in kinds.items()]


def _owner(table: str, **options: Any) -> Column[str]:
    key = ForeignKey("accounts.id", name=f"fk_{table}_account_id", ondelete="CASCADE")
    return Column("account_id", Text, key, nullable=False, **options)
