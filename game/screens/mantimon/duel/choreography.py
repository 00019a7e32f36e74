"""Shows the engine's events, one after another. Nothing here decides anything."""

import math
from collections.abc import Callable, Sequence

from game.cards.card import Piece
from game.cards.events import (
    AbilityUsed,
    Attacked,
    Damaged,
    Ended,
    Event,
    Flipped,
    Healed,
    KnockedOut,
    Moved,
    Mulligan,
    Shuffled,
    StatusChanged,
    Switched,
    TurnBegan,
)
from game.cards.playback import advance
from game.screens.mantimon.duel import badges
from game.screens.mantimon.duel.effects import COLOURS, FLIGHT_SECONDS, HEALING, SPRAYS, Effects
from game.screens.mantimon.duel.narration import Narrator
from game.screens.mantimon.duel.table import GLIDE_SECONDS, Key, Table
from game.screens.mantimon.duel.table_layout import CardPose
from game.ui.motion import Script, Timeline, ease_in, ease_out, hump

SWALLOWING = ("deck", "discard", "prizes", "attached", "stack")  # zones where a card is no longer seen by itself
DEAL_SECONDS = 0.08
READING_SECONDS = 1.0  # for a card that the other side shows
RISEN = 1.12


class Choreography:
    def __init__(self, table: Table, narrator: Narrator, tell: Callable[[Event], None]) -> None:
        self.ui, self._table, self._narrator, self._tell = table.ui, table, narrator, tell
        self.timeline = Timeline()
        self.effects = Effects(table, self.timeline)
        self._attacker: Piece | None = None

    def play(self, events: Sequence[Event]) -> Script:
        for event in events:
            self._tell(event)
            yield from self._perform(event)
        self._land()

    def _perform(self, event: Event) -> Script:
        table, sounds, effects, words = self._table, self.ui.sounds, self.effects, self.ui.words
        match event:
            case Moved(to=zone) if zone in SWALLOWING:
                yield from self._put_away(event)
            case Moved():
                yield from self._lay_out(event)
            case Shuffled(seat):
                sounds.play("card_shuffle")
                self._animate(0.45, lambda share: table.riffles.update({seat: share % 1}))
                yield 0.25
            case Mulligan():
                yield from self._show_hand(event.cards)
            case Flipped(_, heads):
                yield from effects.toss(heads, words("duel.heads" if heads else "duel.tails"))
            case TurnBegan(seat):
                self._land()
                self._advance(event)
                sounds.play("turn", 1 if table.near(seat) else 0.75)
                effects.banner(self._narrator.whose_turn(seat), 0.8)
                yield 0.7
            case Switched():
                self._land()
                self._advance(event)
                sounds.play("swap")
                yield GLIDE_SECONDS
                sounds.play("card_place")
            case Attacked():
                yield from self._wind_up(event)
            case AbilityUsed(seat, source):
                sounds.play("trainer")
                effects.glitter(pose := table.pose_of(source, seat))
                effects.remark(self._narrator.ability_name(source.card), pose)
                yield 0.6
            case Damaged():
                yield from self._hurt(event)
            case Healed(seat, creature, amount):
                self._advance(event)
                sounds.play("heal")
                effects.burst(HEALING, pose := table.pose_of(creature, seat))
                effects.number(f"+{amount}", "gold", pose)
                yield 0.5
            case StatusChanged(seat, creature, status, True):
                sounds.play("condition")
                effects.token(badges.STATUS_PICTURES[status], pose := table.pose_of(creature, seat))
                effects.remark(self._narrator.wording.term(status), pose._replace(y=pose.y + effects.unit * 0.55), 0.6)
                yield 0.5
                self._advance(event)
            case KnockedOut():
                yield from self._knock_out(event)
            case Ended():
                self._land()
                self._advance(event)
                sounds.play("gong")
                yield 0.7
            case _:
                self._advance(event)

    def _advance(self, event: Event) -> None:
        self._table.show(advance(self._table.view, event))

    def _animate(self, seconds: float, apply: Callable[[float], object]) -> None:
        if not self.ui.calm:
            self.timeline.tween(seconds, apply)

    def _nudge(self, key: Key, across: float = 0, down: float = 0, zoom: float = 1) -> None:
        if token := self._table.tokens.get(key):
            token.nudge = across, down, zoom

    # Cards on the move

    def _origin(self, event: Moved, piece: Piece | None) -> CardPose:
        table, near, side = self._table, self._table.near(event.seat), self._table.view.sides[event.seat]
        if piece and piece.uid in table.tokens and event.source != "attached":
            return table.tokens[piece.uid].pose
        if event.source in ("hand", "face_down") and (lying := table.lying_in(event.source, event.seat)):
            return lying[-1 if event.source == "hand" else 0].pose._replace(turn=-1)
        if event.source == "prizes":
            return table.layout.prize(near, side.prizes - 1)._replace(turn=-1)
        if event.source in ("deck", "discard"):
            return table.layout.single(event.source, near)._replace(turn=-1 if event.source == "deck" else 1)
        return table.pose_of(event.giver, event.seat)._replace(width=table.layout.single("deck").width)

    def _each_card(self, event: Moved) -> list[Moved]:
        rest = event.source, event.to, event.why, event.creature, event.giver, event.secret
        return [Moved(event.seat, (piece,), *rest) for piece in event.cards]

    def _lay_out(self, event: Moved) -> Script:
        table, sounds = self._table, self.ui.sounds
        for single in self._each_card(event):
            piece, before = single.cards[0], set(table.tokens)
            origin = self._origin(single, piece)
            table.held.pop(piece and piece.uid, None)
            self._advance(single)
            for key in table.tokens.keys() - before:
                table.bring(key, origin)
            if piece and event.why == "prize":
                sounds.play("prize")
                yield from self._show_off(piece, 0.55, glitters=True)
            elif piece and event.to in ("playing", "stadium"):
                sounds.play("trainer")
                yield from self._show_off(piece, 0.25 if self._mine(event) else READING_SECONDS)
            else:
                sounds.play({"prize": "prize", "reveal": "card_flip"}.get(event.why, "card_draw"))
                yield DEAL_SECONDS
        if event.to in ("active", "bench") and event.why != "reveal":
            yield GLIDE_SECONDS / 2
            sounds.play("card_place")
            self.effects.ring(table.pose_of(event.cards[-1], event.seat), radius=0.9)
        if event.why != "deal":
            yield GLIDE_SECONDS / 2

    def _mine(self, event: Moved) -> bool:
        return self._table.near(event.seat) and not self._narrator.watched

    def _show_off(self, piece: Piece, seconds: float, glitters: bool = False) -> Script:
        table = self._table
        table.held[piece.uid] = middle = table.layout.single("showcase")
        table.lay()
        yield GLIDE_SECONDS
        if glitters:
            self.effects.glitter(middle)
        yield seconds
        table.release(piece.uid)

    def _put_away(self, event: Moved) -> Script:
        table, sounds, near = self._table, self.ui.sounds, self._table.near(event.seat)
        seconds = FLIGHT_SECONDS if len(event.cards) < 3 else FLIGHT_SECONDS / 2.5
        for single in self._each_card(event):
            piece = single.cards[0]
            origin = self._origin(single, piece)
            if event.to == "prizes":
                goal = table.layout.prize(near, table.view.sides[event.seat].prizes)._replace(turn=-1)
            elif event.to in ("deck", "discard"):
                goal = table.layout.single(event.to, near)._replace(turn=-1 if event.to == "deck" else 1)
            else:
                goal = table.pose_of(event.creature, event.seat)
            if piece and event.source != "attached":
                table.held.pop(piece.uid, None)
                table.gone.add(piece.uid)
                table.lay()
            if origin.width < table.layout.single("deck").width:
                origin = origin._replace(width=table.layout.single("deck").width)
            end = goal._replace(width=goal.width * 0.3, y=goal.rect.bottom) if event.to == "attached" else goal
            sounds.play("card_draw")
            self.effects.fly(piece and piece.card, origin, end, seconds)
            yield seconds
            self._advance(single)
            if piece and event.creature and event.to in ("attached", "stack"):
                yield from self._grow(event.creature, piece, goal, evolves=event.to == "stack")

    def _grow(self, creature: Piece, piece: Piece, pose: CardPose, evolves: bool) -> Script:
        effects, element = self.effects, piece.card.element
        self.ui.sounds.play("evolve" if evolves else "energy")
        if evolves:
            self._animate(0.45, lambda share: self._nudge(creature.uid, zoom=1 + 0.4 * ease_out(share)))
            for _ in range(3):
                effects.glitter(pose, COLOURS[element])
                yield 0.15
            self._animate(0.12, lambda share: self._nudge(creature.uid, zoom=1 + 0.4 * (1 - ease_in(share))))
            yield 0.12
        else:
            self._animate(0.2, lambda share: self._nudge(creature.uid, zoom=1 + 0.08 * hump(share) * (share < 1)))
        effects.ring(pose, COLOURS.get(element, "white"), 1.7 if evolves else 1)
        if element:
            effects.burst(SPRAYS[element], pose, 6 if evolves else 4)
        yield 0.2

    def _show_hand(self, pieces: Sequence[Piece]) -> Script:
        layout = self._table.layout
        middle = layout.single("showcase")
        self.ui.sounds.play("card_flip")
        for index, piece in enumerate(pieces):
            pose = layout.hand(True, index, len(pieces))
            pose = pose._replace(x=pose.x - layout.area("hand").centerx + middle.x, y=middle.y, angle=0)
            self.effects.display(piece.card, pose, 1.4)
        yield 1.5

    # Blows

    def _wind_up(self, event: Attacked) -> Script:
        self._advance(event)
        attacker = self._attacker = event.creature
        pose = self._table.pose_of(attacker, event.seat)
        self.ui.sounds.play("lunge")
        self._animate(0.2, lambda share: self._nudge(attacker.uid, zoom=1 + (RISEN - 1) * ease_out(share)))
        self.effects.ring(pose, COLOURS[attacker.card.element], 1.3)
        self.effects.remark(self._narrator.wording.text(attacker.card.attacks[event.attack].name), pose, 0.6)
        yield 0.5

    def _land(self) -> None:
        if self._attacker:
            self._nudge(self._attacker.uid)
        self._attacker = None

    def _hurt(self, event: Damaged) -> Script:
        table, effects, attacker = self._table, self.effects, self._attacker
        target = table.pose_of(event.creature, event.seat)
        element = attacker.card.element if attacker and event.why == "attack" else ""
        if attacker and element and not self.ui.calm:
            start = table.pose_of(attacker, 1 - event.seat)
            reach = (target.y - start.y) * 0.5
            self.timeline.run(effects.volley(element, start, target, 0.26))
            self._animate(0.3, lambda share: self._nudge(attacker.uid, 0, reach * _lunge(share), RISEN))
            yield 0.3
            self._animate(0.22, lambda share: self._recoil(attacker, reach, share))
        elif event.why in badges.STATUS_PICTURES:
            effects.token(badges.STATUS_PICTURES[event.why], target)
            yield 0.3
        self._advance(event)
        self.ui.sounds.play(f"hit_{element or 'plain'}")
        effects.impact(element, target)
        remark = "weak" if event.weak else "resisted" if event.resisted else "blocked" if event.blocked else ""
        effects.number(f"-{event.amount}" if event.amount else "0", "alarm", target, self._narrator.remark(remark))
        force = target.width * min(0.16, 0.04 + event.amount / 700)
        uid = event.creature.uid
        self._animate(0.36, lambda share: self._nudge(uid, math.sin(share * 22) * force * (1 - share)))
        yield 0.65

    def _recoil(self, attacker: Piece, reach: float, share: float) -> None:
        left = 1 - ease_out(share)
        self._nudge(attacker.uid, 0, reach * left, 1 + (RISEN - 1) * left)

    def _knock_out(self, event: KnockedOut) -> Script:
        table = self._table
        pose = table.pose_of(event.creature, event.seat)
        pile = table.layout.single("discard", table.near(event.seat))
        self._land()
        self.ui.sounds.play("knockout")
        self.effects.remark(self.ui.words("duel.knockout"), pose, 0.8)
        self.effects.puff(pose)
        self.effects.ring(pose, "#FF5A3C", 1.6)
        table.gone.add(event.creature.uid)
        table.lay()
        self.effects.fly(event.creature.card, pose, pile._replace(angle=360), 0.55)
        yield 0.55
        self._advance(event)
        self.ui.sounds.play("card_place")
        yield 0.15


def _lunge(share: float) -> float:
    """Draws back a little, then strikes."""
    return share * share * (3.4 * share - 2.4)
