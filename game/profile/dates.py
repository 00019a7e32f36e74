"""Dates as the save writes them, like 2026-09-25. In that form they sort as text."""

from __future__ import annotations

import datetime

from game.core.checked import Field
from game.core.phrases import Phrase


def read_date(text: str) -> str:
    """Empty if it is no date."""
    try:
        return datetime.date.fromisoformat(text).isoformat()
    except ValueError:
        return ""


def read_date_field(field: Field) -> str:
    """It may be empty."""
    typed = field.text(10)
    date = read_date(typed)
    if typed and not date:
        field.report(Phrase("date"))
    return date


def day_number(date: str) -> int:
    return datetime.date.fromisoformat(date).toordinal()


def date_of(number: int) -> str:
    return datetime.date.fromordinal(number).isoformat()
