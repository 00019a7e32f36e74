"""A fight in words: for the sheets that explain it, and for screen readers."""

from typing import NamedTuple

from game.run import preview
from game.run.events import Blow
from game.run.fight import Fight
from game.run.model import Effect
from game.run.stats import WEAK_PERCENT
from game.run.wording import Wording
from game.screens.board import art
from game.screens.run.fight import outlook, tally
from game.screens.run.fight.outlook import Intent

TERM_PICTURES = {
    **{name: f"run/status_{name}" for name in ("burn", "shield", "might", "venom", "fury", "delay")},
    "guard": "run/intent_guard",
    "expose": "run/status_exposed",
    "sleep": "run/status_asleep",
}


class Entry(NamedTuple):
    picture: str
    heading: str
    text: str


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

    def attack(self, place: int) -> Entry:
        """With the damage that it would do now."""
        member, wording = self._fight.party.team[place], self._wording
        heading = wording.text(member.creature.attack)
        if member.hp:
            heading = self._words("fight.attack_now", name=heading, count=preview.of_attack(self._fight, place).damage)
        return Entry("run/intent_blow", heading, wording.attack(member))

    def _sum(self, blow: Blow) -> str:
        wording, parts = self._wording, [str(blow.steps[0].base)]
        for before, step in zip(blow.steps, blow.steps[1:], strict=False):
            charm, key = wording.content.charms.get(step.source), f"fight.step.{step.source}"
            name = wording.text(charm.name) if charm else self._words(key if key in self._words else "fight.step.trait")
            parts.append(f"{tally.change(self._words, before, step)} ({name})")
        return f"{' '.join(parts)} = {blow.damage}"

    def about_creature(self, place: int) -> list[Entry]:
        fight, words = self._fight, self._words
        member, is_front = fight.party.team[place], place == fight.party.front
        creature, entries = member.creature, [self.attack(place)]
        if member.hp and len((blow := preview.of_attack(fight, place).blow).steps) > 1:
            entries.append(Entry("duel/pumped", words("fight.each_hit"), self._sum(blow)))
        entries.append(Entry(art.PICTURES[creature.dish], self._food(place), words("fight.how_to_attack")))
        if weakness := creature.card.weakness:
            key = "fight.weakness.now" if weakness == fight.rival.element else "fight.weakness"
            text = words(key, element=self._element(weakness), count=WEAK_PERCENT)
            entries.append(Entry(f"mantimon/element_{weakness}", "", text))
        statuses = {"shield": fight.shield, "venom": fight.venom, "might": fight.might} if is_front else {}
        return entries + self._terms({**statuses, "sleep": member.asleep}, creature.effects)

    def about_rival(self) -> list[Entry]:
        fight, words, wording = self._fight, self._words, self._wording
        moves, entries = fight.phase.moves, []
        for later in range(len(moves)):
            move = moves[(fight.move_number + later) % len(moves)]
            key, wait = (
                ("fight.move.later", move.wait + fight.party.flat("wait")) if later else ("fight.move", fight.wait)
            )
            heading = words(key, name=wording.text(move.name), count=max(1, wait))
            entries.append(Entry(outlook.picture_of(move.effects[0]), heading, wording.move(move, fight)))
        if trait := wording.trait(fight.phase):
            entries.append(Entry("duel/ability", wording.text(fight.phase.name), trait))
        for phase in fight.rival.phases[fight.phase_number + 1 :][:1]:
            entries.append(
                Entry("run/stop_boss", "", words("fight.next_phase", count=fight.max_hp * phase.below // 100))
            )
        elements = {"own": self._element(fight.rival.element), "element": self._element(fight.weakness)}
        entries.append(Entry(f"mantimon/element_{fight.weakness}", "", words("fight.rival_weakness", **elements)))
        statuses = {"guard": fight.rival_shield, "burn": fight.burn, "expose": fight.exposed, "fury": fight.fury}
        return entries + self._terms(statuses, fight.move.effects)

    def _terms(self, statuses: dict[str, int], effects: tuple[Effect, ...]) -> list[Entry]:
        """What is in force, and what these effects speak of."""
        names = [*(name for name, amount in statuses.items() if amount), *(each.name for each in effects)]
        return [
            Entry(TERM_PICTURES[name], "", self._wording.term(name))
            for name in dict.fromkeys(names)
            if name in TERM_PICTURES
        ]
