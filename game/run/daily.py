"""The day's run: made from the date alone, so it is the same for everyone."""


def daily_seed(iso_date: str) -> int:
    """The date's digits."""
    return int(iso_date.replace("-", ""))
