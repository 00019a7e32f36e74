"""Rules text, log lines and reasons in any language. Card text is made from the effects, so it cannot lie."""

from collections.abc import Sequence
from functools import cache
from typing import Protocol

from game.cards import events as ev
from game.cards.actions import Action, Refusal
from game.cards.card import CONDITIONS, Ability, Attack, Card, Piece, Text
from game.cards.catalogue import catalogue
from game.cards.deck_problem import DeckProblem
from game.cards.effects import Phrasing
from game.cards.formats import OUTNUMBERING
from game.cards.state import Choice
from game.cards.view import View
from game.core.checked import read_json
from game.core.paths import ASSETS
from game.core.words import in_language

FALLBACK = "en"
Names = Sequence[str | None]  # for each seat; None is the reader


class Goal(Protocol):
    @property
    def goal(self) -> str: ...

    @property
    def prizes(self) -> int: ...


@cache
def _files() -> dict[str, dict[str, str]]:
    found = {}
    for path in sorted((ASSETS / "texts").glob("*/rules.json")):
        document = read_json(path)
        found[path.parent.name] = {key.removeprefix("rules."): text.text() for key, text in document.entries().items()}
        document.raise_problems()
    return found


def languages() -> list[str]:
    return list(_files())


class Wording:
    def __init__(self, language: str) -> None:
        self.language = language
        self._own = _files().get(language, {})
        self._fallback = _files()[FALLBACK]

    def say(self, key: str, **values: object) -> str:
        """With a `count` of 1, the key that ends in ".one" is used if the language has it."""
        texts = self._own if key in self._own else self._fallback
        if values.get("count") == 1 and f"{key}.one" in texts:
            key += ".one"
        return texts[key].format_map(values)

    def text(self, text: Text) -> str:
        return in_language(text, self.language)

    def name(self, card: Card) -> str:
        return self.text(card.name)

    def term(self, word: str) -> str:
        return self.say(f"term.{word}")

    def explain(self, status: str, amount: int = 0) -> str:
        return self.say(f"explain.{status}", amount=amount)

    def kind_rule(self, card: Card) -> str:
        if card.evolves_from:
            return self.say("kind.evolution", card=self.name(catalogue()[card.evolves_from]))
        return self.say(f"kind.{card.kind}")

    def attack_text(self, attack: Attack) -> str:
        words = Phrasing(self.say, alone=not attack.damage)
        return self._sentences([words.clause(step) for step in attack.steps if step.name != "hit"])

    def ability_text(self, ability: Ability) -> str:
        return self._sentences([self.say(f"when.{ability.when}", effects=Phrasing(self.say).clauses(ability.effects))])

    def card_text(self, card: Card) -> str:
        if card.kind == "creature":
            return ""
        if card.kind == "energy":
            return self.say("energy", element=self.term(card.element))
        if card.abilities:
            return self.ability_text(card.abilities[0])
        return self._sentences([Phrasing(self.say).clause(effect) for effect in card.effects])

    def describe(self, card: Card) -> str:
        if card.kind != "creature":
            return f"{self.name(card)}. {self.term(card.kind)}. {self.card_text(card)} {self.kind_rule(card)}"
        stage, element = self.term(f"stage{card.stage}"), self.term(card.element)
        parts = [self.say("describe.creature", card=self.name(card), stage=stage, element=element, hp=card.hp)]
        parts += [self.kind_rule(card)] if card.stage else []
        for ability in card.abilities:
            parts += [f"{self.term('ability')}: {self.text(ability.name)}.", self.ability_text(ability)]
        for attack in card.attacks:
            cost = ", ".join(map(self.term, attack.cost)) or "0"
            parts += [f"{self.text(attack.name)} ({cost}) {attack.label}".strip() + ".", self.attack_text(attack)]
        for word, element, amount in (
            ("weakness", card.weakness, card.weakness_amount),
            ("resistance", card.resistance, -card.resistance_amount),
        ):
            own = f" {amount:+}" if amount else ""
            parts += [f"{self.term(word)}: {self.term(element)}{own}."] if element else []
        parts += [self.say("kind.prizes", count=card.prizes)] if card.prizes > 1 else []
        return " ".join(filter(None, [*parts, f"{self.term('retreat')}: {card.retreat}."]))

    def _sentences(self, clauses: Sequence[str]) -> str:
        return " ".join(self.say("sentence", clause=clause[:1].upper() + clause[1:]) for clause in clauses)

    def refusal(self, refusal: Refusal) -> str:
        card = refusal.card
        base = self.name(catalogue()[card.evolves_from]) if card and card.evolves_from else ""
        return self.say(f"no.{refusal.reason}", card=self.name(card) if card else "", base=base, count=refusal.amount)

    def prompt(self, choice: Choice) -> str:
        reason = choice.reason if choice.options else "nothing"
        key = f"ask.{reason}" if f"ask.{reason}" in self._fallback else "ask.creature"
        return self.say(key, count=choice.maximum, amount=choice.amount)

    def action(self, action: Action, view: View) -> str:
        creatures = [creature for side in view.sides for creature in side.creatures]
        pieces = [*view.mine.hand, view.stadium, *(view.choice.cards if view.choice else ())]
        names = {piece.uid: self.name(piece.card) for piece in (*pieces, *(one.piece for one in creatures)) if piece}
        known = {
            name: names.get(uid, "")
            for name, uid in (("card", action.card), ("target", action.target))
            if uid is not None
        }
        key = "do.tool" if action.kind == "trainer" and "target" in known else f"do.{action.kind}"
        attacks = view.mine.active.card.attacks if view.mine.active else ()
        if action.attack is not None and action.attack < len(attacks):
            known["card"] = self.text(attacks[action.attack].name)
        if action.kind == "choose":
            numbers = view.choice is not None and view.choice.zone == "number"
            known["card"] = ", ".join(str(pick) if numbers else names.get(pick, "") for pick in action.picks)
            key += "" if action.picks else ".nothing"
        return self.say(key, **{"card": "", "target": "", **known})

    def deck_problem(self, problem: DeckProblem) -> str:
        card = self.name(problem.card) if problem.card else problem.text
        text = self.say(
            f"deck.{problem.reason}", card=card, text=problem.text, count=problem.amount, limit=problem.limit
        )
        return self.say("deck.line", line=problem.line, problem=text) if problem.line else text

    def goal(self, puzzle: Goal) -> str:
        return self.say(f"goal.{puzzle.goal}", count=puzzle.prizes)

    def outcome(self, outcome: ev.Outcome, names: Names) -> str:
        if outcome.winner is None:
            return self.say("end.draw.turns" if "turns" in outcome.reasons else "end.draw")
        winner, loser = (self._player(seat, names) for seat in (outcome.winner, 1 - outcome.winner))
        return self.say(f"end.{outcome.reasons[0]}", winner=winner, loser=loser)

    def event(self, event: ev.Event, names: Names) -> str:
        """Empty for an event that is not worth a line."""
        if isinstance(event, ev.Ended):
            return self.outcome(event.outcome, names)
        key, values = self._line(event, names)
        if f"log.{key}" not in self._fallback:
            return ""
        if creature := getattr(event, "creature", None) or getattr(event, "giver", None):
            values |= {"creature": self._owned(creature, event.seat, names), "card": self.name(creature.card)}
        return self.say(f"log.{key}", **{"player": self._player(event.seat, names), **values})

    def _line(self, event: ev.Event, names: Names) -> tuple[str, dict[str, object]]:
        match event:
            case ev.Moved():
                shown = ", ".join(self.name(piece.card) for piece in event.cards if piece)
                hidden = self.say("cards", count=len(event.cards))
                return f"{event.why}.{event.source}.{event.to}", {"cards": shown or hidden}
            case ev.Mulligan():
                return "mulligan", {"cards": ", ".join(self.name(piece.card) for piece in event.cards)}
            case ev.ShortHanded():
                return "short_handed", {"count": event.extra, "damage": event.extra * OUTNUMBERING}
            case ev.Revealed():
                return "revealed", {"cards": ", ".join(self.name(piece.card) for piece in event.cards)}
            case ev.Flipped() if event.why == "start":
                return "start", {"player": self._player(0 if event.heads else 1, names)}
            case ev.Flipped():
                return f"flip.{event.why}", {"side": self.say("heads" if event.heads else "tails")}
            case ev.TurnBegan():
                return "turn", {"turn": event.turn}
            case ev.Switched():
                return f"switch.{event.why}", {}
            case ev.Attacked():
                return "attack", {"attack": self.text(event.creature.card.attacks[event.attack].name)}
            case ev.AbilityUsed():
                card = event.source.card
                ability = self.text(card.abilities[0].name)
                source = self._owned(event.source, event.seat, names)
                return "ability" if ability else "trainer_ability", {
                    "creature": source,
                    "ability": ability,
                    "card": self.name(card),
                }
            case ev.Damaged():
                notes = (("weak", event.weak), ("resisted", event.resisted), ("blocked", event.blocked))
                note = "".join(self.say(f"note.{name}", amount=event.blocked) for name, noted in notes if noted)
                return f"damage.{event.why}", {"amount": event.amount, "note": note}
            case ev.Healed():
                return "heal", {"amount": event.amount}
            case ev.StatusChanged() if event.status in CONDITIONS:
                return "afflicted" if event.on else "cured", {"status": self.say(f"status.{event.status}")}
            case ev.StatusChanged() if event.on:
                return event.status, {"amount": event.amount}
            case ev.KnockedOut():
                return "knockout", {}
        return "", {}

    def _player(self, seat: int, names: Names) -> str:
        name = names[seat]
        return self.say("you") if name is None else name

    def _owned(self, piece: Piece, seat: int, names: Names) -> str:
        return self.say("yours" if names[seat] is None else "theirs", card=self.name(piece.card), player=names[seat])
