"""The way from a day's result to its leaderboard."""

from game.play.entries import DailyBoard, Entry, keep_entry
from game.profile.keeper import Keeper
from game.routing import routes
from game.routing.routes import Go
from game.ui.screen import Screen

LAYOUTS = {"puzzle": "won_board", "run": "run_summary_board"}


def offer_board(screen: Screen, keeper: Keeper, go: Go, board: DailyBoard, entry: Entry) -> None:
    """Adds the button in the screen's layout for it, if the site has a server. Nothing is sent from here."""
    host = screen.ui.host
    if host.site_url and (keeper.save.settings.server or host.server_url):
        keep_entry(host.storage, board, entry)
        screen.sheet.lay_over(LAYOUTS[board])
        screen.sheet.bind(board=lambda: go(routes.Stall("boards", f"{board}:{entry.date}", online=True)))
