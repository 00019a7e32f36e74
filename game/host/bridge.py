"""Python's end of the line to the page. The other end is web_template/bridge/bridge.js."""

import json
from typing import Any, Protocol


class Bridge(Protocol):
    """`phoLogic.bridge`. Pygbag's runtime corrupts or refuses anything but ASCII strings."""

    def request(self, message: str, /) -> str: ...


class PageError(Exception):
    """The page could not do what was asked."""


class Page:
    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge

    def ask(self, name: str, *arguments: object) -> Any:
        answer = json.loads(self._bridge.request(json.dumps([name, *arguments])))
        if "error" in answer:
            raise PageError(answer["error"])
        return answer["value"]
