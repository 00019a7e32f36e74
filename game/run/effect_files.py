"""Reads effects and powers, for the files of `content_files.py`."""

from collections.abc import Collection, Mapping

from game.core.checked import Field
from game.run.effects import EFFECTS, MOST
from game.run.model import WHENS, Bend, Effect, Power, Trigger
from game.run.stats import ATTACK_STATS, FIGHT_STATS, LOWERED, MEASURES, PARTY_STATS, SWITCHES

AFTER_A_WIN = ("heal", "coins", "pilfer", "grow")  # all that can outlast a fight
MOST_EFFECTS = 4

# Each gain of a tale: the most of its amount, and what its `what` is one of. `gains.py` carries them out.
GAINS: dict[str, tuple[int, str]] = {
    "coins": (999, ""),
    "pay": (999, ""),
    "pay_all": (999, ""),  # the amount is the least that will do
    "heal": (100, ""),
    "wound": (99, ""),
    "vigour": (99, ""),
    "frailty": (99, ""),
    "train": (3, "whom"),
    "evolve": (0, ""),
    "charm": (0, "charms"),
    "draw": (3, "rarities"),
    "give": (0, "gifts"),
    "recruit": (0, "creatures"),
    "fight": (0, "rivals"),
    "gamble": (99, ""),
}


def _listed(field: Field, *, optional: bool) -> list[Field]:
    items = field.items(optional=optional)
    if len(items) > MOST_EFFECTS:
        field.report(f"must have at most {MOST_EFFECTS} entries")
    return items


def _name(field: Field, known: Collection[str]) -> str | None:
    """None for one that is not known, whose other fields cannot be judged."""
    name = field.choice(known)
    return name if name == field.value else None


def _unwanted(field: Field, keys: Mapping[str, object], name: str) -> None:
    for key, is_taken in keys.items():
        if not is_taken and field[key].present:
            field[key].report(f"is not something that {name} takes")


def _measure(field: Field) -> str:
    return field.choice(MEASURES) if field.present else ""


def read_effects(field: Field, known: Collection[str] = EFFECTS, *, optional: bool = False) -> tuple[Effect, ...]:
    effects = []
    for entry in _listed(field, optional=optional):
        if name := _name(entry["do"], known):
            _, whats, most = EFFECTS[name]
            _unwanted(entry, {"amount": most, "what": whats, "hits": name == "blow"}, name)
            amount = entry["amount"].integer(1, most) if most else 0
            what = entry["what"].choice(whats) if whats else ""
            hits = entry["hits"].integer(1, 9, default=1) if name == "blow" else 1
            effects.append(Effect(name, amount, what, _measure(entry["by"]), hits))
    return tuple(effects)


def read_gains(field: Field, words: Mapping[str, Collection[str]], *, nested: bool = False) -> tuple[Effect, ...]:
    """`words` has each vocabulary that `GAINS` names."""
    gains = []
    for entry in _listed(field, optional=True):
        if name := _name(entry["do"], [each for each in GAINS if not (nested and each == "gamble")]):
            (most, vocabulary), is_gamble = GAINS[name], name == "gamble"
            _unwanted(entry, {"amount": most, "what": vocabulary, "then": is_gamble, "otherwise": is_gamble}, name)
            amount = entry["amount"].integer(1, most) if most else 0
            is_named = vocabulary and (name != "fight" or entry["what"].present)
            what = read_id(entry["what"], words[vocabulary], vocabulary) if is_named else ""
            ways = [read_gains(entry[key], words, nested=True) if is_gamble else () for key in ("then", "otherwise")]
            gains.append(Effect(name, amount, what, "", 1, *ways))
    return tuple(gains)


def read_id(field: Field, known: Collection[str], kind: str) -> str:
    """A short list of what is known is spelt out, and a long one only named."""
    if len(known) <= len(WHENS):
        return field.choice(known) if known else ""
    name = field.text(40)
    if name not in known and isinstance(field.value, str):
        field.report(f"must be the id of one of the {kind}, not {name!r}")
    return name if name in known else next(iter(known))


def read_bends(field: Field, stats: Collection[str]) -> tuple[Bend, ...]:
    bends = []
    for entry in _listed(field, optional=True):
        if stat := _name(entry["stat"], stats):
            _unwanted(entry, {"amount": stat not in SWITCHES, "by": stat in FIGHT_STATS}, stat)
            least = -100 if stat in LOWERED and stats != ATTACK_STATS else 1
            most = 3 if stat in ("hits", "wait", "offers") else 999
            amount = 1 if stat in SWITCHES else entry["amount"].integer(least, most)
            if entry["amount"].value == 0:
                entry["amount"].report("must not be 0")
            bends.append(Bend(stat, amount, _measure(entry["by"]) if stat in FIGHT_STATS else ""))
    return tuple(bends)


def read_power(field: Field, owner: str, *, is_trait: bool = False) -> Power:
    triggers = []
    for entry in _listed(field["triggers"], optional=True):
        when = entry["when"].choice(WHENS)
        effects = read_effects(entry["effects"], AFTER_A_WIN if when == "win" else EFFECTS)
        every = entry["every"].integer(1, 1 if when in ("start", "win") else MOST, default=1)
        triggers.append(Trigger(when, effects, every, entry["once"].flag(default=False)))
    stats = FIGHT_STATS if is_trait else (*FIGHT_STATS, *PARTY_STATS, *SWITCHES)
    return Power(owner, read_bends(field["bends"], stats), tuple(triggers))
