"""What the lists say of a creature, a charm, a rival or an offer, in the rules' own wording."""

from __future__ import annotations

from collections.abc import Iterable

from game.render.atlas import sprite_index
from game.run.gains import Gains
from game.run.model import Charm, Effect, Rival
from game.run.offers import Offer
from game.run.party import Member, Party
from game.run.run import Run
from game.run.wording import TERMS, Wording
from game.screens.board.art import PICTURES
from game.screens.mantimon.card.looks import symbol
from game.screens.run.cast import Subject
from game.screens.run.rows import Chip, Row

TERM_ICONS = {
    "burn": "status_burn",
    "shield": "status_shield",
    "guard": "intent_guard",
    "expose": "status_exposed",
    "might": "status_might",
    "venom": "status_venom",
    "fury": "status_fury",
    "sleep": "status_asleep",
    "delay": "status_delay",
}
# What a tale's choice looks like, by the first of these that it has.
CHOICE_ICONS = {
    "fight": "run/stop_elite",
    "gamble": "run/stop_tale",
    "evolve": "run/offer_evolve",
    "draw": "run/offer_charm",
    "train": "run/offer_train",
    "coins": "run/coin",
    "heal": "run/offer_heal",
    "vigour": "run/heart",
    "give": "run/offer_charm",
}


def member_row(wording: Wording, party: Party, member: Member, row_id: str, tag: str = "") -> Row:
    words, creature, most = wording.words, member.creature, party.max_hp(member)
    hp, weakness = str(most) if member.hp == most else f"{member.hp}/{most}", creature.card.weakness
    chips = [
        Chip("", (symbol(creature.element),)),
        Chip("", ("run/heart",), hp),
        Chip("", (PICTURES[creature.dish],), f"×{party.cost(member)}"),
    ]
    element, dish = words(f"rules.term.{creature.element}"), wording.dish(creature.dish)
    facts = words("night.creature_facts", element=element, hp=hp, count=party.cost(member), dish=dish)
    if weakness:
        chips.append(Chip(words("night.fears"), (symbol(weakness),)))
        facts += " " + words("night.weak_to", element=words(f"rules.term.{weakness}"))
    text = f"{wording.text(creature.attack)}: {wording.attack(member)}"
    return Row(row_id, creature.card, wording.name(creature), text, tag, tuple(chips), facts)


def charm_row(wording: Wording, charm: Charm, row_id: str) -> Row:
    return Row(row_id, charm, wording.text(charm.name), wording.charm(charm), wording.say(f"rarity.{charm.rarity}"))


def rival_row(wording: Wording, rival: Rival, text: str) -> Row:
    words = wording.words
    element, weakness = words(f"rules.term.{rival.element}"), words(f"rules.term.{rival.weakness}")
    chips = (
        Chip("", (symbol(rival.element),)),
        Chip("", ("run/heart",), str(rival.hp)),
        Chip(words("night.fears"), (symbol(rival.weakness),), weakness),
    )
    facts = f"{words('night.rival_facts', element=element, hp=rival.hp)} {words('night.weak_to', element=weakness)}"
    tag = words(f"night.stop.{'fight' if rival.rank == 'lesson' else rival.rank}")
    return Row("rival", rival, wording.text(rival.name), text, tag, chips, facts)


def move_rows(wording: Wording, rival: Rival) -> list[Row]:
    """Each phase's trait and moves, in the order that they come."""
    words, rows = wording.words, []
    for number, phase in enumerate(rival.phases):
        if (trait := wording.trait(phase)) or number:
            title = wording.text(phase.name) or words("night.trait")
            tag = words("night.phase", count=phase.below) if number else ""
            rows.append(Row(f"phase_{number}", "run/stop_boss", title, trait or words("night.new_moves"), tag))
        for place, move in enumerate(phase.moves):
            name = move.effects[0].name if move.effects else "blow"
            icon = f"run/intent_{name}" if f"run/intent_{name}" in sprite_index() else "run/intent_blow"
            tag = words("night.wait", count=move.wait)
            rows.append(Row(f"move_{number}_{place}", icon, wording.text(move.name), wording.move(move), tag))
    return rows + term_rows(wording, (each for phase in rival.phases for move in phase.moves for each in move.effects))


def term_rows(wording: Wording, effects: Iterable[Effect]) -> list[Row]:
    return [
        Row(f"term_{name}", f"run/{TERM_ICONS[name]}", wording.words(f"night.term.{name}"), wording.term(name))
        for name in dict.fromkeys(effect.name for effect in effects)
        if name in TERMS and name in TERM_ICONS
    ]


def effects_of(charm: Charm) -> list[Effect]:
    return [effect for trigger in charm.power.triggers for effect in trigger.effects]


def party_after(run: Run, offer: Offer, place: int | None) -> Party:
    party = run.party.copy()
    Gains(run.content, party, []).of_offer(offer, 0, place)
    return party


def offer_row(wording: Wording, run: Run, number: int) -> Row:
    offer, row_id, words = run.offers[number], f"offer_{number}", wording.words
    title, text = wording.offer(run, number)
    place = next(iter(run.targets(number)), None)
    if run.tale:
        row = Row(row_id, _choice_picture(run, run.tale.choices[number].effects), title, text)
    elif offer.kind == "charm":
        row = charm_row(wording, run.content.charms[offer.id], row_id)
    elif offer.kind in ("creature", "evolve"):
        # An evolution with nobody left to evolve is shown as a newcomer would be.
        after = party_after(run, offer if place is not None else offer._replace(kind="creature"), place)
        member = after.team[-1 if place is None else place]
        row = member_row(wording, after, member, row_id, words(f"night.tag.{offer.kind}"))
        row = row._replace(tag=f"+ {wording.text(run.content.charms[offer.gift].name)}") if offer.gift else row
    else:
        row = Row(row_id, f"run/offer_{offer.kind}", title, text)
    return row._replace(is_dim=run.offer_refusal(number) is not None)


def _choice_picture(run: Run, effects: Iterable[Effect]) -> Subject:
    named = {effect.name: effect.what for effect in effects}
    if "recruit" in named:
        return run.content.creatures[named["recruit"]].card
    if "charm" in named and run.content.charms[named["charm"]].rarity != "burden":
        return run.content.charms[named["charm"]]
    return next((icon for name, icon in CHOICE_ICONS.items() if name in named), "icons/next")


def offer_note(wording: Wording, run: Run, number: int, place: int | None) -> str:
    """What it would do to this team, and the meaning of its words; or why it cannot be taken."""
    offer, words, party = run.offers[number], wording.words, run.party
    if reason := run.offer_refusal(number):
        return wording.say(f"refused.{reason}")
    if run.tale:
        steps = [step for effect in run.tale.choices[number].effects for step in effect.walk()]
        is_for_front = any(step.name == "evolve" or (step.name, step.what) == ("train", "front") for step in steps)
        return words("night.note.front") if is_for_front else ""
    after = party_after(run, offer, place)
    if offer.kind == "heal":
        pairs = zip(party.team, after.team, strict=True)
        healed = [f"{wording.name(old.creature)} +{new.hp - old.hp}" for old, new in pairs if new.hp > old.hp]
        return ", ".join(healed) or wording.say("refused.unhurt")
    if offer.kind == "charm":
        charm = run.content.charms[offer.id]
        held = [each.family for each in party.charms] + [member.creature.family for member in party.team]
        kin = held.count(charm.family)
        name = wording.say(f"build.{charm.family}")
        family = words("night.note.kin" if kin else "night.note.family", count=kin, name=name)
        return " ".join([family, *wording.terms(effects_of(charm))[:1]])
    if place is None:
        return wording.gift(offer) or " ".join(wording.terms(run.content.creatures[offer.id].effects)[:1])
    old, new = party.team[place], after.team[place]
    note = words(
        f"night.note.{offer.kind}",
        name=wording.name(old.creature),
        damage=old.damage,
        new_damage=new.damage,
        hp=party.max_hp(old),
        new_hp=after.max_hp(new),
        attack=wording.attack(old),
    )
    return f"{note} {words('night.note.another')}" if len(run.targets(number)) > 1 else note
