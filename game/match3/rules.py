"""A rule set is a few choices that the one engine consults."""

from typing import NamedTuple

# Raise this with any change that makes a committed playthrough differ: records of other versions are refused.
RULES_VERSION = 1


class RuleSet(NamedTuple):
    chains: bool  # a special that is hit fires too
    taps: bool  # a tap fires a special
    generous_patterns: bool  # longer lines, larger crossings and cascading squares make specials
    blasts_damage: bool  # specials hit obstacles
    flies_aim: bool  # the Dragon Fly goes for the objectives
    strong_pairs: bool
    festival_obstacles: bool  # stages may hold leaves, crates, envelopes and steam


RULE_SETS = {
    "classic": RuleSet._make(False for _ in RuleSet._fields),
    "festival": RuleSet._make(True for _ in RuleSet._fields),
}
