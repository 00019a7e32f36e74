"""What happens to one card on the table, as scripts: a blow, a condition, energy, an evolution, a knockout."""

import math
from collections.abc import Callable, Sequence

from pygame import Vector2

from game.cards.card import Card, Piece, Status
from game.screens.mantimon.card.foil import CARD_IN_LIGHT
from game.screens.mantimon.duel import attacks, badges, conditions
from game.screens.mantimon.duel.attacks import ATTACKS, CROSSING_SECONDS, Blow, colour_of
from game.screens.mantimon.duel.effects import BEATEN, SPARKS, Effects
from game.screens.mantimon.duel.moonrise import draw_moonrise
from game.screens.mantimon.duel.table import GLIDE_SECONDS, STILL, Key, Nudge, Table
from game.screens.mantimon.duel.table_layout import CardPose
from game.screens.mantimon.lighting import GOLD, embers, fade
from game.ui.motion import Script, Timeline, ease_both, ease_in, ease_out, hump, overshoot
from game.ui.particles import Spray

HEALING = Spray(["duel/heal"], 0.26, speed=1.6, lift=0.8, gravity=-2.5, life=0.85, spins=False)
SHARDS = Spray(["duel/shard"], 0.38, speed=6.5, lift=2.5, gravity=11, life=0.7)
JADE, EMBER = "#5CE87A", "#FF5A3C"
WIND_UP_SECONDS = 0.42
RISEN = 0.14  # how much an attacker grows
EVOLVING_SHARE, TURNED_UP_SHARE = 0.72, 0.62  # of the showcase's width
MOONRISE_SECONDS = 1.6

Advance = Callable[[], object]  # brings the table up to date, at the moment that suits the show


class Spectacles:
    def __init__(self, table: Table, effects: Effects, timeline: Timeline) -> None:
        self.ui, self._table, self._effects, self._timeline = table.ui, table, effects, timeline

    def _move(self, key: Key, seconds: float, nudge: Callable[[float], Nudge], then: Nudge = STILL) -> None:
        """To the surface painter a card that zooms, turns or changes colour is a new picture in each frame."""

        def apply(share: float) -> None:
            if token := self._table.tokens.get(key):
                wanted = nudge(share) if share < 1 else then
                token.nudge = wanted if self._effects.is_rich else Nudge(wanted.across, wanted.down)

        if not self.ui.calm:
            self._timeline.tween(seconds, apply)

    def _swell(self, key: Key, seconds: float, by: float) -> None:
        self._move(key, seconds, lambda share: Nudge(zoom=1 + by * hump(share), glow=0.3 * hump(share)))

    def single_out(self, key: Key, darkness: float) -> None:
        self._table.lit.add(key)
        self._effects.shade(darkness)

    def rest(self) -> None:
        for key in self._table.lit & self._table.tokens.keys():
            self._table.tokens[key].nudge = STILL
        self._table.lit.clear()
        self._effects.shade(0)

    # Blows

    def wind_up(self, attacker: Piece, pose: CardPose, name: str) -> Script:
        effects = self._effects
        self.single_out(attacker.uid, 0.5)
        risen = Nudge(zoom=1 + RISEN)
        self._move(
            attacker.uid,
            WIND_UP_SECONDS,
            lambda share: Nudge(zoom=1 + RISEN * ease_out(share), glow=0.4 * hump(share)),
            risen,
        )
        attacks.charge(effects, attacker.card.element, pose.centre, WIND_UP_SECONDS)
        effects.remark(name, pose.centre + Vector2(0, pose.width * 0.52), 0.6)
        yield WIND_UP_SECONDS

    def cross(self, attacker: Piece, victim: Piece, blow: Blow) -> Script:
        def lunge(share: float) -> Nudge:
            across, down = blow.ahead * 0.45 * share * share * (4.6 * share - 3.6)
            return Nudge(across, down, 1 + RISEN)

        def recoil(share: float) -> Nudge:
            across, down = blow.ahead * 0.45 * (1 - ease_out(share))
            return Nudge(across, down, 1 + RISEN * (1 - ease_out(share)))

        self.single_out(victim.uid, 0.6 if blow.heavy else 0.5)
        ATTACKS[attacker.card.element].cross(blow)
        self._move(attacker.uid, CROSSING_SECONDS, lunge)
        yield CROSSING_SECONDS
        self._move(attacker.uid, 0.25, recoil)

    def reel(self, victim: Piece, blow: Blow, amount: int) -> None:
        force = min(0.34, 0.08 + amount / 400)

        def nudge(share: float) -> Nudge:
            left = (1 - share) ** 2
            across, down = (blow.ahead * hump(share**0.4) + blow.ahead.rotate(90) * math.sin(share * 24) * left) * force
            return Nudge(across, down, angle=math.sin(share * 15) * force * 36 * left, glow=left * 0.8)

        self._move(victim.uid, 0.42, nudge)

    def knock_out(self, creature: Piece, pose: CardPose, pile: CardPose, said: str) -> Script:
        effects, table, at = self._effects, self._table, pose.centre
        if effects.is_rich:

            def cracks(share: float) -> None:
                width = pose.width / effects.unit
                for colour in (EMBER, GOLD):
                    effects.light("duel_cracks", at, width * min(1.05, 0.5 + share), colour)
                effects.light("duel_burst", at, width * 2.6 * ease_in(share), GOLD, share)

            def tremble(share: float) -> Nudge:
                return Nudge(math.sin(share * 40) * pose.width * 0.03, 0, 1 + share * 0.1, tint=BEATEN)

            self.single_out(creature.uid, 0.6)
            self._move(creature.uid, 0.32, tremble)
            effects.shine(0.32, cracks)
            effects.gather(at, EMBER, 2.4, 0.32)
            yield 0.32
        self.ui.sounds.play("knockout")
        table.gone.add(creature.uid)
        table.lay()
        effects.flare(at, EMBER, 5, 0.6)
        effects.ring(at, EMBER, 2 if effects.is_rich else 1.6)
        effects.ring(at, GOLD, 3, 0.08)
        effects.burst(SHARDS, at, 12 if effects.is_rich else 5)
        effects.burst(embers(GOLD, 7), at, 14)
        effects.shake(0.16)
        effects.fling(creature.card, pose, pile._replace(angle=360), 0.55)
        effects.stamp(said, at, 0.72)
        yield 0.55
        self.rest()

    # Help and harm

    def heal(self, creature: Piece, pose: CardPose) -> None:
        effects, width = self._effects, pose.width / self._effects.unit
        self._swell(creature.uid, 0.5, 0.06)
        effects.seal(pose.centre, JADE, width * 2.2, 0.7)
        effects.pillar(Vector2(pose.rect.midbottom), JADE, width * 1.7, width * 2.4, 0.8)
        effects.burst(HEALING, pose.centre + Vector2(0, pose.width * 0.3))
        effects.burst(embers(JADE, 2.5, -3), pose.centre, 8)

    def afflict(self, creature: Piece, status: Status, pose: CardPose, seconds: float) -> None:
        """Its token swells over the creature, and shrinks away to the card's edge."""
        effects, colour, at = self._effects, conditions.colour_of(status), pose.centre
        edge = at + Vector2(-0.45, -0.3) * pose.width

        def token(share: float) -> None:
            gone = ease_in(max(0, share * 4 - 3))
            scale = overshoot(min(1, share * 3), 3) * (1 - gone * 0.6)
            effects.sprite(badges.STATUS_PICTURES[status], at.lerp(edge, gone), 0.8, scale=scale)

        def symptom(share: float) -> None:
            with self.ui.painter.group(alpha=fade(share)):
                conditions.draw_symptom(self.ui.painter, status, pose, round(pose.width), share * 1.2, 1.6)

        self._move(creature.uid, seconds, lambda share: Nudge(angle=math.sin(share * 14) * 5 * hump(share)))
        effects.seal(at, colour, pose.width / effects.unit * 2.2, seconds + 0.2)
        effects.ring(at, colour)
        if status in conditions.SYMPTOMS:
            effects.shine(seconds + 0.3, symptom)
        effects.play(seconds, token)

    def send_energy(self, card: Card, start: CardPose, goal: CardPose, seconds: float) -> None:
        """The card turns into its symbol, which swings in to the creature's foot."""
        effects, colour = self._effects, colour_of(card.element)
        way = Blow(effects, start.centre, Vector2(goal.rect.midbottom), heavy=False)

        def draw(share: float) -> None:
            for step in range(6):
                if (past := share - step * 0.07) >= 0:
                    effects.light("glow", way.along(ease_both(past), 0.9), 1.5 - step * 0.18, colour, 0.9 - step * 0.1)
            effects.sprite(
                badges.element_picture(card.element), way.along(ease_both(share), 0.9), 0.7, 0, 1 - share / 2
            )

        effects.ring(start.centre, colour, 0.8)
        effects.play(seconds, draw)

    def attach(self, creature: Piece, card: Card, pose: CardPose) -> Script:
        effects, colour, foot = self._effects, colour_of(card.element), Vector2(pose.rect.midbottom)
        width = pose.width / effects.unit

        def charge(share: float) -> None:
            """A hoop of light climbs the card."""
            for lag in (0, 0.25):
                if (own := share * 1.25 - lag) > 0:
                    at = foot - (0, pose.rect.height * ease_out(min(1, own)))
                    effects.light("ring", at, width * 1.7, colour, (1 - own) * 2, 0, width * 0.55)

        self._swell(creature.uid, 0.2, 0.09)
        effects.flare(foot, colour, 1.3)
        effects.shine(0.5, charge)
        effects.ring(foot, colour, 0.8)
        effects.burst(embers(colour, 2.5, -3), foot, 8)
        if card.element:
            effects.burst(ATTACKS[card.element].spray, foot, 4)
        yield 0.2

    # Entrances

    def set_down(self, pose: CardPose, colour: str, force: float = 0) -> None:
        effects, width = self._effects, pose.width / self._effects.unit

        def halo(share: float) -> None:
            effects.light(
                "duel_card", pose.centre, width / CARD_IN_LIGHT * (1 + share * 0.3), colour, (1 - share) * 0.4
            )

        effects.shine(0.35, halo, behind=True)
        effects.ring(pose.centre, colour, 0.9 + force * 8)
        effects.burst(embers(colour, 3 + force * 30), pose.centre, 12 if force else 5)
        if force:
            effects.shake(force)

    def evolving_pose(self, pose: CardPose) -> CardPose:
        middle = self._table.layout.single("showcase")
        return pose.towards(middle, 0.6)._replace(width=max(pose.width, round(middle.width * EVOLVING_SHARE)))

    def evolve(self, creature: Piece, card: Card, pose: CardPose, advance: Advance) -> Script:
        effects, table, colour, key = self._effects, self._table, colour_of(card.element), creature.uid
        raised = self.evolving_pose(pose) if effects.is_rich else pose
        at = raised.centre
        if effects.is_rich:

            def facing(share: float) -> float:
                return max(0.04, abs(math.cos(ease_in(share) * math.pi * 1.5)))

            def whiten(share: float) -> None:
                if token := table.tokens.get(key):
                    now = token.pose.width / effects.unit / CARD_IN_LIGHT
                    effects.light(
                        "duel_card", token.pose.centre, now * facing(share), "#FFF4DC", share * 1.4, 0, now * 1.25
                    )

            self._raise(key, raised, 0.65)
            self._move(key, 0.55, lambda share: Nudge(turn=facing(share)))
            effects.seal(at, colour, 4.6, 1.3)
            effects.gather(at, colour, 3, 0.55, 18)
            effects.shine(0.55, whiten)
            yield 0.55
            self._move(
                key, 0.3, lambda share: Nudge(zoom=1 + 0.1 * hump(share), turn=ease_out(share), glow=1.5 * (1 - share))
            )
        else:
            self.single_out(key, 0)
            self._move(key, 0.7, lambda share: Nudge(down=-pose.width * 0.3 * hump(share)))
        advance()
        effects.rays(at, colour if effects.is_rich else GOLD, 8 if effects.is_rich else 4, 0.65)
        effects.flare(at, colour, 6, behind=True)
        effects.ring(at, GOLD, 2.6 if effects.is_rich else 1.7)
        effects.burst(ATTACKS[card.element].spray._replace(speed=9), at, 8)
        effects.burst(embers(GOLD, 7), at, 14)
        yield 0.55
        yield from self._lower(key, pose, colour, 0.05)

    def herald(self, piece: Piece, pose: CardPose) -> Script:
        """A legendary creature comes into play."""
        effects, colour, middle = self._effects, colour_of(piece.card.element), self._table.layout.single("showcase")
        at = middle.centre
        self._raise(piece.uid, middle, 0.75)
        effects.gather(at, GOLD, 3.6, 0.4, 16)
        yield 0.4
        self.ui.sounds.play("gong")
        effects.rays(at, GOLD, 11 if effects.is_rich else 6.5, 1)
        effects.seal(at, colour, 5.8, 1.05)
        effects.ring(at, GOLD, 3.4, 0.01)
        effects.shake(0.05)
        self._swell(piece.uid, 0.35, 0.08)
        self._sheen(piece.card, middle, 0.8, 0.15)
        for corner in (middle.rect.topleft, middle.rect.topright, middle.rect.bottomleft, middle.rect.bottomright):
            effects.burst(ATTACKS[piece.card.element].spray, Vector2(corner), 3)
            effects.burst(embers(GOLD), Vector2(corner), 8)
        yield 0.95
        yield from self._lower(piece.uid, pose, GOLD, 0.12)

    def crown(self, winner: Piece, pose: CardPose) -> None:
        effects = self._effects
        if effects.is_rich:
            self.single_out(winner.uid, 0.5)
            self._swell(winner.uid, 0.6, 0.25)
            effects.rays(pose.centre, GOLD, 7, 0.65)
            effects.seal(pose.centre, GOLD, 3.4, 0.65)

    def show_off(self, piece: Piece, seconds: float, *, is_prize: bool = False) -> Script:
        effects, middle = self._effects, self._table.layout.single("showcase")
        self._raise(piece.uid, middle, 0.5 if is_prize or seconds > GLIDE_SECONDS else 0)
        yield GLIDE_SECONDS
        if is_prize:
            if effects.is_rich:
                effects.rays(middle.centre, GOLD, 8.5, seconds + 0.2)
                self._swell(piece.uid, 0.25, 0.05)
            for side in (middle.rect.midleft, middle.rect.midright):
                effects.burst(embers(GOLD), Vector2(side), 10)
                effects.burst(SPARKS, Vector2(side), 3)
            effects.ring(middle.centre, GOLD, 3 if effects.is_rich else 1.1)
        self._sheen(piece.card, middle, seconds)
        yield seconds
        self._table.release(piece.uid)
        self._table.lit.discard(piece.uid)
        effects.shade(0)

    def in_a_row(self, count: int) -> list[CardPose]:
        middle = self._table.layout.single("showcase")
        width = min(round(middle.width * TURNED_UP_SHARE), int(self.ui.space.safe.width / (count * 1.1 + 0.2)))
        return [
            CardPose(middle.x + (at - (count - 1) / 2) * width * 1.1, middle.y + width * 0.2, width)
            for at in range(count)
        ]

    def turn_up(self, prizes: Sequence[Piece], said: str) -> Script:
        """They turn over before a rising moon, among lanterns, and go back to their places."""
        effects, table, poses = self._effects, self._table, self.in_a_row(len(prizes))
        middle = table.layout.single("showcase").centre
        homes = [table.tokens[prize.uid].goal for prize in prizes]
        for prize, pose, home in zip(prizes, poses, homes, strict=True):
            self._raise(prize.uid, pose._replace(turn=1 if self.ui.calm else -1), 0.75)
            table.bring(prize.uid, home._replace(turn=-1))
        self.ui.sounds.play("card_draw")
        draw_moonrise(effects, middle, MOONRISE_SECONDS)
        yield GLIDE_SECONDS + 0.1
        self.ui.sounds.play("lantern")
        for prize, pose in zip(prizes, poses, strict=True):
            self._raise(prize.uid, pose, 0.75)
            effects.burst(embers(GOLD, 5), pose.centre, 10)
        effects.remark(said, Vector2(middle.x, poses[0].rect.bottom + effects.unit * 0.35), 1)
        yield MOONRISE_SECONDS - GLIDE_SECONDS - 0.3
        for prize in prizes:
            table.release(prize.uid)
        effects.shade(0)
        yield GLIDE_SECONDS
        self.ui.sounds.play("card_place")
        for prize, home in zip(prizes, homes, strict=True):
            self.set_down(home, GOLD)
            table.lit.discard(prize.uid)

    def _sheen(self, card: Card, pose: CardPose, seconds: float, delay: float = 0) -> None:
        sheen = self._table.faces.sheen
        self._effects.shine(seconds, lambda share: sheen(card, pose.x, pose.y, round(pose.width), share), delay)

    def _raise(self, key: Key, pose: CardPose, darkness: float) -> None:
        self.single_out(key, darkness)
        self._table.held[key] = pose
        self._table.lay()

    def _lower(self, key: Key, pose: CardPose, colour: str, force: float) -> Script:
        self._table.release(key)
        self._effects.shade(0)
        yield GLIDE_SECONDS * 0.6
        self.ui.sounds.play("card_place")
        self.set_down(pose, colour, force)
        self._table.lit.discard(key)
