"""Medium climbs the first round with each starter deck. `python -m tests.play.climbers` prints how often it wins."""

from game.cards.ai import decide
from game.cards.decks import starters
from game.cards.duel import Duel
from game.cards.formats import formats
from game.cards.luck import SeededLuck
from game.core.chance import Chance
from game.play.duels.rivals import rivals_in

GAMES = 200


def wins(starter, rival, seed):
    duel, _ = Duel.deal((starter.cards, rival.deck), formats()["quick"], SeededLuck(seed))
    chance = Chance(seed)
    while duel.waiting:
        seat = duel.waiting[0]
        duel.apply(seat, decide(rival.level if seat else "medium", duel.view(seat), chance))
    return duel.outcome.winner == 0


if __name__ == "__main__":
    for rival in rivals_in(1):
        rates = {each.id: sum(wins(each, rival, seed) for seed in range(GAMES)) / GAMES for each in starters("quick")}
        mean = sum(rates.values()) / len(rates)
        print(f"{rival.id}: {mean:.0%};", *(f"{name} {rate:.0%}" for name, rate in rates.items()), flush=True)
