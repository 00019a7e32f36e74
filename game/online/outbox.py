"""Changes to an account that the server has not answered. They outlast the page, and go out in order."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any, Literal, get_args

from game.core.checked import Field
from game.online.connection import PASSING, Connection, is_id
from game.profile.account import RefusedError
from game.profile.holdings import read_kept_deck
from game.profile.notes import Note

Kind = Literal["keep_deck", "drop_deck", "choose_deck", "solve_puzzle", "find_pack"]


@dataclass(eq=False)
class Errand:
    """Each does no harm when it arrives twice."""

    id: str
    kind: Kind
    about: str  # a deck's key, a puzzle or a pack
    body: dict[str, Any]
    revision: int = 0  # of the deck, when the player began to change it

    @property
    def request(self) -> tuple[str, str, dict[str, Any] | None]:
        match self.kind:
            case "keep_deck":
                return "PUT", f"decks/{self.about}", self.body | {"revision": self.revision}
            case "drop_deck":
                return "DELETE", f"decks/{self.about}?revision={self.revision}", None
            case "choose_deck":
                return "PUT", "me/deck", {"id": self.about}
            case "solve_puzzle":
                return "POST", f"puzzles/{self.about}/solve", self.body
            case "find_pack":
                return "GET", f"purchases/{self.id}", None


class Outbox:
    def __init__(
        self,
        connection: Connection,
        note: Note,
        answered: Callable[[Errand, Field], None],
        refused: Callable[[Errand, RefusedError], None],
    ) -> None:
        """It takes over what an earlier page left. An errand stays after a refusal that may pass."""
        self._connection, self._note, self._answered, self._refused = connection, note, answered, refused
        self.errands = _read(note.read())
        self.is_stalled = False  # until `send` is next called
        self.is_kept = True  # a reload would not lose them
        self._sending = False
        self._known = {errand.id for errand in self.errands}

    def add(self, errand: Errand) -> None:
        """It replaces the last if that is like it, unless that is the first, which the server may have carried out."""
        if any((last.kind, last.about) == (errand.kind, errand.about) for last in self.errands[1:][-1:]):
            self.errands.pop()
        self.errands.append(errand)
        self._known.add(errand.id)
        self.store()
        if not self.is_stalled:
            self.send()

    def remove(self, *errands: Errand) -> None:
        self.errands = [each for each in self.errands if each not in errands]
        self.store()

    def store(self) -> None:
        """Another tab's errands are left where they are."""
        others = [errand for errand in _read(self._note.read()) if errand.id not in self._known]
        self.is_kept = self._note.write([asdict(errand) for errand in (*others, *self.errands)])

    def send(self) -> None:
        self.is_stalled = False
        if self._sending or not self.errands:
            return
        errand, self._sending = self.errands[0], True

        def answered(body: Field) -> None:
            is_awaited = errand in self.errands
            self.remove(errand)
            if is_awaited:
                self._answered(errand, body)
            self._sending = False
            self.send()

        def refused(refusal: RefusedError) -> None:
            is_awaited = errand in self.errands
            self.is_stalled = refusal.reason in (*PASSING, "signed_out")
            if not self.is_stalled:
                self.remove(errand)
            if is_awaited:
                self._refused(errand, refusal)
            self._sending = False
            if not self.is_stalled:
                self.send()

        self._connection.call(*errand.request, answered, refused)


def _read(kept: Field) -> list[Errand]:
    """One that is damaged is left out, and costs no other."""
    errands = []
    for item in kept.items(optional=True):
        each = Field(item.value, item.file)
        kind: Kind = each["kind"].choice(get_args(Kind))
        body = {key: part.value for key, part in each["body"].entries().items()}
        if kind == "keep_deck":
            read_kept_deck(each["body"])
        errand = Errand(_id(each["id"]), kind, _id(each["about"]), body, each["revision"].integer(0))
        if not each.problems:
            errands.append(errand)
    return errands


def _id(field: Field) -> str:
    """It becomes part of a path. What a content pack holds has the pack's id and a dot in front."""
    if not all(map(is_id, (text := field.text()).split(".", 1))):
        field.report("is not an id")
    return text
