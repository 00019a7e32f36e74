"""Seeded random input, for the stress tests of both hosts."""

import random

KEYS = [
    "Tab",
    "Enter",
    " ",
    "Escape",
    "ArrowUp",
    "ArrowDown",
    "ArrowLeft",
    "ArrowRight",
    "h",
    "1",
    "5",
    "PageDown",
    "é",
]
LINKS = [
    *("", "stage=3", "stage=36", "stage=49&seed=1", "stage=148", "stage=150", "road=wharf", "orders", "workshop"),
    *("daily", "endless", "duel=easy&seed=7", "mantimon", "keeper=ba_tu", "custom=%"),
    *("night", "run", "run=7", "run=3&level=5&lesson"),
]
SIZES = [(320, 568), (360, 640), (390, 844), (836, 470), (640, 360), (500, 500)]
# In order of preference; Escape serves where none of them shows.
WAYS_OUT = ["cancel", "ok", "map", "leave", "done", "close", "back", "pause"]
WEIGHTS = {"widget": 50, "swipe": 16, "tap": 6, "drag": 8, "key": 16, "back": 1.5, "link": 1, "resize": 0.7}


class Monkey:
    def __init__(self, seed):
        self.chance = random.Random(seed)

    def next_input(self, snapshot, size):
        """One of ("tap", point), ("drag", start, end), ("key", name), ("back",), ("link", text), ("resize", size)."""
        chance, board = self.chance, snapshot.get("board")
        (kind,) = chance.choices(list(WEIGHTS), list(WEIGHTS.values()))
        rects = [widget["rect"] for widget in snapshot["widgets"]] or [(0, 0, *size)]
        if kind == "widget":
            x, y, width, height = chance.choice(rects)
            return "tap", (x + width / 2, y + height / 2)
        if kind == "swipe" and board:
            (x, y), side = self._point_in(board["rect"]), board["rect"][2] / len(board["cells"][0])
            across, down = chance.choice([(side, 0), (-side, 0), (0, side), (0, -side)])
            return "drag", (x, y), (x + across, y + down)
        if kind in ("swipe", "drag"):
            return "drag", self._point_in(chance.choice(rects)), self._point_in(chance.choice([*rects, (0, 0, *size)]))
        if kind == "tap":
            return "tap", self._point_in((0, 0, *size))
        if kind == "back":
            return ("back",)
        return kind, chance.choice({"key": KEYS, "link": LINKS, "resize": SIZES}[kind])

    def _point_in(self, rect):
        x, y, width, height = rect
        return x + self.chance.random() * width, y + self.chance.random() * height


def way_out(snapshot):
    """The id of the widget that leads towards the menu, or None."""
    shown = {widget["id"] for widget in snapshot["widgets"]}
    return next(filter(shown.__contains__, WAYS_OUT), None)
