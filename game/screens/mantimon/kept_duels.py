"""Opens a duel that the save holds, or tells the player why it cannot be opened."""

from collections.abc import Callable
from functools import partial

from game.core.checked import ContentError
from game.play.duels import local
from game.profile import unfinished
from game.profile.save import KeptDuel
from game.screens.mantimon.stall import Stall


def reopen(stall: Stall, slot: str, seat: Callable[[KeptDuel], object]) -> bool:
    """False if there is none in that slot, or it cannot be played today. Only a damaged one is dropped."""
    stall.keeper.reload()
    kept = stall.keeper.save.duels.get(slot)
    if kept is None:
        return False
    if local.lacks_a_pack(kept.record):
        stall.director.say("pack.duel_waits")
        return False
    try:
        seat(kept)
    except ContentError:
        stall.keeper.change(partial(unfinished.drop_duel, key=kept.key))
        stall.director.say("stall.cannot_resume")
        return False
    return True
