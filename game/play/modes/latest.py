"""Which game the menu offers to go on with."""

from __future__ import annotations

from contextlib import suppress

from game.core.checked import ContentError, Field
from game.match3.record import from_record
from game.match3.rescue import read_rescue, rewound, won_by
from game.play.campaign import Campaign
from game.play.modes.shared import SHARED_DEAL, SHARED_POSITION, SHARED_STAGE
from game.profile import unfinished
from game.profile.save import Save
from game.routing import links, routes
from game.routing.routes import Route


def latest_game(save: Save, campaign: Campaign) -> Route | None:
    """The last game that was played and not finished, among those that have no button of their own on the menu."""
    roads = (campaign.main_road, *campaign.side_roads(save))
    entries = {entry.key: (road, entry) for road in roads for entry in road.entries}
    for slot in reversed(unfinished.played_games(save)):
        key, _, seed = slot.partition("&seed=")
        if key in entries:
            road, entry = entries[key]
            return road.route_to(entry, links.whole_number(seed))
        if slot.startswith((SHARED_STAGE, SHARED_DEAL, SHARED_POSITION)):
            with suppress(ContentError):
                if route := _shared_route(slot, Field(save.games[slot], "save")):
                    return route
    return None


def _shared_route(slot: str, record: Field) -> Route | None:
    game = from_record(record)
    if not slot.startswith(SHARED_POSITION):
        return routes.SharedDeal(game) if slot.startswith(SHARED_DEAL) else routes.SharedStage(game.stage)
    line = read_rescue(record["rescue"])
    won = won_by(line.moves, rewound(game, line.keep))
    return routes.SharedPosition(won, line.keep) if won else None
