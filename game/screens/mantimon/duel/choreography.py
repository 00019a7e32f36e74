"""Shows the engine's events, one after another. Nothing here decides anything."""

from collections.abc import Callable, Sequence
from functools import partial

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
    Revealed,
    ShortHanded,
    Shuffled,
    StatusChanged,
    Switched,
    TurnBegan,
)
from game.cards.playback import advance
from game.screens.mantimon.duel import attacks
from game.screens.mantimon.duel.attacks import Blow, colour_of
from game.screens.mantimon.duel.effects import FLIGHT_SECONDS, Effects
from game.screens.mantimon.duel.narration import Narrator
from game.screens.mantimon.duel.spectacles import Spectacles
from game.screens.mantimon.duel.table import GLIDE_SECONDS, Table
from game.screens.mantimon.duel.table_layout import CardPose
from game.screens.mantimon.lighting import GOLD
from game.ui.motion import Script, Timeline

SWALLOWING = ("deck", "discard", "prizes", "attached", "stack")  # zones where a card is no longer seen by itself
DEAL_SECONDS = 0.08
READING_SECONDS = 1.0  # for a card that the other side shows
HEAVY_DAMAGE = 70


class Choreography:
    def __init__(self, table: Table, narrator: Narrator, tell: Callable[[Event], None]) -> None:
        self.ui, self._table, self._narrator, self._tell = table.ui, table, narrator, tell
        self.timeline = Timeline()
        self.effects = Effects(table, self.timeline)
        self._spectacles = Spectacles(table, self.effects, self.timeline)
        self._attacker: Piece | None = None

    def play(self, events: Sequence[Event]) -> Script:
        self._expect(events)
        for event in events:
            self._tell(event)
            yield from self._perform(event)
        self._land()

    def _expect(self, events: Sequence[Event]) -> None:
        """Cards that will be shown large."""
        table = self._table
        for event in events:
            if isinstance(event, Revealed):
                for piece, pose in zip(event.cards, self._spectacles.in_a_row(len(event.cards)), strict=True):
                    table.expect(piece.card, pose)
            elif isinstance(event, Moved):
                for piece in filter(None, event.cards):
                    if (
                        event.source == "prizes"
                        or event.to in ("playing", "stadium")
                        or self._is_heralded(event, piece)
                    ):
                        table.expect(piece.card, table.layout.single("showcase"))
                    elif event.creature and event.to == "stack" and self.effects.is_rich:
                        raised = self._spectacles.evolving_pose(table.pose_of(event.creature, event.seat))
                        for card in (event.creature.card, piece.card):
                            table.expect(card, raised, hp=False)

    def _is_heralded(self, event: Moved, piece: Piece) -> bool:
        return event.to in ("active", "bench") and piece.card.rarity == "legendary" and not self.ui.calm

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
            case ShortHanded(seat):
                effects.banner(
                    words("duel.short_handed"), table.layout.single("showcase").centre, 1.2, near=table.near(seat)
                )
                yield 1.1
            case Revealed(_, prizes):
                self._advance(event)
                yield from self._spectacles.turn_up(prizes, words("duel.turned_up"))
            case Flipped(_, heads):
                yield from effects.toss(heads, words("duel.heads" if heads else "duel.tails"))
            case TurnBegan(seat):
                self._land()
                self._advance(event)
                sounds.play("turn", 1 if table.near(seat) else 0.75)
                middle = table.layout.single("showcase").centre
                effects.banner(self._narrator.whose_turn(seat), middle, 0.8, near=table.near(seat))
                yield 0.7
            case Switched():
                self._land()
                self._advance(event)
                sounds.play("swap")
                yield GLIDE_SECONDS
                sounds.play("card_place")
            case Attacked(seat, creature, attack):
                self._advance(event)
                self._attacker = creature
                sounds.play("lunge")
                name = self._narrator.wording.text(creature.card.attacks[attack].name)
                yield from self._spectacles.wind_up(creature, table.pose_of(creature, seat), name)
            case AbilityUsed(seat, source):
                sounds.play("trainer")
                effects.glitter(at := table.pose_of(source, seat).centre)
                effects.seal(at, colour_of(source.card.element), 2.8, 0.7)
                effects.remark(self._narrator.ability_name(source.card), at)
                yield 0.6
            case Damaged():
                yield from self._hurt(event)
            case Healed(seat, creature, amount):
                self._advance(event)
                sounds.play("heal")
                self._spectacles.heal(creature, pose := table.pose_of(creature, seat))
                effects.number(f"+{amount}", "jade", pose.centre)
                yield 0.5
            case StatusChanged(seat, creature, status, True):
                sounds.play("condition")
                self._spectacles.afflict(creature, status, pose := table.pose_of(creature, seat), 0.5)
                below = pose._replace(y=pose.y + effects.unit * 0.6)
                effects.remark(self._narrator.wording.term(status), below.centre, 0.6)
                yield 0.5
                self._advance(event)
            case KnockedOut(seat, creature):
                self._land()
                pose, pile = table.pose_of(creature, seat), table.layout.single("discard", table.near(seat))
                worth = min(creature.card.prizes, table.view.sides[1 - seat].prizes)
                said = words("duel.knockout.prizes", count=worth) if worth > 1 else words("duel.knockout")
                yield from self._spectacles.knock_out(creature, pose, pile, said)
                self._advance(event)
                sounds.play("card_place")
                yield 0.15
            case Ended((winner, _)):
                self._land()
                self._advance(event)
                sounds.play("gong")
                if winner is not None and (champion := table.view.sides[winner].active):
                    self._spectacles.crown(champion.piece, table.pose_of(champion.piece, winner))
                yield 0.45
                self._land()
                yield 0.25
            case _:
                self._advance(event)

    def _advance(self, event: Event) -> None:
        self._table.show(advance(self._table.view, event))

    def _animate(self, seconds: float, apply: Callable[[float], object]) -> None:
        if not self.ui.calm:
            self.timeline.tween(seconds, apply)

    def _land(self) -> None:
        self._spectacles.rest()
        self._attacker = None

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
            # A face-up prize is shown while it is still one, since it is hidden once it is in the rival's hand.
            was_face_up = event.source == "prizes" and piece is not None and piece.uid in before
            if piece and was_face_up:
                sounds.play("prize")
                yield from self._spectacles.show_off(piece, 0.55, is_prize=True)
            origin = self._origin(single, piece)
            table.held.pop(piece and piece.uid, None)
            self._advance(single)
            for key in table.tokens.keys() - before:
                table.bring(key, origin)
            if event.why == "prize":
                self.effects.flare(origin.centre, GOLD, 2)
                self.effects.ring(origin.centre, radius=0.8)
            if piece and event.why == "prize" and not was_face_up:
                sounds.play("prize")
                yield from self._spectacles.show_off(piece, 0.55, is_prize=True)
            elif piece and event.to in ("playing", "stadium"):
                sounds.play("trainer")
                yield from self._spectacles.show_off(piece, 0.25 if self._mine(event) else READING_SECONDS)
            elif piece and self._is_heralded(event, piece):
                sounds.play("make")
                yield from self._spectacles.herald(piece, table.pose_of(piece, event.seat))
            else:
                sounds.play({"prize": "prize", "reveal": "card_flip"}.get(event.why, "card_draw"))
                yield DEAL_SECONDS
        last = event.cards[-1] if event.to in ("active", "bench") and event.why != "reveal" else None
        if last and not self._is_heralded(event, last):
            yield GLIDE_SECONDS / 2
            sounds.play("card_place")
            self._spectacles.set_down(table.pose_of(last, event.seat), colour_of(last.card.element))
        if event.why != "deal":
            yield GLIDE_SECONDS / 2

    def _mine(self, event: Moved) -> bool:
        return self._table.near(event.seat) and not self._narrator.watched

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
            if piece and piece.card.kind == "energy" and event.to == "attached":
                self._spectacles.send_energy(piece.card, origin, goal, seconds)
            else:
                self.effects.fly(piece and piece.card, origin, end, seconds)
            yield seconds
            if piece and event.creature and event.to == "stack":
                sounds.play("evolve")
                yield from self._spectacles.evolve(event.creature, piece.card, goal, partial(self._advance, single))
                continue
            self._advance(single)
            if piece and event.creature and event.to == "attached":
                sounds.play("energy")
                yield from self._spectacles.attach(event.creature, piece.card, goal)

    def _show_hand(self, pieces: Sequence[Piece]) -> Script:
        layout = self._table.layout
        shift = layout.single("showcase").centre - layout.area("hand").center
        self.ui.sounds.play("card_flip")
        for piece, (pose, *_) in zip(pieces, self._table.hand.places(len(pieces)), strict=True):
            self.effects.display(piece.card, CardPose(pose.x + shift.x, pose.y + shift.y, pose.width), 1.4)
        yield 1.5

    # Blows

    def _hurt(self, event: Damaged) -> Script:
        table, spectacles, attacker = self._table, self._spectacles, self._attacker
        target = table.pose_of(event.creature, event.seat)
        element = attacker.card.element if attacker and event.why == "attack" else ""
        start = table.pose_of(attacker, 1 - event.seat) if element else target
        blow = Blow(self.effects, start.centre, target.centre, event.weak or event.amount >= HEAVY_DAMAGE)
        if attacker and element and not self.ui.calm:
            yield from spectacles.cross(attacker, event.creature, blow)
        elif event.why not in ("attack", "effect"):
            spectacles.afflict(event.creature, event.why, target, 0.3)
            yield 0.3
        self._advance(event)
        self.ui.sounds.play(f"hit_{element or 'plain'}")
        attacks.land(blow, element if event.amount else "")
        spectacles.reel(event.creature, blow, event.amount)
        remark = "weak" if event.weak else "resisted" if event.resisted else "blocked" if event.blocked else ""
        digits = f"-{event.amount}" if event.amount else "0"
        self.effects.number(digits, "alarm", target.centre, self._narrator.remark(remark), large=blow.heavy)
        yield 0.4
        self.effects.shade(0)
        yield 0.18
