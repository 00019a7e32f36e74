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
from game.screens.mantimon.duel import badges
from game.screens.mantimon.duel.conditions import draw_symptom
from game.screens.mantimon.duel.scene_cache import SceneCache
from game.screens.mantimon.duel.table_layout import CardPose, TableLayout
from game.ui.context import Ui
from game.ui.motion import ease_out

GLIDE_SECONDS = 0.3
RAISED = 0.22  # a chosen card in the hand, in card widths
DRAINING = 220  # hit points a second
BREATH_SECONDS, BREATH = 3.2, 0.03  # and how much taller it makes a card
GLINT_EVERY, GLINT_SECONDS = 6.0, 1.1
PILES = ("deck", "discard")

Key = Hashable  # a uid, or for a hidden card its zone, seat and place


class Lying(NamedTuple):
    key: Key
    card: Card | None
    pose: CardPose
    zone: str
    seat: int
    creature: Creature | None = None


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
        self._now = 0.0
        self._cache = SceneCache(ui)
        self._showcase_width = layout.single("showcase").width

    def near(self, seat: int) -> bool:
        return seat == self.view.seat

    @property
    def moving(self) -> bool:
        return any(token.gliding for token in self.tokens.values())

    def show(self, view: View) -> None:
        self.view = view
        self.gone.clear()
        self.lay()

    def lay(self, at_once: bool = False) -> None:
        self._cache.clear()
        self._showcase_width = self.layout.single("showcase").width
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
        for piece in side.playing:
            yield Lying(*piece, layout.single("playing"), "playing", seat)
        hand = [piece for piece in side.hand if not piece or (piece.uid not in self.gone and piece not in staged)]
        for index, piece in enumerate(hand):
            pose = layout.hand(near, index, len(hand))
            if piece and piece.uid in self.raised:
                pose = pose._replace(y=pose.y - pose.width * RAISED, angle=0)
            yield Lying(piece.uid if piece else ("hand", seat, index), piece and piece.card, pose, "hand", seat)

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

    def draw_spots(self) -> None:
        layout, scale = self.layout, self.ui.space.scale
        poses = [layout.single("stadium")]
        for near in (True, False):
            poses += [layout.single(name, near) for name in ("active", *PILES)]
            poses += [layout.bench(near, index) for index in range(layout.rules.bench)]
        frames = [("duel/spot", pose.rect.inflate(12 * scale, 12 * scale)) for pose in poses]
        frames += [("duel/spot", layout.area("prizes", near).inflate(8 * scale, 12 * scale)) for near in (True, False)]
        for name, rect in (*frames, ("kit/plate_dark", layout.area("message_plate"))):
            self.ui.painter.picture(name, rect)

    def draw(self) -> None:
        """All that is at rest. What moves is drawn later, over the buttons."""
        self._cache.draw("piles", self._draw_all_piles, tuple(self.riffles.values()))
        is_lively = self.ui.has_rich_motion
        resting = [token for token in self.tokens.values() if not self._aloft(token)]
        if self.raised:
            resting.sort(key=lambda token: token.lying.key in self.raised)
        for token in resting:
            lying = token.lying
            if token.gliding:
                self._draw_token(token)
            elif is_lively and lying.creature:
                self._draw_living(token, lying.creature)
            else:
                self._cache.draw(lying.key, partial(self._draw_token, token), token.hp)
            if is_lively and lying.card and lying.card.rarity in FOILED and not (token.gliding or token.goal.angle):
                x, y, width, _, _ = token.goal
                self.faces.sheen(
                    lying.card, x, y, round(width), (self._now - x / width * 0.3) % GLINT_EVERY / GLINT_SECONDS
                )
        self._cache.draw("hand", self._draw_hand_count)

    def draw_aloft(self) -> None:
        aloft = filter(self._aloft, self.tokens.values())
        for token in sorted(aloft, key=lambda token: (token.lying.key in self.held, token.nudge.zoom)):
            self._draw_token(token)

    def _aloft(self, token: Token) -> bool:
        key = token.lying.key
        far = token.age < GLIDE_SECONDS and abs(token.start.y - token.goal.y) > token.goal.width / 2
        return far or token.nudge != STILL or key in self.held or key in self.lit

    def _draw_token(self, token: Token) -> None:
        lying, pose = token.lying, token.pose
        width = round(token.goal.width)
        upright = pose.width == token.goal.width and pose.angle == token.goal.angle and pose.turn == 1
        if upright and lying.key in self.glows and lying.key not in self.lit:
            self.faces.glow(pose.x, pose.y, width, self.glows[lying.key], round(pose.angle))
        self.draw_card(lying.card, pose, width, not lying.creature, token.nudge)
        if lying.creature and pose.turn > 0.9 and token.goal.width == lying.pose.width:
            badges.draw_creature(self.ui, lying.creature, pose, width, token.hp)

    def _draw_living(self, token: Token, creature: Creature) -> None:
        """It breathes, each in its own time."""
        painter, pose, key = self.ui.painter, token.goal, token.lying.key
        x, y, width = pose.x, pose.y, round(pose.width)
        breath = (1 - math.cos(self._now / BREATH_SECONDS * math.tau + creature.uid)) / 2
        if token.lying.zone == "active":
            colour = ELEMENT_COLOURS[creature.card.element][0]
            painter.light("glow", x, y, width * 2.5, width * 3, colour=colour, alpha=0.4 + 0.3 * breath)
        if key in self.glows:
            self.faces.glow(x, y, width, self.glows[key])
        zoom = 1 + BREATH * breath
        self.faces.draw(creature.card, x, y - width * 0.7 * (zoom - 1), width, 0, zoom, zoom**-0.8, hp=False)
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

    def _detail(self, width: int) -> Detail | None:
        return "full" if width >= self._showcase_width else None

    def _draw_hand_count(self) -> None:
        if count := len(self.view.theirs.hand):
            last = self.layout.hand(False, count - 1, count).rect
            badges.draw_count(self.ui, count, last.right, last.bottom - last.height * 0.2)

    def _draw_all_piles(self) -> None:
        for seat in (0, 1):
            self._draw_piles(seat)

    def _draw_piles(self, seat: int) -> None:
        side, near, draw = self.view.sides[seat], self.near(seat), self.faces.draw
        for index in range(side.prizes):
            x, y, width, *_ = self.layout.prize(near, index)
            draw(None, x, y, round(width))
        if side.prizes:
            area = self.layout.area("prizes", near)
            badges.draw_prizes(self.ui, side.prizes, area.centerx, area.bottom - area.height * 0.08)
        deck, discard = (self.layout.single(name, near) for name in PILES)
        width = round(deck.width)
        riffle = self.riffles.get(seat, 0)
        for layer in range(min(3, math.ceil(side.deck / 4))):
            swing = math.sin(riffle * math.pi * 4) * width * 0.3 * (layer - 1)
            draw(None, deck.x + swing, deck.y - layer * width * 0.035, width)
        badges.draw_count(self.ui, side.deck, deck.x, deck.rect.bottom - width * 0.1)
        if side.discard:
            draw(side.discard[-1].card, discard.x, discard.y, width, dim=True)
            badges.draw_count(self.ui, len(side.discard), discard.x, discard.rect.bottom - width * 0.1)
