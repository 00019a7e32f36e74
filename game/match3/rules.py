"""A rule set is a few choices that the one engine consults."""

from typing import Literal, NamedTuple

RulesName = Literal["classic", "festival"]


class RuleSet(NamedTuple):
    chains: bool  # a special that is hit fires too
    taps: bool  # a tap fires a special
    generous_patterns: bool  # longer lines, larger crossings and cascading squares make specials
    blasts_damage: bool  # specials hit obstacles
    flies_aim: bool  # the Dragon Fly goes for the objectives
    strong_pairs: bool
    festival_obstacles: bool  # stages may hold every obstacle
    whole_hits: bool  # a new special's cell hits as its match does, and an envelope does not shield a leaf
    flies_recount: bool  # a Dragon Fly does not aim at dishes that its pass has already collected
    envelopes_wait: bool  # a new envelope waits for a cell from which it cannot deliver itself
    finale: bool  # at a win, spare moves become specials and all specials go off
    even_from_pass: int  # from here on refills ignore the weights, with which one dish could cascade for ever
    widened: tuple[int, ...] = ()  # the specials whose blasts reach one cell further on each side


CLASSIC = RuleSet(
    chains=False,
    taps=False,
    generous_patterns=False,
    blasts_damage=False,
    flies_aim=False,
    strong_pairs=False,
    festival_obstacles=False,
    whole_hits=False,
    flies_recount=False,
    envelopes_wait=False,
    finale=False,
    even_from_pass=1000,
)
FESTIVAL_1 = CLASSIC._replace(
    chains=True,
    taps=True,
    generous_patterns=True,
    blasts_damage=True,
    flies_aim=True,
    strong_pairs=True,
    festival_obstacles=True,
)
FESTIVAL_2 = FESTIVAL_1._replace(
    whole_hits=True, flies_recount=True, envelopes_wait=True, finale=True, even_from_pass=10
)

# A game is played to its end by the version that dealt it, so a released version never changes.
VERSIONS: dict[int, dict[RulesName, RuleSet]] = {
    1: {"classic": CLASSIC, "festival": FESTIVAL_1},
    2: {"classic": CLASSIC, "festival": FESTIVAL_2},
}
RULES_VERSION = max(VERSIONS)
RULE_SETS = VERSIONS[RULES_VERSION]
