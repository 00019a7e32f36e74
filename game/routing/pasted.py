"""Finds the link in what a player has pasted: a whole message, an address of any site, or only a code."""

from __future__ import annotations

import re

from game.core.checked import ContentError
from game.core.file_kinds import kind_of
from game.routing import links, routes
from game.routing.addresses import route_of
from game.routing.routes import Route

LONGEST = 2 * links.LONGEST_CODE
# A sentence's full stop is not part of the link.
FRAGMENT = re.compile(r"[\w=&:.-]*[\w=-]", re.ASCII)
HEXADECIMAL = re.compile(r"[0-9a-f]+", re.IGNORECASE)
SERVER_CODES = {16: "invite", 20: "watch"}  # by their length
PACKED = re.compile(r"eN[\w-]+", re.ASCII)  # zlib's header, in base64
ESCAPES = {"%23": "#", "%3D": "=", "%3d": "=", "%26": "&", "&amp;": "&", "%3A": ":", "%3a": ":"}


def route_in(pasted: str) -> Route | None:
    """Raises ContentError if it has a link, but that is damaged."""
    for escape, character in ESCAPES.items():
        pasted = pasted.replace(escape, character)
    for part in pasted.split("#")[1:] or [pasted]:
        try:
            route = _route_at(part.strip())
        except ContentError:
            route = _route_at("".join(part.split()))  # mail breaks long lines
        if route:
            return route
    return None


def _route_at(text: str) -> Route | None:
    address = found[0] if (found := FRAGMENT.match(text)) else ""
    if HEXADECIMAL.fullmatch(address) and len(address) in SERVER_CODES:
        address = f"{SERVER_CODES[len(address)]}={address.lower()}"
    elif PACKED.fullmatch(address):
        kind = kind_of(links.unpack(address).value)
        address = f"{'replay' if kind == 'replay' else 'custom'}={address}"
    route = route_of(address)
    return None if isinstance(route, routes.Menu) else route
