"""Dragging a card, and holding a card or a button to ask about it. A plain tap is left to the screen."""

import math
from collections.abc import Callable

from game.cards.actions import Action
from game.host.events import Pointer
from game.screens.mantimon.duel.intent import Intent
from game.screens.mantimon.duel.spots import Spots
from game.screens.mantimon.duel.table import Lying, Table
from game.ui.hold import Hold
from game.ui.widgets import Control

SLOP = 12  # CSS pixels that a tap may wander


class Gestures:
    def __init__(self, table: Table, intent: Intent, spots: Spots, inquire: Callable[[Control], None]) -> None:
        self._table, self._intent, self._spots, self._inquire = table, intent, spots, inquire
        self._start = 0.0, 0.0
        self._under: Control | None = None  # until the press ends or becomes a drag
        self._hold = Hold(table.ui)
        self._lying: Lying | None = None

    def begin(self, pointer: Pointer, under: Control | None) -> None:
        self._start, self._under = (pointer.x, pointer.y), under
        self._hold.begin()
        self._lying = self._spots.lyings.get(under.id) if under else None

    def follow(self, pointer: Pointer) -> bool:
        """True while the pointer is a drag's."""
        lying, point = self._lying, (pointer.x, pointer.y)
        has_moved = math.dist(self._start, point) > SLOP * self._table.ui.space.ratio
        if has_moved and self._under and lying and self._movable(lying):
            self._under = None
            self._lift(lying)
        if not (lying and self._spots.dragging):
            if pointer.phase != "move":
                self.let_go()
            return False
        self._table.drag(lying.key, *point)
        if pointer.phase != "move":
            self.let_go()
            if pointer.phase == "up":
                self._drop(lying, point)
        return True

    def update(self) -> None:
        if self._hold.count_frame() and self._under and self._under.held:
            self._inquire(self._under)

    def let_go(self) -> None:
        if self._lying and self._spots.dragging:
            self._table.release(self._lying.key)
            self._intent.drop()
        self._under = self._lying = None
        self._spots.dragging = False

    def _movable(self, lying: Lying) -> bool:
        return self._table.near(lying.seat) and lying.zone in ("hand", "staged", "bench")

    def _lift(self, lying: Lying) -> None:
        assert isinstance(lying.key, int)
        self._spots.dragging = True
        self._intent.select(lying.key)

    def _drop(self, lying: Lying, point: tuple[float, float]) -> None:
        intent, layout, uid = self._intent, self._table.layout, lying.key
        assert isinstance(uid, int)
        on_table = point[1] < layout.area("hand").top
        if lying.zone == "hand" and on_table:
            intent.play(uid, self._creature_at(point))
        elif lying.zone == "staged" and not on_table:
            intent.pick(uid)
        elif lying.zone == "bench" and layout.single("active").rect.scale_by(1.3).collidepoint(point):
            if intent.choice:
                intent.touch(uid)
            else:
                intent.act(Action("retreat", target=uid))

    def _creature_at(self, point: tuple[float, float]) -> int | None:
        table = self._table
        poses = {creature.uid: table.pose_of(creature.piece, table.view.seat) for creature in table.view.mine.creatures}
        close = [uid for uid, pose in poses.items() if pose.rect.scale_by(1.25).collidepoint(point)]
        return min(close, key=lambda uid: math.dist(poses[uid][:2], point), default=None)
