"""All that a client may send, over REST and Socket.IO alike."""

import unicodedata
from collections.abc import Collection
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from game.cards.ai import LEVELS
from game.cards.catalogue import catalogue
from game.cards.formats import HOUSE_RULES, formats
from game.cards.wire import EMOTES

LONGEST_ID = 40
ID_PATTERN = rf"^[A-Za-z0-9_-]{{1,{LONGEST_ID}}}$"
LONGEST_DECK_NAME = 24
MOST_COPIES = HOUSE_RULES["deckSize"][1]
MOST_NAMES = 100  # in one deck
MOST_PUZZLE_ACTIONS = 100
# They would turn the text around them.
DIRECTION_CONTROLS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def _one_of(options: Collection[str]) -> AfterValidator:
    def check(value: str) -> str:
        if value not in options:
            raise ValueError("is not one that this server knows")
        return value

    return AfterValidator(check)


def _visible(typed: str) -> str:
    """Joiners stay, and so do emoji that are newer than this Python. A name is mended sooner than refused."""
    letters = (letter for letter in " ".join(typed.split()) if unicodedata.category(letter) != "Cc")
    kept = "".join(letter for letter in letters if unicodedata.bidirectional(letter) not in DIRECTION_CONTROLS)
    name = min(unicodedata.normalize("NFC", kept), kept, key=len).strip()
    if not 0 < len(name) <= LONGEST_DECK_NAME:
        raise ValueError(f"must be 1 to {LONGEST_DECK_NAME} visible characters")
    return name


FormatId = Annotated[str, _one_of(formats()), Field(json_schema_extra={"enum": [*formats()]})]
CardId = Annotated[str, _one_of(catalogue()), Field(json_schema_extra={"enum": [*catalogue()]})]
Level = Annotated[str, _one_of(LEVELS)]
Id = Annotated[str, Field(pattern=ID_PATTERN)]
Typed = Annotated[str, Field(max_length=1000)]  # its own rules have their own refusals
Count = Annotated[int, Field(ge=0, lt=2**31)]
Copies = Annotated[int, Field(ge=1, le=MOST_COPIES)]
Cards = Annotated[dict[CardId, Copies], Field(max_length=MOST_NAMES)]


class Payload(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Login(Payload):
    name: Typed
    password: Typed


class Naming(Payload):
    name: Typed


class Renaming(Naming):
    password: Typed = ""


class Recovery(Naming):
    code: Typed
    new_password: Typed


class Logout(Payload):
    everywhere: bool = False


class Confirmation(Payload):
    password: Typed = ""


class PasswordChange(Payload):
    password: Typed
    new_password: Typed


class ProviderStart(Payload):
    return_to: Annotated[str, Field(max_length=2000, pattern=r"^https?://[!-\[\]-~][!-~]*$")]
    provider: Typed | None = None


class ProviderFinish(Payload):
    ticket: Typed
    code: Typed


class DeckDraft(Payload):
    name: Annotated[str, Field(min_length=1, max_length=200), AfterValidator(_visible)]
    format: FormatId
    cards: Cards
    revision: Count | None = None


class DeckChoice(Payload):
    id: Id


class Save(Payload):
    revision: Count
    data: Annotated[str, Field(min_length=1)]


class Entry(Payload):
    record: dict[str, Any]


class Purchase(Payload):
    id: Id


class CraftOrder(Payload):
    cards: Cards
    spares: dict[CardId, Copies] = {}
    coins: int


class Solution(Payload):
    actions: Annotated[list[dict[str, Any]], Field(max_length=MOST_PUZZLE_ACTIONS)]


class Greeting(Payload):
    token: Typed


class Join(Payload):
    format: FormatId
    deck: Cards
    ai: Level | None = None
    invite: bool = False
    code: Id | None = None
    rules: Annotated[dict[Id, Any], Field(max_length=20)] = {}

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if sum(map(bool, (self.ai, self.invite, self.code))) > 1:
            raise ValueError("give at most one of ai, invite and code")
        if self.rules and not self.invite:
            raise ValueError("only an invitation has house rules")
        return self


class AboutMatch(Payload):
    match: Id


class Rematch(AboutMatch):
    deck: Cards | None = None


class Emote(AboutMatch):
    emote: Annotated[str, _one_of(EMOTES)]


class Move(AboutMatch):
    id: Id
    version: Count
    action: dict[str, Any]
