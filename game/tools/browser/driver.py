"""Plays the game as a player does: it reads the snapshot to learn where things are, and sends real input."""

from collections.abc import Callable
from typing import Any

from playwright.sync_api import ConsoleMessage, Frame, Page
from playwright.sync_api import TimeoutError as PlaywrightTimeoutError

Cell = tuple[int, int]
Point = tuple[float, float]
Snapshot = dict[str, Any]

PATIENCE_SECONDS = 120
SWIPE_STEPS = 4
# Pygbag's loader logs the first on every good start, and the second in another origin's frame.
HARMLESS_ERRORS = ("BrowserFS", "'blanker'")
# Only a failure that is final makes the canvas inert. A start that is merely slow shows the same screen, and recovers.
SETTLED = """([screen, busy]) => {
    if (document.getElementById("canvas")?.inert)
        return {failure: document.getElementById("pho-details").textContent};
    if (!performance.getEntriesByName("pho-logic-ready").length) return null;
    const now = phoLogic.snapshot();
    return now?.screen && (screen ?? now.screen) === now.screen && (busy ?? now.busy) === now.busy && {now};
}"""


class GameError(AssertionError):
    """The game failed, or never showed what was awaited."""


def settled_snapshot(result: dict[str, Any]) -> Snapshot:
    """From what SETTLED returned."""
    if "failure" in result:
        raise GameError(f"The page shows its failure screen:\n{result['failure']}")
    return dict(result["now"])


def widget_centre(snapshot: Snapshot, widget_id: str) -> Point:
    rects = {widget["id"]: widget["rect"] for widget in snapshot["widgets"]}
    if widget_id not in rects:
        raise GameError(f'The {snapshot["screen"]} screen has no "{widget_id}", only {list(rects)}')
    x, y, width, height = rects[widget_id]
    return x + width / 2, y + height / 2


def cell_centre(snapshot: Snapshot, cell: Cell) -> Point:
    board = snapshot["board"]
    x, y, width, height = board["rect"]
    row, column = cell
    rows, columns = len(board["cells"]), len(board["cells"][0])
    return x + (column + 0.5) * width / columns, y + (row + 0.5) * height / rows


class Driver:
    def __init__(self, page: Page, *, touch: bool = True) -> None:
        self.page = page
        self.frame: Page | Frame = page  # where the game is; set it for a game in an iframe
        self.touch = touch
        self.requests: list[str] = []
        self.errors: list[str] = []  # uncaught exceptions and console errors
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        page.on("console", self._note_error)

    def open(self, url: str) -> Snapshot:
        self.page.goto(url)
        return self.wait_for(busy=None)

    def reload(self) -> Snapshot:
        self.page.reload()
        return self.wait_for(busy=None)

    def snapshot(self) -> Snapshot:
        return dict(self.frame.evaluate("phoLogic.snapshot()"))

    def wait_for(
        self, screen: str | None = None, busy: bool | None = False, seconds: float = PATIENCE_SECONDS
    ) -> Snapshot:
        """The first snapshot that matches, where None matches anything."""
        try:
            result = self.frame.wait_for_function(SETTLED, arg=[screen, busy], timeout=seconds * 1000).json_value()
        except PlaywrightTimeoutError:
            shown = self.frame.evaluate("window.phoLogic?.snapshot?.()")
            raise GameError(f"Waited for {screen=}, {busy=}. Errors: {self.errors}. The game shows {shown}") from None
        return settled_snapshot(result)

    def widget_centre(self, widget_id: str, snapshot: Snapshot | None = None) -> Point:
        return self._on_page(*widget_centre(snapshot or self.snapshot(), widget_id))

    def cell_centre(self, cell: Cell) -> Point:
        return self._on_page(*cell_centre(self.snapshot(), cell))

    def tap(self, widget_id: str) -> None:
        self.tap_at(self.widget_centre(widget_id))

    def tap_cell(self, cell: Cell) -> None:
        self.tap_at(self.cell_centre(cell))

    def swipe(self, start: Cell, end: Cell) -> None:
        self.drag(self.cell_centre(start), self.cell_centre(end))

    def tap_at(self, point: Point) -> None:
        if self.touch:
            self.page.touchscreen.tap(*point)
        else:
            self.page.mouse.click(*point)

    def hold(self, point: Point, until: Callable[[], object]) -> None:
        """Presses there, and lets go once `until` has returned."""
        if self.touch:
            session, (x, y) = self.page.context.new_cdp_session(self.page), point
            session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
            until()
            session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
            session.detach()
        else:
            self.page.mouse.move(*point)
            self.page.mouse.down()
            until()
            self.page.mouse.up()

    def drag(self, start: Point, end: Point) -> None:
        if self.touch:
            self._drag_finger(start, end)
        else:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end, steps=SWIPE_STEPS)
            self.page.mouse.up()

    def _drag_finger(self, start: Point, end: Point) -> None:
        # Playwright itself can only tap.
        session = self.page.context.new_cdp_session(self.page)
        for step in range(SWIPE_STEPS + 1):
            x, y = (a + (b - a) * step / SWIPE_STEPS for a, b in zip(start, end, strict=True))
            kind = "touchMove" if step else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()

    def _on_page(self, x: float, y: float) -> Point:
        box = self.frame.frame_element().bounding_box() if isinstance(self.frame, Frame) else None
        return (x + box["x"], y + box["y"]) if box else (x, y)

    def _note_error(self, message: ConsoleMessage) -> None:
        if message.type == "error" and not any(harmless in message.text for harmless in HARMLESS_ERRORS):
            self.errors.append(f"{message.text} ({message.location['url']})")
