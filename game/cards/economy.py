"""What things pay and cost. It loads no cards, so the match-3 can pay coins without them."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from game.cards.card import RARITIES
from game.core.checked import Field, read_json
from game.core.paths import ASSETS

LEVELS = ("easy", "medium", "hard")
MOST = 100_000


class Economy(NamedTuple):
    starting_coins: int
    star: int  # once for each star of a stage
    daily: int
    lesson: int
    duel_win: Mapping[str, int]  # by AI level, or "online"
    duel_draw: int
    duel_loss: int  # for a duel played to its end
    first_win: int  # over each rival, beside the duel's own pay
    rematch_win: int  # likewise, in the ladder's second round
    puzzle: Mapping[str, int]  # by difficulty, once
    run_stop: int  # once for each stop of a Night Run's seed
    run_win: int
    run_level: int  # more for a win, for each level above the first
    spare: Mapping[str, int]  # by rarity
    keep: int  # copies of a card; more turn into coins
    pair: int  # copies of a card that are never given up for crafting
    spares_per_card: int  # a crafted card costs what this many spares of its rarity are worth


@cache
def economy() -> Economy:
    return parse_economy(economy_file())


def economy_file() -> Field:
    return read_json(ASSETS / "tuning" / "economy.json")


def parse_economy(document: Field) -> Economy:
    def table(field: Field, keys: tuple[str, ...]) -> dict[str, int]:
        return {key: field[key].integer(0, MOST) for key in keys}

    pays = document["rewards"]
    found = Economy(
        starting_coins=document["starterGrant"]["coins"].integer(0, MOST),
        star=pays["star"].integer(0, MOST),
        daily=pays["daily"].integer(0, MOST),
        lesson=pays["lesson"].integer(0, MOST),
        duel_win=table(pays["duelWin"], (*LEVELS, "online")),
        duel_draw=pays["duelDraw"].integer(0, MOST),
        duel_loss=pays["duelLoss"].integer(0, MOST),
        first_win=pays["firstWin"].integer(0, MOST),
        rematch_win=pays["rematchWin"].integer(0, MOST),
        puzzle=table(pays["puzzle"], LEVELS),
        run_stop=pays["runStop"].integer(0, MOST),
        run_win=pays["runWin"].integer(0, MOST),
        run_level=pays["runLevel"].integer(0, MOST),
        spare=table(document["spare"], RARITIES),
        keep=document["keep"].integer(1, 99),
        pair=document["crafting"]["pair"].integer(1, 99),
        spares_per_card=document["crafting"]["sparesPerCard"].integer(1, 99),
    )
    document.raise_problems()
    return found
