"""Seats the player at the sure win that they missed. The save keeps the latest one until it is solved."""

from collections.abc import Callable
from functools import partial

from game.core.checked import Field
from game.play.duels import local, missed_win, tables
from game.play.duels.missed_win import ID, MissedWin
from game.play.duels.rivals import ladder
from game.play.duels.session import Ending, Session
from game.profile import unfinished
from game.profile.checkout import Checkout
from game.profile.save import KeptDuel
from game.routing import routes
from game.routing.addresses import address_of, route_of
from game.screens.mantimon.duel.occasion import HUMAN_PORTRAIT, Occasion, Seat
from game.screens.mantimon.duel.screen import DuelScreen
from game.screens.mantimon.kept_duels import reopen
from game.screens.mantimon.stall import Stall


def begin(stall: Stall, missed: MissedWin, rival: Seat, home: routes.Route) -> None:
    _seat(stall, partial(missed_win.pose, missed, stall.ui.words), rival, home)


def resume(stall: Stall) -> bool:
    def seat(kept: KeptDuel) -> None:
        bout = Field(kept.bout, local.FILE)
        portraits = {HUMAN_PORTRAIT, *(f"rivals/{rival}" for rival in ladder())}
        portrait = bout["portrait"].text()
        rival = Seat(bout["rival"].text(40), portrait if portrait in portraits else "")
        _seat(stall, partial(missed_win.resume, kept.record, stall.ui.words), rival, route_of(bout["home"].text()))

    return reopen(stall, ID, seat)


def _seat(stall: Stall, open_session: Callable[[tables.Keep], Session], rival: Seat, home: routes.Route) -> None:
    checkout = Checkout(stall.keeper, partial(unfinished.played_duel, slot=ID))
    bout = {"kind": "puzzle", "rival": rival.name, "portrait": rival.portrait, "home": address_of(home)}

    def keep(record: tables.Record, ending: Ending | None) -> None:
        if not (ending and ending.reason == "solved"):
            checkout.change(partial(unfinished.keep_duel, slot=ID, duel=KeptDuel(ID, bout, record)))
        elif checkout.change(partial(unfinished.drop_duel, key=ID)):
            checkout.release()

    session = open_session(keep)
    assert session.puzzle
    heading, seats = stall.wording.text(session.puzzle.name), (Seat(stall.ui.words("stall.you")), rival)
    occasion = Occasion(heading, seats, home, routes.Puzzle(ID), lambda: checkout.is_stale)
    stall.director.go(DuelScreen(stall.director, stall.navigate, session, occasion))
