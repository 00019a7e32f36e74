"""The shapes of the REST answers. Only the fields named here can leave the server."""

from typing import Any, Literal

from pydantic import BaseModel


class Health(BaseModel):
    database: Literal["ok"]
    redis: Literal["ok", "down", "off"]


class Provider(BaseModel):
    id: str
    label: str


class About(BaseModel):
    protocol: int
    content: str
    oidc: str | None
    providers: list[Provider]
    turn_seconds: float
    absent_seconds: float


class Deck(BaseModel):
    id: str
    name: str
    format: str
    cards: dict[str, int]
    revision: int


class Collection(BaseModel):
    coins: int
    cards: dict[str, int]


class Statistics(BaseModel):
    played: int
    won: int
    lost: int
    drawn: int
    packs: int
    against: dict[str, dict[str, int]]  # by outcome, then by AI level or "online"


class SaveStamp(BaseModel):
    revision: int
    saved_at: float


class Save(SaveStamp):
    data: str


class Account(Collection):
    id: str
    name: str
    guest: bool
    has_password: bool
    recovery_codes: int  # left
    decks: list[Deck]
    deck: str | None  # the chosen one
    puzzles: list[str]
    statistics: Statistics
    rating: int
    ranked: int  # duels that were rated
    save: SaveStamp | None
    match: str | None


class Session(BaseModel):
    token: str
    expires_at: float
    account: Account


class RecoveryCodes(BaseModel):
    codes: list[str]


class Attempt(BaseModel):
    url: str
    ticket: str


class Pull(BaseModel):
    card: str
    new: bool
    coins: int


class OpenedPack(Collection):
    pulls: list[Pull]


class Reward(BaseModel):
    reward: int
    coins: int


class Named(BaseModel):
    id: str
    name: dict[str, str]


class Card(Named):
    kind: str
    rarity: str
    element: str
    text: dict[str, str]
    worth: int  # in coins, as a spare
    price: int  # to craft


class Lean(BaseModel):
    element: str
    sure: int
    percent: int


class Pack(Named):
    set: str
    lean: Lean | None
    price: int
    odds: list[dict[str, float]]


class Puzzle(Named):
    difficulty: str
    reward: int
    view: dict[str, Any]


class PastMatch(BaseModel):
    id: str
    kind: str
    format: str
    seat: int
    opponent: str | None
    ai: str | None
    outcome: Literal["won", "lost", "drawn"]
    reason: str
    coins: int
    unpaid: Literal["friendly", "early", "repeat", "limit"] | None
    rating: int | None
    rating_change: int | None
    shared: str | None
    started_at: float
    ended_at: float


class Step(BaseModel):
    view: dict[str, Any]
    events: list[Any]


class Replay(BaseModel):
    seat: int
    kind: str
    names: list[str | None]
    ai: str | None
    outcome: str | None
    reason: str | None
    steps: list[Step]


class Shared(BaseModel):
    code: str


class Standing(BaseModel):
    queued: str | None
    invite: str | None
    rematch: str | None  # the match of which this account has asked for one
    offer: str | None  # of which its rival has
    match: str | None  # running
    last: str | None  # running or not


class Invitation(BaseModel):
    host: str
    guest: bool
    format: str
    rules: dict[str, Any]
    present: bool


class Row(BaseModel):
    place: int | None
    name: str
    score: int
    count: int


class Board(BaseModel):
    top: list[Row]
    you: Row | None
