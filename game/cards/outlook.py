"""What an attack would really do, for a player who is about to choose one."""

from typing import NamedTuple

from game.cards.ai.imagine import Imagination
from game.cards.effects.readings import sizes
from game.cards.stats import blow, power
from game.cards.view import View
from game.core.chance import Chance


class Outlook(NamedTuple):
    """The hit on the rival's active creature. The least and the most differ where coins decide."""

    least: int
    most: int
    weak: bool
    resisted: bool
    blocked: int  # by armour, of the most
    power: int  # what abilities, tools and marks add
    confused: bool  # so that on tails there is no hit


def outlook(view: View, attack: int) -> Outlook:
    """Of that attack of the viewer's active creature. No hidden card bears on it, so any guess at them will do."""
    assert view.mine.active
    state = Imagination(view).state(Chance(0))
    possible = sizes(state, view.seat, view.mine.active.card.attacks[attack])
    least, most = (blow(state, view.seat, size) for size in (min(possible), max(possible)))
    confused, extra = "confused" in view.mine.active.conditions, power(state, view.seat) if max(possible) else 0
    return Outlook(0 if confused else least.amount, *most, extra, confused)
