"""What the player's active creature can do, and what each would come to now: its ability, attacks and retreat."""

from typing import NamedTuple

from game.cards.actions import Action
from game.cards.card import ANY
from game.cards.outlook import outlook
from game.cards.state import Creature
from game.cards.stats import shortfall
from game.cards.view import View
from game.cards.wording import Wording
from game.core.words import Words
from game.screens.mantimon.duel.house_rules import resistance_of, weakness_of

RETREAT = "retreat"


class Damage(NamedTuple):
    """To the rival's active creature."""

    least: int
    most: int
    reasons: tuple[str, ...]
    knocks_out: bool

    def __str__(self) -> str:
        return str(self.most) if self.least == self.most else f"{self.least}–{self.most}"


class Move(NamedTuple):
    id: str
    name: str
    action: Action
    text: str
    cost: tuple[str, ...] = ()
    missing: int = 0  # energy
    printed: str = ""  # the number on the card
    damage: Damage | None = None


def moves_of(view: View, wording: Wording, words: Words, *, exact: bool) -> list[Move]:
    """Only a whole view, as the engine gives it, can be `exact`. Any other gets what the card prints."""
    active = view.mine.active
    if active is None or not view.turn:
        return []
    moves = [
        Move("ability", wording.text(ability.name), Action("ability", active.uid), wording.ability_text(ability))
        for ability in active.card.abilities
    ]
    for index, attack in enumerate(active.card.attacks):
        name, text = wording.text(attack.name), wording.attack_text(attack)
        damage = _damage(view, index, view.theirs.active, words) if exact and attack.label else None
        action, missing = Action("attack", attack=index), shortfall(active, attack)
        moves.append(Move(f"attack_{index + 1}", name, action, text, attack.cost, missing, attack.label, damage))
    fare = (ANY,) * (view.mine.retreat_cost if exact else active.card.retreat)
    return [*moves, Move(RETREAT, wording.term("retreat"), Action("retreat"), words("duel.rules.retreat"), fare)]


def _damage(view: View, attack: int, defender: Creature | None, words: Words) -> Damage | None:
    if defender is None:
        return None
    hit = outlook(view, attack)
    reasons = {
        "power": hit.power,
        "weak": hit.weak and weakness_of(defender.card, view.format),
        "resisted": hit.resisted and resistance_of(defender.card, view.format),
        "blocked": hit.blocked,
        "confused": hit.confused,
    }
    said = tuple(words(f"duel.reason.{reason}", amount=amount) for reason, amount in reasons.items() if amount)
    # A creature that heals as it is hit may yet stand.
    answers = [
        effect
        for piece in filter(None, (defender.piece, defender.tool))
        for effect in piece.card.triggers.get("hit", ())
    ]
    recovers = any(step.name in ("heal", "grow") for effect in answers for step in effect.walk())
    return Damage(hit.least, hit.most, said, hit.least >= defender.hp_left and not recovers)


def cost_in_words(move: Move, wording: Wording, words: Words) -> str:
    if not move.cost:
        return words("duel.move.free")
    counted = (
        words(
            "duel.move.any" if cost == ANY else "duel.move.element",
            count=move.cost.count(cost),
            element=wording.term(cost),
        )
        for cost in dict.fromkeys(move.cost)
    )
    return words("duel.move.cost", energy=", ".join(counted))


def damage_in_words(move: Move, words: Words) -> str:
    damage = move.damage
    if damage is None:
        return move.printed and words("duel.move.printed", amount=move.printed)
    key = "duel.move.damage" if damage.least == damage.most else "duel.move.range"
    why = f" ({', '.join(damage.reasons)})" if damage.reasons else ""
    said = words(key, least=damage.least, most=damage.most, why=why)
    return f"{said} {words('duel.move.knocks_out')}" if damage.knocks_out else said


def spoken(move: Move, wording: Wording, words: Words) -> str:
    kind = move.action.kind
    name = move.name if move.id == RETREAT else words(f"duel.move.{kind}", name=move.name)
    cost = "" if kind == "ability" else cost_in_words(move, wording, words)
    return " ".join(filter(None, (f"{name}.", cost, damage_in_words(move, words), move.text)))
