"""The cards on the table. They follow from the view on show, and each glides to wherever that view puts it."""

import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pygame

from game.cards.card import Card, Piece
from game.cards.state import Creature
from game.cards.view import View
from game.screens.mantimon.card.faces import Faces
from game.screens.mantimon.card.geometry import Detail
from game.screens.mantimon.card.looks import ELEMENT_COLOURS, FOILED
from game.screens.mantimon.duel import badges, zones
from game.screens.mantimon.duel.conditions import draw_symptom
from game.screens.mantimon.duel.hand import Hand, Place
from game.screens.mantimon.duel.scene_cache import SceneCache
from game.screens.mantimon.duel.table_layout import CardPose, TableLayout
from game.ui.context import Ui
from game.ui.motion import ease_out

GLIDE_SECONDS = 0.3
RAISED = 0.22  # a chosen card in the hand, in card widths
DRAINING = 220  # hit points a second
BREATH_SECONDS, BREATH = 3.2, 0.022  # and how much taller it makes a card
GLINT_EVERY, GLINT_SECONDS = 6.0, 1.1
RAISED_LAYER = 2
IDLE = "#B4AAC8"  # in a close hand, a glow alone does not tell whose it is
NARROW, LARGE = 170, 300  # widths of a card, in design units

Key = Hashable  # a uid, or for a hidden card its zone, seat and place


class Lying(NamedTuple):
    key: Key
    card: Card | None
    pose: CardPose
    zone: str
    seat: int
    creature: Creature | None = None
    layer: int = 0


class Nudge(NamedTuple):
    """How a card departs from its pose, in a lunge or a shake."""

    across: float = 0
    down: float = 0
    zoom: float = 1
    angle: float = 0
    turn: float = 1
    glow: float = 0
    tint: str = ""


STILL = Nudge()


@dataclass(slots=True)
class Token:
    lying: Lying
    start: CardPose
    goal: CardPose
    age: float = GLIDE_SECONDS
    hp: float = 0
    nudge: Nudge = STILL

    @property
    def pose(self) -> CardPose:
        pose = self.start.towards(self.goal, ease_out(self.age / GLIDE_SECONDS)) if self.gliding else self.goal
        if self.nudge == STILL:
            return pose
        across, down, zoom, angle, turn, _, _ = self.nudge
        return CardPose(pose.x + across, pose.y + down, pose.width * zoom, pose.angle + angle, pose.turn * turn)

    @property
    def gliding(self) -> bool:
        return self.age < GLIDE_SECONDS


class Table:
    def __init__(self, ui: Ui, layout: TableLayout, view: View) -> None:
        self.ui, self.layout, self.view = ui, layout, view
        self.faces = Faces(ui)
        self.tokens: dict[Key, Token] = {}
        self.staged: Sequence[int] = ()  # from the hand, laid out for the opening but not yet sent
        self.raised: Sequence[int] = ()
        self.gone: set[Key] = set()  # still in the view, but already on their way
        self.held: dict[Key, CardPose] = {}  # dragged, or shown off
        self.glows: dict[Key, str] = {}
        self.riffles: dict[int, float] = {}  # how far each seat's shuffle has come
        self.lit: set[Key] = set()  # they stand out while the rest is in shade
        self.hand = Hand(layout.area("hand"), ui.space)
        self.page, self.pages = 0, 1  # of the hand
        self._now = 0.0
        self._cache = SceneCache(ui)
        self._showcase_width = layout.single("showcase").width

    def near(self, seat: int) -> bool:
        return seat == self.view.seat

    @property
    def moving(self) -> bool:
        return any(token.gliding for token in self.tokens.values())

    def show(self, view: View) -> None:
        if len(view.mine.hand) > len(self.view.mine.hand):  # a new card is always seen to arrive
            self.page = self.hand.pages(len(view.mine.hand)) - 1
        self.view = view
        self.gone.clear()
        self.lay()

    def lay(self, at_once: bool = False) -> None:
        self._cache.clear()
        self._showcase_width = self.layout.single("showcase").width
        self.hand = Hand(self.layout.area("hand"), self.ui.space)
        tokens = {}
        for lying in self._lyings():
            goal = self.held.get(lying.key, lying.pose)
            token = self.tokens.get(lying.key)
            if token is None or at_once or self.ui.calm:
                token = Token(lying, goal, goal, hp=lying.creature.hp_left if lying.creature else 0)
            elif goal != token.goal:
                token.start, token.goal, token.age = token.pose, goal, 0
            if lying.creature and not token.lying.creature:
                token.hp = lying.creature.hp_left
            token.lying = lying
            tokens[lying.key] = token
        self.tokens = tokens

    def bring(self, key: Key, start: CardPose) -> None:
        if (token := self.tokens.get(key)) and not self.ui.calm:
            token.start, token.age = start, 0

    def drag(self, key: Key, x: float, y: float) -> None:
        if token := self.tokens.get(key):
            self.held[key] = token.goal = CardPose(x, y, token.lying.pose.width)
            token.age = GLIDE_SECONDS

    def release(self, key: Key) -> None:
        if self.held.pop(key, None):
            self.lay()

    def _lyings(self) -> Iterator[Lying]:
        view, layout = self.view, self.layout
        if view.stadium:
            yield Lying(*view.stadium, layout.single("stadium"), "stadium", view.stadium_owner)
        for seat in (1 - view.seat, view.seat):
            yield from (lying for lying in self._side(seat) if lying.key not in self.gone)

    def _side(self, seat: int) -> Iterator[Lying]:
        side, near, layout = self.view.sides[seat], self.near(seat), self.layout
        spots = [("bench", layout.bench(near, index)) for index in range(layout.rules.bench)]
        for creature, (zone, pose) in zip(side.bench, spots, strict=False):
            yield Lying(creature.uid, creature.card, pose, zone, seat, creature)
        free = spots[len(side.bench) :]
        if side.active:
            yield Lying(side.active.uid, side.active.card, layout.single("active", near), "active", seat, side.active)
        else:
            free.insert(0, ("active", layout.single("active", near)))
        staged = [piece for uid in self.staged if (piece := side.held(uid))]
        for piece, (_, pose) in zip((*side.face_down, *staged), free, strict=False):
            key = piece.uid if piece else ("face_down", seat, pose.x, pose.y)
            yield Lying(key, piece and piece.card, pose, "staged" if piece in staged else "face_down", seat)
        for index, prize in reversed(list(enumerate(side.face_up))):
            yield Lying(*prize, layout.prize(near, index), "prizes", seat)
        for piece in side.playing:
            yield Lying(*piece, layout.playing(near), "playing", seat)
        yield from self._held_by(seat, [piece for piece in side.hand if piece not in staged])

    def _held_by(self, seat: int, pieces: Sequence[Piece | None]) -> Iterator[Lying]:
        hand = [piece for piece in pieces if not (piece and piece.uid in self.gone)]
        if self.near(seat):
            self.pages = self.hand.pages(len(hand))
            self.page = min(self.page, self.pages - 1)
            places = self.hand.places(len(hand), self.page)
        else:
            places = [Place(self.layout.rival_hand(index, len(hand))) for index in range(len(hand))]
        for index, (piece, (pose, layer, tucked)) in enumerate(zip(hand, places, strict=True)):
            if piece and piece.uid in self.raised and not tucked:
                rise = min(pose.width * RAISED, pose.rect.top - self.layout.area("hand").top)
                pose, layer = pose._replace(y=pose.y - rise, angle=0), RAISED_LAYER
            key = piece.uid if piece else ("hand", seat, index)
            yield Lying(key, piece and piece.card, pose, "tucked" if tucked else "hand", seat, layer=layer)

    @property
    def tucked(self) -> list[Lying]:
        """The cards of the hand that are on its other pages."""
        return self.lying_in("tucked", self.view.seat)

    def turn_page(self) -> None:
        self.page = (self.page + 1) % self.pages
        self.lay()

    def lying_in(self, zone: str, seat: int) -> list[Lying]:
        return [token.lying for token in self.tokens.values() if (token.lying.zone, token.lying.seat) == (zone, seat)]

    def pose_of(self, piece: Piece | None, seat: int) -> CardPose:
        """A creature that has already left stands for its side's active spot."""
        token = self.tokens.get(piece.uid) if piece else None
        return token.goal if token else self.layout.single("active", self.near(seat))

    def breathe(self, seconds: float) -> None:
        self._now += seconds

    def update(self, seconds: float) -> None:
        for token in self.tokens.values():
            creature = token.lying.creature
            if token.gliding:
                token.age += seconds
            if creature and token.hp != creature.hp_left:
                step = DRAINING * seconds
                token.hp += pygame.math.clamp(creature.hp_left - token.hp, -step, step)

    # Drawing

    def draw(self) -> None:
        """All that is at rest. What moves is drawn later, over the buttons."""
        self._cache.draw("piles", self._draw_beneath, tuple(self.riffles.values()))
        is_lively = self.ui.has_rich_motion
        resting = [token for token in self.tokens.values() if not self._aloft(token)]
        resting.sort(key=lambda token: token.lying.layer)
        self._draw_glows([token for token in resting if token.lying.layer != RAISED_LAYER])
        for token in resting:
            lying = token.lying
            if lying.layer == RAISED_LAYER:
                self._draw_glows([token])
            if token.gliding:
                self._draw_token(token)
            elif is_lively and lying.creature:
                self._draw_living(token, lying.creature)
            else:
                self._cache.draw(lying.key, partial(self._draw_token, token), token.hp)
            is_flat = not (token.gliding or token.goal.angle or token.goal.turn < 1)
            if is_lively and is_flat and lying.card and lying.card.rarity in FOILED:
                x, y, width, _, _ = token.goal
                self.faces.sheen(
                    lying.card, x, y, round(width), (self._now - x / width * 0.3) % GLINT_EVERY / GLINT_SECONDS
                )
        self._cache.draw("counts", self._draw_counts)

    def draw_aloft(self) -> None:
        aloft = filter(self._aloft, self.tokens.values())
        for token in sorted(aloft, key=lambda token: (token.lying.key in self.held, token.nudge.zoom)):
            self._draw_glows([token])
            self._draw_token(token)

    def _aloft(self, token: Token) -> bool:
        key = token.lying.key
        far = token.age < GLIDE_SECONDS and abs(token.start.y - token.goal.y) > token.goal.width / 2
        return far or token.nudge != STILL or key in self.held or key in self.lit

    def _draw_glows(self, tokens: Sequence[Token]) -> None:
        """Under all of those cards, so that none lies on a neighbour's name."""
        for token in tokens:
            if (key := token.lying.key) in self.glows and key not in self.lit:
                x, y, width, angle, turn = token.pose
                if (width, angle, turn) == (token.goal.width, token.goal.angle, 1):
                    self.faces.glow(x, y, round(width), self.glows[key], round(angle))

    def _draw_token(self, token: Token) -> None:
        lying, pose = token.lying, token.pose
        width = round(token.goal.width)
        is_idle = self.glows and lying.zone == "hand" and self.near(lying.seat) and lying.key not in self.glows
        nudge = token.nudge._replace(tint=IDLE) if is_idle and lying.key not in self.held else token.nudge
        self.draw_card(lying.card, pose, width, not lying.creature, nudge)
        if lying.creature and pose.turn > 0.9 and token.goal.width == lying.pose.width:
            badges.draw_creature(self.ui, lying.creature, pose, width, token.hp)

    def _draw_living(self, token: Token, creature: Creature) -> None:
        """It breathes, each in its own time."""
        painter, pose, key = self.ui.painter, token.goal, token.lying.key
        x, y, width = pose.x, pose.y, round(pose.width)
        breath = (1 - math.cos(self._now / BREATH_SECONDS * math.tau + creature.uid)) / 2
        if token.lying.zone == "active":
            colour = ELEMENT_COLOURS[creature.card.element][0]
            painter.light("glow", x, y, width * 2.1, width * 2.5, colour=colour, alpha=0.4 + 0.3 * breath)
        zoom = 1 + BREATH * breath
        y -= width * 0.7 * (zoom - 1)
        self.faces.draw(creature.card, x, y, width, 0, zoom, zoom**-0.8, detail=self._detail(width), hp=False)
        for condition in creature.conditions:
            draw_symptom(painter, condition, pose, width, self._now)
        self._cache.draw(
            ("badges", key), partial(badges.draw_creature, self.ui, creature, pose, width, token.hp), token.hp
        )

    def draw_card(self, card: Card | None, pose: CardPose, width: int, hp: bool = True, nudge: Nudge = STILL) -> None:
        zoom, turn = pose.width / width, pose.turn if card else 1
        angle = pose.angle if self.ui.painter.is_rich else round(pose.angle)
        detail = self._detail(width)
        self.faces.draw(
            card, pose.x, pose.y, width, angle, zoom, turn, detail=detail, hp=hp, tint=nudge.tint, glow=nudge.glow
        )

    def expect(self, card: Card, pose: CardPose, hp: bool = True) -> None:
        self.faces.expect([card], round(pose.width), detail=self._detail(round(pose.width)), hp=hp)

    def _detail(self, width: int) -> Detail:
        """A creature in play shows its picture and not its rules, however large it is."""
        if width >= self._showcase_width:
            return "full"
        units = width / self.ui.space.scale
        return "narrow" if units < NARROW else "large" if units > LARGE else "table"

    def _draw_beneath(self) -> None:
        zones.draw_labels(self.ui, self.view, self.layout)
        zones.draw_piles(self.ui, self.view, self.layout, self.riffles)
        if any(lying.key in self.glows for lying in self.tucked):
            x, y, width, *_ = self.hand.stack
            self.faces.glow(x, y, round(width), "blue")

    def _draw_counts(self) -> None:
        zones.draw_counts(self.ui, self.view, self.layout)
        if tucked := self.tucked:
            stack = self.hand.stack.rect
            self.ui.painter.sprite("icons/next", *stack.center, stack.width * 2 // 3)
            badges.draw_count(self.ui, f"+{len(tucked)}", stack.centerx, stack.bottom - stack.width * 0.22)
