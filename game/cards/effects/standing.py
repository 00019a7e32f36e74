"""Effects that hold for as long as their card is in play."""

from typing import ClassVar

from game.cards.card import Effect
from game.cards.effects.creatures import target
from game.cards.effects.registry import AMOUNT, CardEffect, Param, Phrasing, Site, effect


class Standing(CardEffect):
    """Never run: `stats.boost` reads these from the cards in play."""

    params: ClassVar[tuple[Param, ...]] = (AMOUNT, target("self", "own_all"))
    place = "always"

    def clause(self, effect: Effect, words: Phrasing) -> str:
        return words.say(f"effect.{effect.name}", amount=effect.amount, target=words.target(effect))

    def worth(self, effect: Effect) -> float:
        return 0  # no attack may hold one


@effect("power")
class Power(Standing):
    """More damage dealt."""


@effect("armour")
class Armour(Standing):
    """Less damage taken."""


@effect("lightness")
class Lightness(Standing):
    params = (Param("amount", "amount", range(1, 6)), target("self", "own_all"))

    def futile(self, effect: Effect, site: Site) -> str:
        free = site.kind == "creature" and effect.target == "self" and not site.retreat
        return "this creature already retreats for nothing" if free else ""


@effect("immunity")
class Immunity(Standing):
    params = (target("self", "own_all"),)


@effect("shelter")
class Shelter(Standing):
    """No damage from the rival's effects, on the bench."""

    params = (target("self", "own_all"),)


@effect("parched")
class Parched(Standing):
    """No healing."""

    params = (target("self", "own_all"),)
