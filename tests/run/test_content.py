"""The files of assets/run: what they promise, and what a bad one is told."""

import json
import shutil
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from game.cards.catalogue import catalogue
from game.core.words import Words, languages
from game.run import content
from game.run.content import FOLDER, shipped
from game.run.derived import derive
from game.run.losses import CAUSES
from game.run.wording import Wording
from game.tools.cli import app
from tests.run.arena import attack, creature, fight, hurts

FILES = ("attacks", "charms", "rivals", "tales", "tuning")
ON_THE_BOARD = {"make", "fire", "turn", "harvest", "smash", "detonate"}


def read(name):
    return json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))


def check(tmp_path, document):
    path = tmp_path / "mine.json"
    path.write_text(json.dumps(document))
    result = CliRunner().invoke(app, ["check", str(path)], catch_exceptions=False)
    return result.exit_code, [line.removeprefix(f"{path}: ") for line in result.output.splitlines()]


def test_there_is_enough_for_runs_to_differ():
    ranks = [rival.rank for rival in shipped().rivals.values()]
    assert ranks.count("fight") + ranks.count("elite") >= 24
    assert ranks.count("boss") >= 6
    assert sum(charm.rarity != "burden" for charm in shipped().charms.values()) >= 40
    assert len(shipped().tales) >= 12
    assert len(shipped().tuning.levels) >= 5


def test_no_two_rivals_differ_only_in_their_numbers():
    def kind(rival):
        moves = [move for phase in rival.phases for move in phase.moves]
        steps = {(effect.name, effect.what, effect.by, effect.hits > 1) for move in moves for effect in move.effects}
        return frozenset(steps | {move.stop.when for move in moves if move.stop})

    assert len(set(map(kind, shipped().rivals.values()))) == len(shipped().rivals)


def test_every_creature_card_has_an_attack_that_touches_the_board():
    creatures = shipped().creatures
    assert set(creatures) == {card.id for card in catalogue().values() if card.kind == "creature"}
    for each in creatures.values():
        for own in each, derive(each.card, each.element):
            assert ON_THE_BOARD & {effect.name for effect in own.effects}, each.id
            assert len(hurts(attack(fight(own, creature())), "attack")) == own.hits


@pytest.mark.parametrize("language", languages())
def test_everything_has_words(language):
    known, words = shipped(), Words(language)
    wording = Wording(words, known)
    phases = [phase for rival in known.rivals.values() for phase in rival.phases]
    texts = [
        *map(wording.attack, known.creatures.values()),
        *map(wording.charm, known.charms.values()),
        *(wording.move(move) for phase in phases for move in phase.moves),
        *filter(None, map(wording.trait, phases)),
        *(wording.level(level + 1) for level in range(len(known.tuning.levels))),
    ]
    assert [text for text in texts if not text.endswith(".") or "{" in text or "run." in text] == []
    assert all(f"run.loss.{cause}" in words for cause in CAUSES)


def test_the_edition_follows_numbers_and_not_words(tmp_path):
    def edition(cards=None, **changes):
        shutil.copytree(FOLDER, tmp_path, dirs_exist_ok=True)
        rivals = read("rivals")
        rivals["runRivals"][0] |= changes
        (tmp_path / "rivals.json").write_text(json.dumps(rivals))
        return content.load(tmp_path, {**catalogue(), **(cards or {})}).edition

    card = catalogue()[shipped().leaders[0]]
    assert edition(name={"en": "Other", "vi": "Khác"}, art="other") == shipped().edition
    assert shipped().edition not in (edition(hp=7), edition({card.id: replace(card, hp=card.hp + 10)}))


@pytest.mark.parametrize("name", FILES)
def test_the_shipped_files_pass_without_a_warning(tmp_path, name):
    code, [line] = check(tmp_path, read(name))
    assert (code, "warning" in line) == (0, False)


@pytest.mark.parametrize(
    ("name", "key", "changes", "fields"),
    [
        (
            "attacks",
            "boardAttacks",
            {"id": "nobody", "cost": 0, "effects": [{"do": "fly"}, {"do": "burn", "amount": 1, "what": "all"}]},
            ["id", "cost", "effects[0].do", "effects[1].what"],
        ),
        (
            "charms",
            "charms",
            {"name": {"en": "Half"}, "bends": [{"stat": "hp", "amount": 0}], "triggers": [{"when": "noon"}]},
            ["name", "bends[0].amount", "triggers[0].when", "triggers[0].effects"],
        ),
        (
            "rivals",
            "runRivals",
            {"hp": "9", "element": "air", "phases": [{"moves": [{"wait": 0, "effects": [{"do": "stir"}]}]}]},
            ["hp", "element", "phases[0].moves", "phases[0].moves[0].wait", "phases[0].moves[0].name"],
        ),
        (
            "tales",
            "tales",
            {"nights": [4], "choices": [{"effects": [{"do": "charm", "what": "none"}]}]},
            ["nights[0]", "choices", "choices[0].label", "choices[0].after", "choices[0].effects[0].what"],
        ),
    ],
)
def test_a_bad_entry_gets_every_problem_with_its_field(tmp_path, name, key, changes, fields):
    document = read(name)
    document[key][0] |= changes
    code, lines = check(tmp_path, document)
    assert (code, {line.split(":")[0] for line in lines}) == (1, {f"{key}[0].{field}" for field in fields})


def test_bad_tuning_gets_every_problem_with_its_field(tmp_path):
    leader = shipped().leaders[0]
    code, lines = check(
        tmp_path, read("tuning") | {"firstChoice": [leader, leader, "x"], "restHeal": 101, "levels": []}
    )
    fields = {"firstChoice[1]", "firstChoice[2]", "restHeal", "levels"}
    assert (code, {line.split(":")[0] for line in lines}) == (1, fields)
