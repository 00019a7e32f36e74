"""Links and files on their way out of the game and into it. The player is told what happened."""

from __future__ import annotations

from game.core.checked import ContentError
from game.profile import backups
from game.profile.keeper import Keeper
from game.profile.save import write_save
from game.routing.addresses import address_of, route_of
from game.routing.routes import Route
from game.ui.director import Director


def share(director: Director, route: Route, caption: str = "") -> None:
    host, address = director.ui.host, address_of(route)
    try:
        route_of(address)
    except ContentError:
        director.say("link.too_large")
    else:
        director.copy(
            f"{caption}\n{host.share_url}#{address}".strip(), "copy.done" if host.share_url else "copy.no_site"
        )


def offer_file(director: Director, name: str, text: str) -> bool:
    try:
        director.say("file.saved", place=director.ui.host.offer_file(name, text))
    except OSError as error:
        director.say("file.not_saved", reason=error.strerror or error)
        return False
    return True


def export_save(director: Director, keeper: Keeper) -> None:
    host = director.ui.host
    keeper.reload()
    if offer_file(director, f"pho-logic-save-{host.today()}.json", write_save(keeper.save)):
        backups.note_answer(host.storage, keeper.save)


def ask_for_file(director: Director, limit: int) -> None:
    if not director.ui.host.ask_for_file(limit):
        director.say("file.drop")
