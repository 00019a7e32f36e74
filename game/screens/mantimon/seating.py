"""Seats the player at a duel on this device: a new one, or one from the save."""

from __future__ import annotations

from functools import partial

from game.cards.puzzles import puzzles
from game.core.checked import ContentError
from game.play.duels import local
from game.play.duels.bouts import AGAINST_RIVALS, HOMES, Bout, BoutInPlay, linked, read_bout
from game.play.duels.rivals import ladder
from game.play.duels.session import Session
from game.profile import unfinished
from game.profile.save import KeptDuel
from game.profile.unfinished import MAIN_DUEL
from game.routing import routes
from game.screens.mantimon import retake
from game.screens.mantimon.duel.occasion import Occasion, Seat
from game.screens.mantimon.duel.screen import DuelScreen
from game.screens.mantimon.kept_duels import reopen
from game.screens.mantimon.stall import Stall
from game.screens.notice import Confirm, complain


def challenge(stall: Stall, bout: Bout) -> None:
    """Starts it, having asked first if that would throw away a duel in progress."""
    stall.keeper.reload()
    if bout.slot_in(stall.keeper.save) == MAIN_DUEL and MAIN_DUEL in stall.keeper.save.duels:
        stall.director.open(Confirm(stall.director, "stall.abandon", partial(start, stall, bout)))
    else:
        start(stall, bout)


def start(stall: Stall, bout: Bout) -> None:
    stall.keeper.reload()
    in_play = BoutInPlay(stall.keeper, stall.ui.host.fresh_seed, bout, bout.slot_in(stall.keeper.save))
    if len(unfinished.played_duels(stall.keeper.save)) >= unfinished.DUELS_KEPT:
        stall.director.say("save.crowded")
    try:
        session = in_play.deal()
    except ContentError as error:
        stall.go(HOMES[bout.kind])
        complain(stall.director, "stall.cannot_deal", error)
    else:
        _show(stall, in_play, session)


def resume(stall: Stall, slot: str) -> bool:
    def seat(kept: KeptDuel) -> None:
        in_play = BoutInPlay(stall.keeper, stall.ui.host.fresh_seed, read_bout(kept.bout), slot, kept.key)
        _show(stall, in_play, local.resume(kept.record, in_play.keep))

    return reopen(stall, slot, seat)


def play(stall: Stall, bout: Bout) -> None:
    """A puzzle or a link: from where it was left, or else from its start."""
    stall.keeper.reload()
    if not resume(stall, bout.slot_in(stall.keeper.save)):
        start(stall, bout)


def show_reported(stall: Stall, route: routes.ReportedDuel) -> None:
    try:
        session = local.resume(route.record, lambda record, ending: None)
    except ContentError as error:
        stall.navigate(routes.Menu())
        complain(stall.director, "link.broken", error)
        return
    words, recording = stall.ui.words, session.recording() if session.opening.outcome else None
    seats = Seat(words("stall.you")), Seat(words("stall.cat"))
    occasion = Occasion(words("report.heading"), seats, routes.Menu(), route)
    stall.director.go(DuelScreen(stall.director, stall.navigate, recording or session, occasion))


def _show(stall: Stall, in_play: BoutInPlay, session: Session) -> None:
    stall.director.go(DuelScreen(stall.director, stall.navigate, session, _occasion(stall, in_play)))


def _occasion(stall: Stall, in_play: BoutInPlay) -> Occasion:
    bout, again = in_play.bout, partial(_again, stall, in_play.bout)
    words, wording = stall.ui.words, stall.wording
    you, cat = Seat(words("stall.you")), Seat(words("stall.cat"))
    home = routes.Road(bout.subject) if bout.kind == "keeper" else stall.route(HOMES[bout.kind])
    occasion = partial(Occasion, home=home, route=bout.route, is_stale=lambda: in_play.checkout.is_stale)
    if bout.kind != "pair":
        occasion = partial(occasion, coins=lambda: stall.holdings.coins, retake=partial(retake.begin, stall))
    if bout.kind == "guided":
        return occasion(words("stall.lesson"), (you, cat), onward=partial(stall.go, "shop"))
    if bout.kind == "puzzle":
        following = _after(list(puzzles()), bout.subject)
        onward = partial(play, stall, Bout("puzzle", following)) if following else None
        return occasion(wording.text(puzzles()[bout.subject].name), (you, cat), onward=onward)
    if bout.kind == "pair":
        seats = Seat(words("stall.player", number=1)), Seat(words("stall.player", number=2))
        return occasion(words("stall.pair"), seats, again=again)
    if bout.kind not in AGAINST_RIVALS:
        return occasion(f"{words('stall.free')} · {wording.term(bout.level)}", (you, cat), again=again)
    rival, following = ladder()[bout.subject], _after(list(ladder()), bout.subject)
    name = words(f"rival.{rival.person}")
    return occasion(
        f"{name} · {wording.term(bout.level)}",
        (you, Seat(name, f"rivals/{rival.person}")),
        again=again,
        onward=partial(stall.go, "ladder", following) if following and bout.kind == "ladder" else None,
        parting=(words(f"rival.{rival.id}.beaten"), words(f"rival.{rival.id}.wins")),
    )


def _again(stall: Stall, bout: Bout) -> None:
    if bout.kind == "link":
        bout = linked(bout.level, stall.ui.host.fresh_seed())
    challenge(stall, bout)


def _after(ids: list[str], current: str) -> str:
    return next(iter(ids[ids.index(current) + 1 :]), "")
