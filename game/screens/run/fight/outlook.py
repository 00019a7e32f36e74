"""What would happen next, worked out once after each action."""

from typing import NamedTuple

from game.match3.pieces import CRATES, STEAM
from game.run import preview
from game.run.fight import Fight
from game.run.model import Effect, RivalMove
from game.run.preview import AttackPreview, MovePreview
from game.run.stats import measured
from game.screens.board import art
from game.screens.board.looks import LOOKS

INTENTS = ("blow", "drain", "fury", "guard", "mend", "pilfer", "shift", "sleep", "steal", "stir", "venom")
THROWN = {
    "crate": art.PICTURES[CRATES[0]],
    "strong_crate": art.PICTURES[CRATES[1]],
    "steam": art.PICTURES[STEAM],
    "net": LOOKS["net"].picture(),
}


class Sign(NamedTuple):
    picture: str
    figure: str


class Intent(NamedTuple):
    move: RivalMove
    signs: tuple[Sign, ...]
    harm: MovePreview


def intent_of(fight: Fight) -> Intent:
    """All its blows are one sign, with the damage that they would really do."""
    harm, move = preview.of_move(fight), fight.move
    signs = [_sign(fight, effect) for effect in move.effects if effect.name != "blow"]
    if blows := [effect for effect in move.effects if effect.name == "blow"]:
        signs.insert(0, Sign(picture_of(blows[0]), str(sum(harm.losses) + harm.shielded)))
    return Intent(move, tuple(signs), harm)


def picture_of(effect: Effect) -> str:
    if effect.name == "throw":
        return THROWN[effect.what]
    if effect.name == "blow" and effect.what in ("all", "others"):
        return "run/intent_blow_all"
    return f"run/intent_{effect.name}" if effect.name in INTENTS else "duel/ability"


def _sign(fight: Fight, effect: Effect) -> Sign:
    figure = str(measured(fight, effect.amount, effect.by)) if effect.amount else ""
    return Sign(picture_of(effect), f"{figure}%" if effect.name == "fury" else figure)


def blows_of(fight: Fight) -> dict[int, AttackPreview]:
    """By place, for those that can attack."""
    return {place: preview.of_attack(fight, place) for place in fight.standing if fight.can_attack(place)}
