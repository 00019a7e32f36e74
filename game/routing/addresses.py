"""Routes as what follows the "#" in the game's address. docs/architecture.md lists the links."""

from __future__ import annotations

from collections.abc import Mapping
from typing import get_args

from game.core.checked import Field
from game.match3.record import from_record, to_record
from game.match3.rescue import Rescue
from game.match3.stage_file import parse_stage
from game.routing import links, routes
from game.routing.routes import Route

WORDS: dict[str, Route] = {
    "daily": routes.Daily(),
    "endless": routes.Endless(),
    "help": routes.Help(),
    "orders": routes.Orders(),
    "album": routes.Album(),
    "ending": routes.Ending(),
    "night": routes.NightRun(),
    "run": routes.RunInProgress(),
}
# The pages of the released map that are districts now. The side road's own later pages are "side=6" and so on.
FORMER_PAGES = {6: "star_lane", 7: "bakery", 8: "lion_dance", 9: "lotus_pond", 10: "banyan"}
STALL_PAGES: tuple[routes.StallPage, ...] = get_args(routes.StallPage)
CODED_PAGES = ("invite", "watch")  # whose links are passed around, and so are short
LONGEST_DETAIL = 100


def route_of(address: str) -> Route:
    """A link that makes no sense leads to the menu. One whose stage or game is damaged raises ContentError."""
    parts = links.parts_of(address)
    number, seed = (links.whole_number(parts.get(name, "")) for name in ("stage", "seed"))
    seed_fits = seed is not None or "seed" not in parts
    pack, page = parts.get("pack", "")[:LONGEST_DETAIL], links.whole_number(parts.get("page", ""))
    if number is not None and seed_fits:
        return routes.CampaignStage(number, seed, pack)
    if pack:
        return routes.Map(None if page is None else page - 1, pack)
    if "workshop" in parts:
        return routes.Workshop(packs=parts["workshop"] == "packs")
    if "duel_record" in parts:
        return _reported_duel(links.unpack(parts["duel_record"]))
    if "custom" in parts:
        return routes.SharedStage(parse_stage(links.unpack(parts["custom"]), "custom"))
    if "replay" in parts:
        game = from_record(links.unpack(parts["replay"]))
        keep = links.whole_number(parts.get("solve", ""))
        if keep is not None and Rescue.of(game, keep):
            return routes.SharedPosition(game, keep)
        return routes.SharedDeal(game) if "play" in parts else routes.Replay(game)
    if "editor" in parts:
        return (routes.DraftTrial if "play" in parts else routes.Editor)(parts["editor"])
    if parts.keys() & {"road", "map", "side"}:
        return _road_route(parts)
    if parts.get("run"):
        return _run_route(parts)
    if "keeper" in parts:
        return routes.KeeperDuel(parts["keeper"])
    if parts.keys() & {"online", "signin", *CODED_PAGES}:
        return _online_route(parts)
    if parts.get("duel") == "":
        return routes.DuelInProgress()
    if "duel" in parts and seed_fits:
        return routes.LinkedDuel(parts["duel"], seed)
    if "puzzle" in parts:
        return routes.Puzzle(parts["puzzle"])
    if "mantimon" in parts:
        return read_stall(parts["mantimon"], online=False)
    return next((route for word, route in WORDS.items() if word in parts), routes.Menu())


def _reported_duel(document: Field) -> Route:
    record = {key: part.value for key, part in document.entries().items()}
    document.raise_problems()
    return routes.ReportedDuel(record)


def _road_route(parts: Mapping[str, str]) -> Route:
    if "road" in parts:
        return routes.Road(parts["road"] or None)
    page = links.whole_number(parts.get("map") or parts.get("side", ""))
    if "map" in parts and (page is None or page in FORMER_PAGES):
        return routes.Road(FORMER_PAGES.get(page or 0))
    return routes.Map(None if page is None else page - 1)


def _run_route(parts: Mapping[str, str]) -> Route:
    seed, level = links.whole_number(parts["run"]), links.whole_number(parts.get("level", "1"))
    if seed is None or level is None:
        return routes.Menu()
    return routes.NewRun(seed, level, parts.get("with", "")[:LONGEST_DETAIL], "lesson" in parts)


def _online_route(parts: Mapping[str, str]) -> Route:
    coded = (f"{page}:{parts[page]}" for page in CODED_PAGES if page in parts)
    stall = read_stall(next(coded, parts.get("online", "")), online=True)
    return routes.SignIn(parts["signin"][:LONGEST_DETAIL], stall) if parts.get("signin") else stall


def read_stall(text: str, *, online: bool) -> routes.Stall:
    name, _, detail = text.partition(":")
    return routes.Stall(next((page for page in STALL_PAGES if page == name), ""), detail[:LONGEST_DETAIL], online)


def spell_stall(route: routes.Stall) -> str:
    return f"{route.page}:{route.detail}" if route.detail else route.page


def address_of(route: Route) -> str:
    match route:
        case routes.Road(district):
            return f"road={district}" if district else "road"
        case routes.Map(page, pack) if pack:
            return f"pack={pack}" + ("" if page is None else f"&page={page + 1}")
        case routes.Map(None):
            return "side"
        case routes.Map(int(page)):
            return f"{'map' if page + 1 < min(FORMER_PAGES) else 'side'}={page + 1}"
        case routes.KeeperDuel(keeper):
            return f"keeper={keeper}"
        case routes.CampaignStage(number, seed, pack):
            return f"pack={pack}&" * bool(pack) + f"stage={number}{_seeded(seed)}"
        case routes.Workshop(packs):
            return "workshop=packs" if packs else "workshop"
        case routes.ReportedDuel(record):
            return f"duel_record={links.pack(record)}"
        case routes.SharedStage(stage):
            return f"custom={links.pack(stage.to_json())}"
        case routes.Replay(game):
            return f"replay={links.pack(to_record(game))}"
        case routes.SharedDeal(game):
            return f"replay={links.pack(to_record(game.restarted()))}&play"
        case routes.SharedPosition(won, keep):
            return f"replay={links.pack(to_record(won))}&solve={keep}"
        case routes.Editor(draft):
            return f"editor={draft}"
        case routes.DraftTrial(draft):
            return f"editor={draft}&play"
        case routes.Stall(online=True) if route.page in CODED_PAGES:
            return f"{route.page}={route.detail}"
        case routes.Stall():
            return f"{'online' if route.online else 'mantimon'}={spell_stall(route)}".removesuffix("=")
        case routes.DuelInProgress():
            return "duel"
        case routes.LinkedDuel(level, seed):
            return f"duel={level}{_seeded(seed)}"
        case routes.Puzzle(puzzle):
            return f"puzzle={puzzle}"
        case routes.NewRun(seed, level, guest, teaches):
            return (
                f"run={seed}" + f"&level={level}" * (level != 1) + f"&with={guest}" * bool(guest) + "&lesson" * teaches
            )
    return next((word for word, each in WORDS.items() if each == route), "")


def _seeded(seed: int | None) -> str:
    return "" if seed is None else f"&seed={seed}"
