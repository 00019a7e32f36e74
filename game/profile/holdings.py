"""All that a Mantimon player has, as a value. It names cards by id and knows no catalogue, so it outlives any set."""

from dataclasses import dataclass, field, replace

from game.core.checked import Field

MOST_COINS = 999_999_999
MOST_COPIES = 999
MOST_DECKS = 30
LONGEST_NAME = 24
LONGEST_ID = 64


@dataclass(frozen=True)
class KeptDeck:
    """It may be unfinished. Whether it can be played is worked out when that matters."""

    name: str
    format: str
    cards: dict[str, int]


@dataclass(frozen=True)
class Pull:
    """One card out of a pack."""

    card: str
    new: bool = False
    coins: int = 0  # what it turned into, if it was a spare


@dataclass(frozen=True)
class Opening:
    """The last pack that was bought. Its cards are in the collection from that moment, watched or not."""

    pack: str
    pulls: tuple[Pull, ...]
    watched: bool = False


@dataclass(frozen=True)
class Statistics:
    # Duels, by the kind of opponent: an AI level, or "online".
    won: dict[str, int] = field(default_factory=dict)
    lost: dict[str, int] = field(default_factory=dict)
    drawn: dict[str, int] = field(default_factory=dict)
    streak: int = 0
    best_streak: int = 0
    knockouts: int = 0
    damage: int = 0
    packs: int = 0
    earned: int = 0  # coins, ever


@dataclass(frozen=True)
class Holdings:
    coins: int = 0
    starter: str = ""  # empty until the free deck has been chosen
    taught: bool = False  # the guided duel has been played to its end
    cards: dict[str, int] = field(default_factory=dict)
    decks: dict[str, KeptDeck] = field(default_factory=dict)
    deck: str = ""  # the key of the one that was last chosen
    opening: Opening | None = None
    rivals: dict[str, int] = field(default_factory=dict)  # wins over each
    puzzles: tuple[str, ...] = ()  # solved
    statistics: Statistics = field(default_factory=Statistics)

    @property
    def deck_lists(self) -> list[dict[str, int]]:
        return [deck.cards for deck in self.decks.values()]


def earn(holdings: Holdings, coins: int) -> Holdings:
    if not coins:
        return holdings
    statistics = replace(holdings.statistics, earned=holdings.statistics.earned + coins)
    return replace(holdings, coins=min(MOST_COINS, holdings.coins + coins), statistics=statistics)


def read_holdings(holdings: Field) -> Holdings:
    return Holdings(
        coins=holdings["coins"].integer(0, MOST_COINS),
        starter=holdings["starter"].text(LONGEST_ID),
        taught=holdings["taught"].flag(),
        cards=read_counts(holdings["cards"], MOST_COPIES),
        decks={key: read_kept_deck(deck) for key, deck in holdings["decks"].entries().items()},
        deck=holdings["deck"].text(LONGEST_ID),
        opening=_opening(holdings["opening"]) if holdings["opening"].present else None,
        rivals=read_counts(holdings["rivals"]),
        puzzles=tuple(puzzle.text(LONGEST_ID) for puzzle in holdings["puzzles"].items()),
        statistics=_statistics(holdings["statistics"]),
    )


def read_counts(counts: Field, most: int = 2**53) -> dict[str, int]:
    return {key: count.integer(0, most) for key, count in counts.entries().items()}


def read_kept_deck(deck: Field) -> KeptDeck:
    name, format_id = deck["name"].text(LONGEST_NAME), deck["format"].text(LONGEST_ID)
    return KeptDeck(name, format_id, read_counts(deck["cards"], MOST_COPIES))


def read_pulls(pulls: Field) -> tuple[Pull, ...]:
    return tuple(
        Pull(pull["card"].text(LONGEST_ID), pull["new"].flag(), pull["coins"].integer(0, MOST_COINS))
        for pull in pulls.items()
    )


def _opening(opening: Field) -> Opening:
    return Opening(opening["pack"].text(LONGEST_ID), read_pulls(opening["pulls"]), opening["watched"].flag())


def _statistics(statistics: Field) -> Statistics:
    won, lost, drawn = (read_counts(statistics[result]) for result in ("won", "lost", "drawn"))
    totals = ("streak", "best_streak", "knockouts", "damage", "packs", "earned")
    return Statistics(won, lost, drawn, *(statistics[total].integer(0) for total in totals))
