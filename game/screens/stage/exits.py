"""How the buttons that lead out of a stage are named and pictured."""

from __future__ import annotations

from game.routing import routes
from game.routing.routes import Route


def exit_look(route: Route) -> tuple[str, str]:
    """A key of the texts, and an icon."""
    if isinstance(route, routes.Map | routes.Road):
        return "pause.map", "icons/map"
    return "pause.editor" if isinstance(route, routes.Editor) else "pause.menu", "icons/back"
