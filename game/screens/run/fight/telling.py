"""A fight in words: mostly for screen readers."""

from collections.abc import Iterable
from itertools import groupby

from game.run import preview
from game.run.events import Event
from game.run.fight import Fight
from game.run.wording import Wording
from game.screens.run.fight.outlook import Intent


class Telling:
    def __init__(self, wording: Wording, fight: Fight) -> None:
        self._wording, self._words, self._fight = wording, wording.words, fight

    def _element(self, element: str) -> str:
        return self._words(f"rules.term.{element}")

    def name(self, place: int) -> str:
        return self._wording.name(self._fight.party.team[place].creature)

    def _listed(self, **amounts: int) -> list[str]:
        return [self._words(f"fight.status.{key}", count=amount) for key, amount in amounts.items() if amount]

    def rival(self) -> str:
        fight = self._fight
        health = self._words(
            "fight.health", name=self._wording.text(fight.rival.name), hp=fight.rival_hp, most=fight.max_hp
        )
        statuses = self._listed(shield=fight.rival_shield, burn=fight.burn, exposed=fight.exposed, fury=fight.fury)
        return ", ".join([health, self._words("fight.weak_to", element=self._element(fight.weakness)), *statuses])

    def events(self, events: Iterable[Event]) -> list[str]:
        """What happens several times in a row is said once."""
        fight, wording, said = self._fight, self._wording, []
        sentences = filter(None, (wording.event(event, fight.party, fight.rival.name) for event in events))
        for sentence, repeats in groupby(sentences):
            count = len(list(repeats))
            said.append(f"{sentence[:-1]}{wording.say('times', count=count)}." if count > 1 else sentence)
        return said

    def summary(self) -> str:
        """What a player needs to hear after every action."""
        fight, words = self._fight, self._words
        ready = [words("fight.is_full", name=self.name(place)) for place in fight.standing if fight.can_attack(place)]
        return " ".join([words("fight.standing", hp=fight.rival_hp, count=fight.wait), *ready])

    def intent(self, intent: Intent) -> str:
        fight, wording, harm = self._fight, self._wording, intent.harm
        said = [wording.say("event.next", name=wording.text(intent.move.name), count=fight.wait)]
        said.append(wording.move(intent.move, fight))
        for place, loss in enumerate(harm.losses):
            key = "fight.would_faint" if place in harm.faints else "fight.would_lose"
            said += [self._words(key, name=self.name(place), count=loss)] * bool(loss)
        return " ".join(said)

    def creature(self, place: int, damage: int | None) -> str:
        """`damage` is its attack's, if it can attack."""
        party, words = self._fight.party, self._words
        member, is_front = party.team[place], place == party.front
        if not member.hp:
            return f"{self.name(place)}, {words('fight.fainted')}"
        said = [words("fight.health", name=self.name(place), hp=member.hp, most=party.max_hp(member))]
        said.append(self._food(place))
        if is_front:
            fight = self._fight
            said += [words("fight.in_front"), *self._listed(shield=fight.shield, venom=fight.venom, might=fight.might)]
        said += self._listed(asleep=member.asleep)
        state = ", ".join(said)
        return state if damage is None else words("fight.attack_with", count=damage, creature=state)

    def _food(self, place: int) -> str:
        party = self._fight.party
        member = party.team[place]
        dish = self._wording.dish(member.creature.dish)
        return self._words("fight.food", count=member.charge, cost=party.cost(member), dish=dish)

    def attack(self, place: int) -> tuple[str, str]:
        """Its name with the damage that it would do now, and its text."""
        member, wording = self._fight.party.team[place], self._wording
        heading = wording.text(member.creature.attack)
        if member.hp:
            heading = self._words("fight.attack_now", name=heading, count=preview.of_attack(self._fight, place).damage)
        return heading, wording.attack(member)
