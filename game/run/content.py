"""All that a run can meet, from the files in assets/run and the cards."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from zlib import crc32

from game.cards.card import Card
from game.cards.catalogue import own_cards
from game.core.checked import read_json
from game.core.paths import ASSETS
from game.run import content_files
from game.run.derived import derive
from game.run.model import Charm, Creature, Rival, Tale, Tuning

FOLDER = ASSETS / "run"
RULES_VERSION = 1  # raise it when the code would play the same actions differently


@dataclass(frozen=True)
class Content:
    creatures: Mapping[str, Creature]
    charms: Mapping[str, Charm]
    rivals: Mapping[str, Rival]
    tales: Mapping[str, Tale]
    tuning: Tuning
    edition: str  # differs whenever the same actions might play differently

    @cached_property
    def leaders(self) -> list[str]:
        """Those that a run can start with: the basic creatures that evolve."""
        return [each.id for each in self.creatures.values() if not each.card.stage and self.evolutions(each)]

    @cached_property
    def _later_forms(self) -> dict[str, list[Creature]]:
        forms: dict[str, list[Creature]] = {}
        for creature in self.creatures.values():
            forms.setdefault(creature.card.evolves_from, []).append(creature)
        return forms

    def evolutions(self, creature: Creature) -> list[Creature]:
        return self._later_forms.get(creature.id, [])

    def line_of(self, creature: Creature) -> str:
        before = self.creatures.get(creature.card.evolves_from)
        return self.line_of(before) if before else creature.id

    def rival_ids(self, night: int, rank: str) -> list[str]:
        return [rival.id for rival in self.rivals.values() if (rival.night, rival.rank) == (night, rank)]


def load(folder: Path, cards: Mapping[str, Card]) -> Content:
    files = [read_json(folder / f"{name}.json") for name in ("attacks", "charms", "rivals", "tales", "tuning")]
    own = content_files.parse_attacks(files[0], cards)
    creatures = {
        card.id: own.get(card.id) or derive(card, card.element)
        for card in cards.values()
        if card.kind == "creature" and card.element
    }
    charms = content_files.parse_charms(files[1])
    rivals = content_files.parse_rivals(files[2], cards)
    tales = content_files.parse_tales(files[3], cards, charms, rivals)
    tuning = content_files.parse_tuning(files[4], cards)
    facts = [
        [each.id, each.element, each.card.hp, each.card.weakness, each.card.rarity, each.card.evolves_from, *each[3:]]
        for each in creatures.values()
    ]
    played = json.dumps(_unworded([RULES_VERSION, facts, *(file.value for file in files[1:])]))
    return Content(creatures, charms, rivals, tales, tuning, f"{crc32(played.encode()):08x}")


def _unworded(value: object) -> object:
    """Without its texts and drawings, so that a new wording or look is not a new edition."""
    if isinstance(value, dict):
        return None if "en" in value else {key: _unworded(each) for key, each in value.items() if key != "art"}
    return [_unworded(each) for each in value] if isinstance(value, list) else value


@cache
def shipped() -> Content:
    return load(FOLDER, own_cards())
