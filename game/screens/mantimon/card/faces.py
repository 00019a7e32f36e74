"""Draws cards and portraits on the canvas. Every screen of Mantimon shares one `Faces`.

What rests is kept smooth and run-length encoded. What moves is scaled and turned roughly, anew in each frame.
"""

from collections.abc import Iterable

import pygame

from game.cards.card import Card
from game.screens.mantimon.card import foil
from game.screens.mantimon.card.easel import Easel
from game.screens.mantimon.card.geometry import Detail, card_rect, detail_for
from game.screens.mantimon.card.looks import FOILED
from game.screens.mantimon.card.press import blend
from game.screens.mantimon.card.subjects import Back, Face, Portrait, Subject
from game.ui.context import Ui
from game.ui.scaling import blank
from game.ui.screen import Steps

GLOW_SHARE = 264 / 200  # the glow's drawing is this much wider than the card in it
SMOOTHED_A_FRAME = 120_000  # pixels
NEW_GLOWS_A_FRAME = 1  # a hand lights up card by card, as each angle takes a third of a frame to make

Pose = tuple[Subject, tuple[int, int], int]  # at a size and an angle


def faces_of(ui: Ui) -> "Faces":
    return next((work for work in ui.every_frame if isinstance(work, Faces)), None) or Faces(ui)


class Faces:
    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self.easel = Easel(ui)
        self._rough: set[Pose] = set()  # drawn roughly in this frame
        self._rough_before: set[Pose] = set()
        self._smoothed = self._new_glows = 0
        ui.every_frame.append(self)

    def draw(
        self,
        card: Card | None,
        x: float,
        y: float,
        width: int,
        angle: float = 0,
        zoom: float = 1,
        turn: float = 1,
        *,
        dim: bool = False,
        detail: Detail | None = None,
        hp: bool = True,
    ) -> None:
        """Centred on x and y; None is the back. Each `width` is composed once, so animate with `zoom`.

        `turn` goes from 1, face up, through 0, edge on, to -1, face down.
        """
        self.show(self._subject(card if turn > 0 else None, width, dim, detail, hp), x, y, angle, zoom, abs(turn))

    def portrait(self, rival: str, x: float, y: float, diameter: int) -> None:
        self.show(Portrait(rival, diameter), x, y)

    def show(self, subject: Subject, x: float, y: float, angle: float = 0, zoom: float = 1, narrow: float = 1) -> None:
        across, down = subject.size
        self._show((subject, (round(across * zoom * narrow), round(down * zoom)), round(angle) % 360), x, y)

    def glow(self, x: float, y: float, width: int, colour: str = "gold", angle: float = 0) -> None:
        """Before the card: gold, green, red, blue or shadow."""
        name, across = _glow_sprite(colour, width)
        if not self._ui.painter.is_ready(name, across, angle=round(angle)):
            self._new_glows += 1
            if self._new_glows > NEW_GLOWS_A_FRAME:
                return
        self._ui.painter.sprite(name, x, y, across, angle=round(angle))

    def prepare_glows(self, width: int, colours: Iterable[str]) -> Steps:
        for colour in colours:
            self._ui.painter.ready(*_glow_sprite(colour, width))
            yield

    def sheen(self, card: Card, x: float, y: float, width: int, phase: float) -> None:
        """After an upright card. The light crosses it as `phase` goes from 0 to 1."""
        if card.rarity in FOILED and 0 < phase < 1 and not self._ui.calm:
            foil.sweep(self._ui.painter, self.easel.stores[0], card.rarity, card_rect(x, y, width), phase)

    def prepare(
        self,
        cards: Iterable[Card | None],
        width: int,
        *,
        dim: bool = False,
        detail: Detail | None = None,
        hp: bool = True,
    ) -> Steps:
        """Composes ahead, for a screen's rehearsal or chores."""
        return self.easel.prepare([self._subject(card, width, dim, detail, hp) for card in cards])

    def finish(self) -> None:
        """Composes at once all that has been drawn with a stand-in."""
        self.easel.finish()

    def _subject(self, card: Card | None, width: int, dim: bool, detail: Detail | None, hp: bool) -> Subject:
        if card is None:
            return Back(width)
        detail = detail or detail_for(width / self._ui.space.ratio)
        return Face(card, width, detail, self._ui.words.language, dim, hp or detail != "table")

    def __call__(self) -> None:
        """At the start of each frame."""
        self._ui.needs_drawing |= bool(self._rough)  # if it has come to rest, it is drawn smooth
        self._rough_before, self._rough = self._rough, set()
        self._ui.needs_drawing |= self._new_glows > NEW_GLOWS_A_FRAME
        self._smoothed = self._new_glows = 0
        self.easel.work()

    def _show(self, pose: Pose, x: float, y: float) -> None:
        subject, size, angle = pose
        painter = self._ui.painter
        if min(size) < 1:
            return
        if picture := self.easel.store(subject).get(pose) or self._settled(pose):
            painter.canvas.blit(picture, (x - picture.width // 2, y - picture.height // 2 + painter.drop))
            return
        picture = self.easel.finished(subject) or self.easel.stand_in(subject)
        if picture.size != size:
            picture = pygame.transform.scale(picture, size)
        if angle:
            picture = pygame.transform.rotate(picture, angle)
        blend(painter.canvas, picture, (x - picture.width // 2, y - picture.height // 2 + painter.drop))

    def _settled(self, pose: Pose) -> pygame.Surface | None:
        """The picture to keep, if the pose is the plain one or has lasted two frames, and this frame has time."""
        subject, size, angle = pose
        picture = self.easel.finished(subject)
        if not picture:
            return None
        plain = size == picture.size and not angle
        if self._smoothed >= SMOOTHED_A_FRAME or not (plain or pose in self._rough_before):
            self._rough.add(pose)
            return None
        self._smoothed += size[0] * size[1]
        picture = picture.copy() if size == picture.size else pygame.transform.smoothscale(picture, size)
        if angle:
            picture = _turned(picture, angle)
        picture.set_alpha(255, pygame.RLEACCEL)
        return self.easel.store(subject).put(pose, picture)


def _glow_sprite(colour: str, card_width: int) -> tuple[str, int]:
    return f"mantimon/glow_{colour}", round(card_width * GLOW_SHARE)


def _turned(picture: pygame.Surface, angle: int) -> pygame.Surface:
    """With a clear margin first, or its edges would come out jagged."""
    padded = blank((picture.width + 4, picture.height + 4))
    padded.blit(picture, (2, 2), special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.rotozoom(padded, angle, 1)
