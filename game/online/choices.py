"""What the player last chose for online duels on this device. The ranked deck is the account's, if it is their own."""

from dataclasses import asdict, dataclass, field

from game.profile.notes import Note
from game.profile.save import TableSetup, read_table_setup


@dataclass(frozen=True)
class Choices:
    setup: TableSetup = field(default_factory=TableSetup)  # its decks are a lent one for ranked, and the friendly one
    invite: str = ""  # the code of the invitation that was made with them
    muted: bool = False  # a rival's emotes are not shown


def read_choices(note: Note) -> Choices:
    kept = note.read()
    choices = Choices(read_table_setup(kept["setup"]), kept["invite"].text(), kept["muted"].flag())
    return Choices() if kept.problems else choices


def write_choices(note: Note, choices: Choices) -> None:
    note.write(asdict(choices))
