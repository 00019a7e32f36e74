"""Texts made from the data that the rules play by, so that they cannot say something else."""

from collections.abc import Iterable, Sequence

from game.cards.card import Text
from game.core.words import FALLBACK_LANGUAGE, Words
from game.run import losses
from game.run.content import Content
from game.run.events import RIVAL, Event, Gained, Hurt, Note, Played, Told
from game.run.fight import Fight
from game.run.gains import giveable
from game.run.lesson import Tip
from game.run.model import DISH_OF, ELEMENT_OF, ROLL, Bend, Charm, Creature, Effect, Phase, Power, RivalMove, Trigger
from game.run.offers import Offer
from game.run.party import LEAST_COST, STAR_HP, STAR_PERCENT, Member, Party
from game.run.run import Run
from game.run.stats import EXPOSED_PERCENT, WEAK_PERCENT, rival_blow
from game.run.turns import LAP_FURY

FIGURES = {
    "least_cost": LEAST_COST,
    "weak": WEAK_PERCENT,
    "exposed": EXPOSED_PERCENT,
    "lap": LAP_FURY,
    "star": STAR_PERCENT,
    "star_hp": STAR_HP,
}
TERMS = ("burn", "shield", "guard", "expose", "might", "venom", "fury", "sleep", "delay")


class Wording:
    def __init__(self, words: Words, content: Content) -> None:
        self.words, self.content = words, content

    def say(self, key: str, **values: object) -> str:
        """The text "run.KEY", which may use the rules' own figures."""
        return self.words(f"run.{key}", **FIGURES, **values)

    def text(self, text: Text) -> str:
        return text.get(self.words.language) or text.get(FALLBACK_LANGUAGE, "")

    def name(self, creature: Creature) -> str:
        return self.text(creature.card.name)

    def dish(self, dish: int) -> str:
        return self.say(f"dish.{ELEMENT_OF.get(dish, 'roll')}")

    def term(self, term: str) -> str:
        """What one of `TERMS` means."""
        return self.say(f"term.{term}")

    def terms(self, effects: Iterable[Effect]) -> list[str]:
        """The meanings of those that these effects use."""
        return [self.term(name) for name in dict.fromkeys(each.name for each in effects) if name in TERMS]

    def attack(self, attacker: Creature | Member) -> str:
        """A member's has its training and growth in it."""
        creature = attacker.creature if isinstance(attacker, Member) else attacker
        hit = self.say(
            "attack.hits" if creature.hits > 1 else "attack.hit", damage=attacker.damage, count=creature.hits
        )
        bends = [
            self._with_measure(self.say(f"attack.{x.stat}", count=x.amount), x.by, creature) for x in creature.bends
        ]
        return _sentences([", ".join([hit, *bends]), *(self._effect(each, creature) for each in creature.effects)])

    def charm(self, charm: Charm) -> str:
        return self.power(charm.power)

    def power(self, power: Power) -> str:
        return _sentences([*map(self._trigger, power.triggers), *map(self._bend, power.bends)])

    def level(self, level: int) -> str:
        """What it adds to the one before."""
        return self.power(self.content.tuning.levels[level - 1]) or self.say("level.plain")

    def trait(self, phase: Phase) -> str:
        """Empty if it has none."""
        return self.power(phase.trait)

    def move(self, move: RivalMove, fight: Fight | None = None) -> str:
        """In a fight, its blows are as hard as they would be now, and its stop is what is left of it."""
        effects = [
            each._replace(amount=rival_blow(fight, each.amount)) if fight and each.name == "blow" else each
            for each in move.effects
        ]
        parts = [self._effect(each) for each in effects]
        if move.stop:
            left = fight.stop_left if fight and fight.move is move else move.stop.amount
            parts.append(self.say("stop", what=self.count(move.stop.when, left)))
        return _sentences(parts)

    def offer(self, run: Run, number: int) -> tuple[str, str]:
        """Its title, and what it does."""
        offer = run.offers[number]
        if run.tale:
            choice = run.tale.choices[number]
            return self.text(choice.label), _sentences(self._gains(choice.effects, run.party))
        if offer.kind == "charm":
            return self.text(self.content.charms[offer.id].name), self.charm(self.content.charms[offer.id])
        if offer.kind in ("heal", "train"):
            return self.say(f"offer.{offer.kind}"), self.say(f"offer.{offer.kind}.text", count=offer.amount)
        creature, team = self.content.creatures[offer.id], run.party.team
        kept = [team[place] for place in run.targets(number) if offer.kind == "evolve"]
        grown = Member(creature, stars=kept[0].stars, growth=kept[0].growth) if kept else creature
        return self.name(creature), f"{self.attack(grown)} {self.gift(offer)}".strip()

    def gift(self, offer: Offer) -> str:
        """Empty unless its creature brings a charm."""
        charm = self.content.charms.get(offer.gift)
        return self.say("offer.gift", name=self.text(charm.name), text=self.charm(charm)) if charm else ""

    def loss(self, run: Run) -> list[str]:
        """Of a lost run: how near it came, and then what cost it most, with what to try. Empty for any other."""
        fight = run.fight
        if not fight or run.scene != "lost":
            return []
        rival, left = self.text(fight.rival.name), max(1, fight.rival_hp * 100 // fight.max_hp)
        values = {"rival": rival, "element": self.words(f"rules.term.{fight.rival.element}"), "swaps": fight.swaps}
        causes = [self.say(f"loss.{cause}", count=amount, **values) for cause, amount in losses.greatest(run.losses)]
        return [self.say("loss", rival=rival, count=left), *causes]

    def tip(self, tip: Tip, fight: Fight) -> str:
        creature = fight.party.team[tip.place].creature
        values = {"name": self.name(creature), "dish": self.dish(creature.dish), "rival": self.text(fight.rival.name)}
        return self.say(f"tip.{tip.topic}", **values, element=self.words(f"rules.term.{fight.weakness}"))

    def event(self, event: Event, party: Party, rival: Text) -> str:
        """One sentence for a log or a screen reader, or none. `party` is as the action left it."""
        names = [self.name(member.creature) for member in party.team]

        def who(place: int) -> str:
            return names[place] if place >= 0 else self.text(rival) if place == RIVAL else self.say("team")

        match event:
            case Told(text):
                return self.text(text)
            case Played(_, meals, _) if meals:
                healed = sum(sum(meal.healed) for meal in meals)
                key = "event.dishes.healed" if healed else "event.dishes"
                return self.say(key, count=sum(meal.damage for meal in meals), healed=healed)
            case Hurt(place, _, amount, shielded):
                key = "event.hurt.shielded" if shielded else "event.hurt"
                return self.say(key, who=who(place), count=amount - shielded, shielded=shielded)
            case Note(kind, place, amount, owner, name) if kind != "wait":
                title = self.text(name) or self._owner(owner) or who(place)
                key = "event.pay" if amount < 0 else f"event.{kind}"
                return self.say(key, who=who(place), count=abs(amount), name=title)
            case Gained(kind, place, amount, owner):
                key = {"coins": "pay", "vigour": "frailty"}[kind] if amount < 0 else kind
                is_charm = kind in ("charm", "lose_charm")
                title = self._owner(owner) if is_charm else owner and self.name(self.content.creatures[owner])
                return self.say(f"event.{key}", who=who(place), count=abs(amount), name=title)
        return ""

    def _owner(self, owner: str) -> str:
        if owner.startswith("level:"):
            return self.say("level", count=owner.removeprefix("level:"))
        return self.text(self.content.charms[owner].name) if owner in self.content.charms else ""

    def _own_dish(self, creature: Creature | None) -> str:
        return self.dish(creature.dish) if creature else self.say("dish.front")

    def _with_measure(self, text: str, by: str, creature: Creature | None = None) -> str:
        if not by:
            return text
        subject = self.say("subject.itself" if creature else "subject.attacker")
        return f"{text} {self.say(f'by.{by}', dish=self._own_dish(creature), subject=subject)}"

    def _effect(self, effect: Effect, creature: Creature | None = None) -> str:
        what = "itself" if creature and effect.what == "front" and effect.name != "blow" else effect.what
        key = f"effect.{effect.name}"
        values = {
            "count": effect.amount,
            "dish": self.dish(ROLL) if what == "roll" else self._own_dish(creature),
            "whom": self.say(f"whom.{what}") if f"run.whom.{what}" in self.words else "",
            "things": self.say(f"thing.{what}", count=effect.amount) if f"run.thing.{what}" in self.words else "",
        }
        text = self.say(f"{key}.{what}" if f"run.{key}.{what}" in self.words else key, **values)
        text += self.say("times", count=effect.hits) if effect.hits > 1 else ""
        return self._with_measure(text, effect.by, creature)

    def _bend(self, bend: Bend) -> str:
        key = f"stat.{bend.stat}{'.less' * (bend.amount < 0)}"
        key = "stat.rest.none" if bend[:2] == ("rest", -100) else key
        return self._with_measure(self.say(key, count=abs(bend.amount)), bend.by)

    def count(self, when: str, count: int) -> str:
        if when in DISH_OF or when == "roll":
            return self.say("count.dish", count=count, dish=self.say(f"dish.{when}"))
        return self.say(f"count.{when}", count=count)

    def _trigger(self, trigger: Trigger) -> str:
        if trigger.every == 1 and f"run.when.{trigger.when}" in self.words:
            moment = self.say(f"when.{trigger.when}")
        else:
            moment = self.say("every", what=self.count(trigger.when, trigger.every))
        moment = self.say("once", when=moment) if trigger.once else moment
        return f"{moment}: {'; '.join(map(self._effect, trigger.effects))}"

    def _joined(self, parts: Sequence[str]) -> str:
        return self.say("and", first=", ".join(parts[:-1]), last=parts[-1]) if len(parts) > 1 else "".join(parts)

    def _gains(self, effects: Sequence[Effect], party: Party) -> list[str]:
        return [self._gain(effect, party) for effect in effects] or [self.say("gain.nothing")]

    def _gain(self, effect: Effect, party: Party) -> str:
        content, key = self.content, f"gain.{effect.name}"
        values: dict[str, object] = {"count": effect.amount, "front": self.name(party.team[party.front].creature)}
        match effect.name:
            case "gamble":
                then, otherwise = (self._joined(self._gains(way, party)) for way in (effect.then, effect.otherwise))
                values |= {"then": then, "otherwise": otherwise}
            case "charm":
                charm = content.charms[effect.what]
                values |= {"name": self.text(charm.name), "text": self.charm(charm).removesuffix(".")}
            case "give" if held := giveable(party, effect.what):
                values["name"] = self.text(held[-1].name)
            case "recruit":
                creature = content.creatures[effect.what]
                values |= {"name": self.name(creature), "text": self.attack(creature).removesuffix(".")}
            case "fight":
                key += "" if effect.what else ".any"
                values["name"] = effect.what and self.text(content.rivals[effect.what].name)
            case "draw" | "train" | "give":
                key += f".{effect.what}"
        return self.say(key, **values)


def _sentences(parts: Iterable[str]) -> str:
    return " ".join(f"{part[0].upper()}{part[1:]}." for part in parts)
