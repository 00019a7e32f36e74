"""Seeded players who open packs until a set is theirs. `python -m tests.cards.collectors` prints the medians."""

from statistics import median

from game.cards.luck import SeededLuck
from game.cards.packs import cards_of, collect, open_pack, packs, wrappers

HABITS = {
    "a wrapper at random": lambda offered, luck, seed: offered[luck.below(len(offered))],
    "always the same wrapper": lambda offered, luck, seed: offered[seed % len(offered)],
    "no wrapper": lambda offered, luck, seed: packs()[offered[0].set],
}
SETS = list(dict.fromkeys(pack.set for pack in wrappers()))


def packs_needed(card_set, habit, copies, seed):
    """From no cards at all, and with no crafting."""
    offered, luck, owned = [pack for pack in wrappers() if pack.set == card_set], SeededLuck(seed), {}
    opened = 0
    while any(owned.get(card.id, 0) < copies for card in cards_of(card_set)):
        owned = collect(owned, open_pack(HABITS[habit](offered, luck, seed), owned, luck)).owned
        opened += 1
    return opened


if __name__ == "__main__":
    for card_set in SETS:
        for habit in HABITS:
            for copies in (1, 2):
                needed = sorted(packs_needed(card_set, habit, copies, seed) for seed in range(500))
                print(f"{card_set}, {habit}, {copies} of each: median {median(needed):g}, 9 in 10 by {needed[449]}")
