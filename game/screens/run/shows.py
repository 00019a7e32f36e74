"""Acts out what the party has gained between fights. An evolution, a newcomer and a charm each take the spotlight."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import pygame
from pygame import Vector2

from game.cards.card import Card
from game.run.events import Event, Gained
from game.run.model import Charm
from game.run.party import Party
from game.run.wording import Wording
from game.screens.mantimon.card.looks import ELEMENT_COLOURS
from game.screens.mantimon.fanfare import CONFETTI, SPARKS
from game.screens.mantimon.lighting import GOLD, Lighting, embers
from game.screens.run.cast import Cast
from game.screens.run.line_up import LineUp
from game.ui.motion import Script, Timeline, ease_both, ease_out, hump, mix, overshoot
from game.ui.widgets import Widget

CAPTION_HEIGHT, LARGEST = 230, 660  # design units
SILHOUETTE = "#2B1233"
MORPH_SECONDS, MORPH_TURNS = 1.5, 7
RARITY_COLOURS = {"common": GOLD, "uncommon": "#5CE87A", "rare": "#6CB0FF", "boss": "#FF7A3C", "burden": "#8A7AB0"}
# The style, sound and sign of the number that rises from a creature.
NUMBERS = {"heal": ("jade", "heal", "+"), "wound": ("alarm", "hit_plain", "-"), "vigour": ("jade", "heal", "+")}


def before_dawn(party: Party, events: Sequence[Event]) -> tuple[Party, list[Event], list[Event]]:
    """Of an action that ended a night: the party as it was before dawn healed it, the events until then, and dawn's."""
    party, earlier = party.copy(), list(events)
    while earlier and isinstance(last := earlier[-1], Gained) and last.kind == "heal":
        party.team[last.who].hp -= last.amount
        earlier.pop()
    return party, earlier, list(events[len(earlier) :])


class GainShow:
    """It brings the line-up's party up to date, one event at a time."""

    def __init__(self, cast: Cast, lighting: Lighting, timeline: Timeline, line_up: LineUp, spot: Widget) -> None:
        self._ui, self._cast, self._lighting = cast.ui, cast, lighting
        self._timeline, self._line_up, self._spot = timeline, line_up, spot
        self._draw: Callable[[float], object] | None = None
        self._caption = "", ""
        self._share = 0.0

    @property
    def _size(self) -> int:
        px, area = self._ui.space.px, self._spot.rect
        return min(px(LARGEST), area.height - px(CAPTION_HEIGHT + 30))

    @property
    def _feet(self) -> Vector2:
        area = self._spot.rect
        return Vector2(area.centerx, area.centery + (self._size - self._ui.space.px(CAPTION_HEIGHT)) // 2)

    @property
    def _middle(self) -> Vector2:
        return self._feet - (0, self._size // 2)

    def expect(self, *cards: Card) -> None:
        self._cast.figures.expect(cards, self._size)

    def play(self, events: Sequence[Event], after: Party, wording: Wording, pocket: Widget | None = None) -> Script:
        """Charms fly to `pocket`."""
        shown, numbers = self._line_up.party, 0
        for event in events:
            if not isinstance(event, Gained):
                continue
            place, caption = event.who, wording.event(event, after, {})
            match event.kind:
                case "coins":
                    self._ui.sounds.play("prize" if event.amount > 0 else "buy")
                case "heal" | "wound" | "vigour" | "train":
                    shown.team[place] = after.team[place].copy()
                    self._touch(event, wording)
                    numbers += 1
                    yield 0.16
                case "evolve" | "join":
                    creature = wording.content.creatures[event.id]
                    words = caption, wording.attack(after.team[place])
                    colour = ELEMENT_COLOURS[creature.element][0]
                    if event.kind == "evolve":
                        yield from self._morph(place, creature.card, colour)
                    shown.team[place : place + 1] = [after.team[place].copy()]
                    yield from self._present(place, creature.card, colour, words, is_grand=event.kind == "evolve")
                case "part":
                    self._line_up.jump(place)
                    yield 0.3
                case "charm":
                    charm = wording.content.charms[event.id]
                    yield from self._find(charm, (wording.text(charm.name), wording.charm(charm)), pocket)
                    shown.charms = (*shown.charms, charm)
        self._line_up.party = after.copy()
        yield 0.75 if numbers else 0.1

    def _over(self, seconds: float, draw: Callable[[float], object]) -> float:
        """Draws this until something else is given, with the share of those seconds that has passed."""
        self._timeline.tween(seconds, lambda share: setattr(self, "_share", share))
        self._draw = draw
        return seconds

    def _touch(self, event: Gained, wording: Wording) -> None:
        lighting, px, at = self._lighting, self._ui.space.px, self._line_up.middle(event.who)
        style, sound, sign = NUMBERS.get("wound" if event.amount < 0 else event.kind, ("gold", "train", ""))
        text = f"{sign}{abs(event.amount)}" if sign else wording.words("night.trained")
        colour = {"jade": "#8BE04E", "alarm": "#FF5A3C", "gold": GOLD}[style]

        def rise(share: float) -> None:
            box = pygame.Rect(0, 0, px(420), px(120)).move_to(center=at - (0, round(px(150) * ease_out(share))))
            self._ui.painter.text(text, style, px(84), box)

        self._ui.sounds.play(sound)
        self._line_up.jump(event.who)
        lighting.play(0.9, rise)
        lighting.ring(at, colour)
        lighting.burst(embers(colour, 2.5, -3), at, 10)
        lighting.flare(at, colour, 2, 0.6, behind=True)

    def _leap(self, place: int, card: Card, share: float) -> None:
        """From the line-up, at 0, to the spotlight."""
        eased, line_up = ease_both(share), self._line_up
        x, y = line_up.feet(place).lerp(self._feet, eased) - (0, hump(share) * self._size * 0.2)
        self._cast.figures.draw(card, x, y, self._size, scale=mix(line_up.size / self._size, 1, eased))

    def _morph(self, place: int, form: Card, colour: str) -> Script:
        """The two shapes take turns, faster and faster. Both are dark, so nothing flashes."""
        lighting, old = self._lighting, self._line_up.party.team[place].creature.card
        if self._ui.calm:
            return

        def change(share: float) -> None:
            turns = share * share * MORPH_TURNS
            card, swell = (old, form)[int(turns) % 2], 0.86 + 0.14 * hump(turns % 1)
            self._cast.figures.draw(card, self._feet.x, self._feet.y, self._size, scale=swell, tint=SILHOUETTE)

        self.expect(form)
        self._line_up.away = place
        lighting.shade(0.6)
        self._ui.sounds.play("lunge")
        yield self._over(0.45, lambda share: self._leap(place, old, share))
        self._ui.sounds.play("evolve")
        lighting.rays(self._middle, colour, 7, MORPH_SECONDS + 0.3)
        lighting.seal(self._middle, GOLD, 4.2, MORPH_SECONDS + 0.3)
        for _ in range(2):
            lighting.gather(self._middle, colour, 3, MORPH_SECONDS)
        yield self._over(MORPH_SECONDS, change)

    def _present(self, place: int, card: Card, colour: str, words: tuple[str, str], *, is_grand: bool) -> Script:
        lighting, middle, seconds = self._lighting, self._middle, 1.9 if is_grand else 1.3

        def stand(share: float) -> None:
            scale = mix(0.5, 1, overshoot(min(1, share * seconds / 0.35), 2.6))
            self._cast.creature(card, self._feet.x, self._feet.y, self._size, scale=scale)

        self._line_up.away, self._caption = place, words
        self._ui.sounds.play("cheer" if is_grand else "join")
        self._celebrate(colour, seconds)
        if is_grand:
            lighting.shake(0.1)
            for index in range(4):
                lighting.burst(CONFETTI, middle, 8)
                sky = middle + Vector2((-1) ** index * 0.55, -0.45 + index * 0.15) * self._size
                lighting.firework(sky, (colour, GOLD)[index // 2], 0.15 + index * 0.25)
        yield self._over(seconds, stand)
        self._caption = "", ""
        lighting.shade(0)
        yield self._over(0.35, lambda share: self._leap(place, card, 1 - share))
        self._line_up.away = self._draw = None

    def _find(self, charm: Charm, words: tuple[str, str], pocket: Widget | None) -> Script:
        side = round(self._size * 0.62)

        def hold(share: float) -> None:
            self._cast.charm(
                charm, self._middle.x, self._middle.y, side, mix(0.3, 1, overshoot(min(1, share * 3.5), 2.4))
            )

        def fly(share: float) -> None:
            x, y = self._middle.lerp((pocket or self._spot).rect.center, ease_both(share))
            self._cast.charm(charm, x, y, side, mix(1, 0.2, share))

        self._caption = words
        self._ui.sounds.play("charm")
        self._celebrate(RARITY_COLOURS[charm.rarity], 1.1)
        yield self._over(1.1, hold)
        self._caption = "", ""
        self._lighting.shade(0)
        yield self._over(0.3, fly)
        self._draw = None

    def _celebrate(self, colour: str, seconds: float) -> None:
        lighting, middle = self._lighting, self._middle
        lighting.shade(0.5)
        lighting.rays(middle, colour, 6.5, seconds + 0.2)
        lighting.flare(middle, colour, 4.5, 0.7, behind=True)
        lighting.ring(middle, colour, 2.4)
        lighting.burst(SPARKS, middle, 8)
        lighting.burst(embers(colour, 6), middle, 14)

    def draw(self) -> None:
        painter, px, (title, text) = self._ui.painter, self._ui.space.px, self._caption
        if self._draw:
            self._draw(1 if self._ui.calm else self._share)
        if title:
            plate = pygame.Rect(0, 0, self._spot.rect.width - px(40), px(CAPTION_HEIGHT))
            plate.midtop = round(self._feet.x), round(self._feet.y) + px(14)
            inner = plate.inflate(-px(60), -px(30))
            painter.picture("kit/plate_dark", plate)
            painter.text(title, "gold", px(62), pygame.Rect(inner.topleft, (inner.width, px(80))))
            painter.text(text, "light", px(42), pygame.Rect(inner.x, inner.y + px(80), inner.w, inner.h - px(80)))
