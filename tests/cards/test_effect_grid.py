"""Every effect, in every form and every place on a card, is either refused with the reason or changes a duel."""

from dataclasses import replace
from itertools import product

import pytest

from game.cards.actions import PASS, Action
from game.cards.card import Effect
from game.cards.card_file import TRIGGERS_OF
from game.cards.effects import EFFECTS
from game.cards.effects.readings import TESTS
from game.cards.luck import FixedLuck
from game.core.checked import ContentError
from tests.cards.tables import Table, invent

NAME = {"en": "Trial"}
PLACES = [
    ("item", "played", 0),
    ("supporter", "played", 0),
    *((kind, when, 0) for kind in ("stadium", "tool") for when in TRIGGERS_OF[kind]),
    *product(["creature"], ["attack", *TRIGGERS_OF["creature"]], (0, 1, 2)),
]
SOMETHING = [{"effect": "mill"}]
PILE = "fire_energy fire_energy lan_cub drum_lan conical_hat"


def forms(name):
    """As a card file has them. Elements and conditions aside, a word is tried with every other word."""
    choices = {}
    for param in EFFECTS[name].params:
        if isinstance(param.allowed, range):
            choices[param.key] = [param.allowed[param.key == "at"]]
        else:
            choices[param.key] = ["fire"] if param.key == "element" else param.allowed or [SOMETHING]
    if name == "if":  # each branch by itself
        inert = [{"effect": "recover", "what": "tool", "count": 3}]
        return [{"effect": name, "test": test, "then": SOMETHING} for test in TESTS] + [
            {"effect": name, "test": test, "then": inert, "else": SOMETHING} for test in TESTS
        ]
    return [{"effect": name, **dict(zip(choices, values, strict=True))} for values in product(*choices.values())]


def creature(stage=0, effects=(), damage=10, retreat=2, **more):
    attack = {"name": NAME, "cost": [], "damage": damage, "effects": list(effects)}
    evolves = {"stage": stage, "evolvesFrom": ("lan_cub", "drum_lan")[stage - 1]} if stage else {}
    return invent(kind="creature", element="fire", hp=300, retreat=retreat, attacks=[attack], **evolves, **more)


def card_with(form, kind, when, stage):
    if when == "played":
        return invent(kind=kind, effects=[form])
    if when == "attack":
        return creature(stage, [form])
    abilities = [{"name": NAME, "when": when, "effects": [form]}]
    return (
        creature(stage, retreat=2 * (when != "arrival"), abilities=abilities)
        if kind == "creature"
        else invent(kind=kind, abilities=abilities)
    )


def without(card, branch):
    """The same card with its effect, or just that branch of it, doing nothing."""

    def emptied(effects):
        return tuple(replace(one, **{branch: ()}) if branch else Effect("setup") for one in effects)

    return replace(
        card,
        effects=emptied(card.effects),
        attacks=tuple(replace(attack, effects=emptied(attack.effects)) for attack in card.attacks),
        abilities=tuple(replace(ability, effects=emptied(ability.effects)) for ability in card.abilities),
    )


BODY = creature(id="body", name={"en": "Body"})
GROWN = {base: replace(BODY, id=f"grown_{base}", evolves_from=base, stage=1) for base in ("body", "invented")}
FOE = creature(damage=30, id="foe", name={"en": "Foe"}, rarity="legendary")
# Standing effects need something to stand against.
HARMS = [{"effect": "condition", "condition": "poisoned"}, {"effect": "damage", "amount": 10, "target": "rival_bench"}]
PEST = creature(effects=HARMS, damage=30, id="pest", name={"en": "Pest"})
HEALS = creature(effects=[{"effect": "heal", "amount": 10}]).attacks


def table_for(card, when, *, rich, benched):
    """A rich table gives every effect something to work on and passes every test. A bare one fails the tests."""
    one = "lan_cub fire water -40 ebony_chopsticks" if rich else "lan_cub fire fire"
    hat = "" if rich else "conical_hat"  # stops all of the 10 damage that the trial cards do
    lead = f"{one} poisoned" if rich else one
    piles = f"hand {PILE}; deck {PILE} {PILE} {PILE}; discard {PILE}"
    own = f"{lead}, {one}, {one}; {piles}; faceUp {'iced_tea ' * 3}" if rich else f"{lead}, {one}; {piles}"
    table = Table(
        own, f"{lead} {hat}, {one}; {piles}; prizes {3 - rich}", **({"stadium": "village_well"} if rich else {})
    )
    you, state = table.you, table.state
    state.luck = FixedLuck([rich] * 20)
    if rich:
        state.stadium = state.stadium._replace(card=replace(state.stadium.card, abilities=()))
    foe = PEST if when == "always" else FOE if rich else replace(FOE, rarity="common")
    for side, body in ((you, BODY), (table.rival, foe)):
        for each in side.creatures:
            each.card = body
    you.bench[-1].card = replace(BODY, stage=1)
    you.deck[:2] = [piece._replace(card=grown) for piece, grown in zip(you.deck, GROWN.values(), strict=False)]
    holder = you.bench[0] if benched or when == "entrance" else you.active
    piece = you.hand[-1]._replace(uid=99, card=card)
    if when in ("played", "arrival"):
        you.hand.append(piece)
        if card.stage:
            holder.card = replace(BODY, id=card.evolves_from)
    elif card.kind == "stadium":
        state.stadium = piece
    elif card.kind == "tool":
        holder.tool = piece
    else:
        holder.card, holder.stack = card, (piece._replace(uid=holder.uid),)
    if when == "always":
        you.active.card = replace(you.active.card, attacks=HEALS)
    if when == "arrival" and card.basic and not (rich or benched):
        you.bench.clear()
    return table, holder.uid if card.kind != "stadium" else piece.uid


def story(card, when, *, rich, benched, retreats):
    """All that is left to see after each step of four turns, marks and conditions aside: those must show in play."""
    table, holder = table_for(card, when, rich=rich, benched=benched)
    seen = []

    def do(action):
        if action in table.view.legal:
            table.do(action)
        while table.state.agenda:
            table.do(table.view.legal[-1])

    def retreat(place):
        if bench := table.you.bench:
            do(Action("retreat", target=bench[place].uid))

    if retreats == "first":
        retreat(0)
    for action in (Action("trainer", 99), Action("play", 99), Action("evolve", 99, holder), Action("ability", holder)):
        do(action)
    if retreats == "then":
        retreat(-1 if card.basic else 0)
    for _ in range(4):
        seen.append({action.kind for action in table.view.legal} & {"attack", "retreat"})
        seen.append(table.view.mine.retreat_cost)
        turn = table.state.turn
        do(Action("attack", attack=0))
        if table.state.turn == turn:
            do(PASS)
        for side in table.state.sides:
            seen.append([(one.uid, one.card.id, one.damage, len(one.energy)) for one in side.creatures])
            seen.append([side.face_up, *([piece.uid for piece in pile] for pile in (side.hand, side.discard))])
    return seen


def matters(card, when, branch):
    settings = product((True, False), (False, True), ("", "first", "then"))
    return any(
        story(card, when, **setting) != story(without(card, branch), when, **setting)
        for rich, benched, retreats in settings
        if (setting := {"rich": rich, "benched": benched, "retreats": retreats})
    )


@pytest.mark.parametrize("name", EFFECTS)
@pytest.mark.slow
def test_an_effect_works_wherever_it_is_accepted(name):
    accepted, idle = 0, []
    for form, (kind, when, stage) in product(forms(name), PLACES):
        try:
            card = card_with(form, kind, when, stage)
        except ContentError:
            continue
        accepted += 1
        if not matters(card, when, "otherwise" if "else" in form else ""):
            idle.append(f"{kind} {when} {stage}: {form}")
    assert accepted and idle == []


@pytest.mark.parametrize(
    ("form", "place", "reason"),
    [
        ({"effect": "heal", "amount": 10}, ("creature", "arrival", 0), "arrives unhurt"),
        ({"effect": "cure"}, ("creature", "entrance", 1), "no condition"),
        ({"effect": "grow"}, ("creature", "attack", 2), "stage 2"),
        ({"effect": "if", "test": "stepped_in", "then": SOMETHING}, ("tool", "hit", 0), "rival's turn"),
    ],
)
def test_an_effect_that_could_never_matter_is_refused_with_the_reason(form, place, reason):
    with pytest.raises(ContentError, match=f"could never matter: .*{reason}"):
        card_with(form, *place)


def test_an_earlier_effect_may_give_it_something_to_do():
    effects = [{"effect": "damage", "amount": 20, "target": "own_all"}, {"effect": "heal", "amount": 20}]
    assert creature(abilities=[{"name": NAME, "when": "arrival", "effects": effects}]).abilities


def test_an_attack_with_no_damage_cannot_miss():
    attack = {"name": NAME, "cost": [], "effects": [{"effect": "flip", "tails": [{"effect": "miss"}]}]}
    with pytest.raises(ContentError, match="no damage to miss with"):
        invent(kind="creature", element="fire", hp=50, retreat=0, attacks=[attack])
