"""The shapes of the REST answers. Only the fields named here can leave the server."""

from typing import Any, Literal

from pydantic import BaseModel


class Health(BaseModel):
    database: Literal["ok"]
    redis: Literal["ok", "down", "off"]


class About(BaseModel):
    protocol: int
    content: str
    oidc: str | None
    turn_seconds: float


class Deck(BaseModel):
    id: str
    name: str
    format: str
    cards: dict[str, int]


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


class Account(Collection):
    name: str
    has_password: bool
    decks: list[Deck]
    puzzles: list[str]
    statistics: Statistics
    match: str | None


class Session(BaseModel):
    token: str
    expires_at: float
    account: Account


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
    started_at: float
    ended_at: float


class Step(BaseModel):
    view: dict[str, Any]
    events: list[Any]


class Replay(BaseModel):
    seat: int
    steps: list[Step]


class Standing(BaseModel):
    queued: str | None
    invite: str | None
    match: str | None


class Invitation(BaseModel):
    host: str
    format: str
