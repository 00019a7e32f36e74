"""Acts out the events of an action. Nothing here can change a fight."""

from collections.abc import Sequence

from pygame import Vector2

from game.run.content import Content
from game.run.events import RIVAL, Blow, Changed, Event, Hurt, Note, Played
from game.run.fight import Fight
from game.run.wording import Wording
from game.screens.board import art, lights, sprays
from game.screens.board.choreography import Choreography
from game.screens.mantimon.duel import attacks
from game.screens.run.cast import charm_picture
from game.screens.run.fight import occasions, outlook
from game.screens.run.fight.actors import LUNGE_OUT, LUNGE_SECONDS
from game.screens.run.fight.arena import Arena
from game.screens.run.fight.feeding import Feeding
from game.screens.run.fight.pace import Pace
from game.screens.run.fight.tally import HOT_PERCENT
from game.ui.motion import Script

FORECAST_DELAY = 0.05  # so that it is not worked out in the frame that plays and saves the action
BEAT = 0.12  # after a small thing
WIND_UP_SECONDS, RIVAL_WIND_UP_SECONDS, DART_SECONDS = 0.16, 0.4, 0.14
STEP_SECONDS, STEP_HURRY, QUICKEST_STEP = 0.26, 0.88, 0.12
FAMILIAR_SHARE = 0.45  # of those times, for a sum that this fight has seen before
HITS_SECONDS = 0.7  # the most that all the hits of an attack take
SWING = -0.7  # away from the screen's edge
HEAVY_SHARE = 0.2  # of the HP of whoever is hit
TALLY_NOTES = (0, 2, 4, 7, 9, 12, 14, 16, 19)  # semitones up the music's scale
STEP_PICTURES = {"might": "run/status_might", "exposed": "run/status_exposed", "own": "run/intent_blow"}
# The picture and the sound of each note that is only a number
GAINS = {
    "heal": ("run/heart", "heal"),
    "revive": ("run/heart", "evolve"),
    "shield": ("run/status_shield", "shield"),
    "burn": ("run/status_burn", "hit_fire"),
    "expose": ("run/status_exposed", "condition"),
    "delay": ("run/status_delay", "rewind"),
    "might": ("run/status_might", "energy"),
    "grow": ("run/offer_train", "train"),
    "coins": ("run/coin", "coin_land"),
    "fury": ("run/status_fury", "danger"),
    "venom": ("run/status_venom", "condition"),
    "sleep": ("run/status_asleep", "condition"),
    "drain": ("run/intent_drain", "steam"),
}
Shown = Played | Changed | Hurt | Note


class Show:
    def __init__(
        self, arena: Arena, choreography: Choreography, feeding: Feeding, fight: Fight, content: Content
    ) -> None:
        self._arena, self._choreography, self._feeding, self._fight = arena, choreography, feeding, fight
        self._captions, self._sounds, self._view = arena.captions, arena.ui.sounds, choreography.view
        self._content = content
        self._charm = ""  # that is acting
        self._has_lunged = False
        self._ahead: list[Shown] = []
        self._tallied: set[tuple[str, ...]] = set()
        self.pace = Pace()

    @property
    def _wording(self) -> Wording:
        return Wording(self._arena.ui.words, self._content)

    def foresee(self) -> None:
        """Shows what the fight, as the rules have it now, would do next."""
        self._foresee_blows()
        self._foresee_move()

    def _foresee_blows(self) -> None:
        self._arena.team.blows = outlook.blows_of(self._fight)

    def _foresee_move(self) -> None:
        self._arena.foresee(outlook.intent_of(self._fight) if self._fight.status == "playing" else None)

    def play(self, events: Sequence[Event]) -> Script:
        self._ahead, self._charm = [event for event in events if isinstance(event, Shown)], ""
        self._choreography.timeline.after(FORECAST_DELAY, self._foresee_blows)
        while self._ahead:
            match event := self._ahead.pop(0):
                case Played() | Changed() | Hurt() if not self._arena.meters.rival_hp:
                    continue  # it is beaten already
                case Played():
                    yield from self._played(event)
                case Changed():
                    yield from self._changed(event)
                case Hurt():
                    yield from self._hurt(event)
                case Note():
                    yield from self._note(event)
            if not (isinstance(event, Note) and event.kind == "attack"):  # whose hits have been shown with it
                self._arena.show(event.meters)
        self._foresee_move()

    def _is_move_settled(self) -> bool:
        """The move that the rival shows now is the one that it will show when all this is over."""
        return not any(isinstance(event, Note) and event.kind in ("next", "won", "lost") for event in self._ahead)

    def _played(self, event: Played) -> Script:
        self._feeding.expect(event)
        passes = [step._replace(points=0) for step in event.turn.passes]  # their damage shows on the rival
        yield from self._choreography.play(event.turn._replace(passes=passes))
        yield self._feeding.seconds_left

    def _changed(self, event: Changed) -> Script:
        in_cells = self._view.geometry.in_cells
        if event.by == RIVAL:
            self._sounds.play("shuffle" if event.carried else "lunge")
            start = in_cells(*self._source(RIVAL))
            picture = art.PICTURES[event.piece] if event.piece else ""
            yield from self._choreography.acts.meddle(start, event.carried, event.replaced, event.spreads, picture)
        else:
            front = event.meters.front
            colour = lights.GOLD if self._charm else art.COLOURS[self._arena.team.dishes[front]]
            yield from self._choreography.bestow(in_cells(*self._source(front)), event.replaced, colour)

    def _source(self, otherwise: int) -> Vector2:
        return self._arena.charms.spot(self._charm) or self._arena.actor(otherwise).middle

    def _dart_from_charm(self, end: Vector2) -> Script:
        if (start := self._arena.charms.spot(self._charm)) and not self._arena.ui.calm:
            in_cells = self._view.geometry.in_cells
            self._view.overlay.beam(in_cells(*start), in_cells(*end), 2 * DART_SECONDS, lights.GOLD)
            yield DART_SECONDS

    # Harm

    def _hurt(self, event: Hurt) -> Script:
        actor, captions = self._arena.actor(event.who), self._captions
        if event.cause == "blow":
            yield from self._rivals_blow(event)
            return
        if event.cause == "charm":
            yield from self._dart_from_charm(actor.middle)
        picture = {"burn": "run/status_burn", "venom": "run/status_venom"}.get(event.cause, "")
        if event.cause == "burn":
            captions.burst(attacks.FLAMES, actor.middle, 6)
        else:
            captions.flare(actor.middle, lights.VIOLET if event.cause == "venom" else lights.GOLD, 1.8)
        self._sounds.play({"burn": "hit_fire", "venom": "condition"}.get(event.cause, "hit_plain"))
        actor.flinch(0.45)
        at = captions.scattered(actor.middle) if event.who == RIVAL else actor.middle
        captions.small_number(f"-{event.amount}", "gold" if event.who == RIVAL else "alarm", at, picture)
        self._arena.show(event.meters)
        yield BEAT

    def _rivals_blow(self, event: Hurt) -> Script:
        arena, captions, target = self._arena, self._captions, self._arena.actor(event.who)
        rival, lost, element = arena.rival.actor, event.amount - event.shielded, self._fight.rival.element
        is_first, self._has_lunged = not self._has_lunged, True
        if is_first:
            self._sounds.play("lunge")
            rival.lunge(target.middle, 0.62)
            yield LUNGE_SECONDS * LUNGE_OUT
        is_heavy = lost > arena.team.max_hp[event.who] * HEAVY_SHARE * 1.5
        if event.shielded:
            self._sounds.play("block")
            captions.ring(target.middle, lights.BLUE)
            above = target.middle - (0, captions.unit * 0.55 * bool(lost))
            captions.small_number(str(event.shielded), "title", above, "run/status_shield")
        if lost:
            self._sounds.play(f"hit_{element}")
            attacks.land(attacks.Blow(captions, rival.middle, target.middle, is_heavy), element if is_first else "")
            target.flinch(1)
            remark = arena.ui.words("fight.weak") if event.is_weak and is_first else ""
            at = target.middle if is_first else captions.scattered(target.middle).lerp(target.middle, 0.5)
            captions.number(f"-{lost}", "alarm", at + Vector2(0, captions.unit * 0.4), remark)
        arena.show(event.meters)
        is_last = not any(isinstance(each, Hurt) and each.cause == "blow" for each in self._ahead)
        yield 0.26 if is_last else 0.11

    def _attack(self, note: Note) -> Script:
        arena, captions, place = self._arena, self._captions, note.who
        actor, rival, element = arena.actor(place), arena.rival.actor, self._fight.party.team[place].creature.element
        hits = [event for event in self._ahead if isinstance(event, Hurt) and event.blow]
        self.pace.be_brisk()
        arena.team.resting.add(place)
        arena.show(note.meters)
        arena.team.harm = None
        actor.crouch()
        self._sounds.play("energy")
        captions.remark(self._wording.text(note.name), Vector2(arena.team.bowl(place).midbottom), 0.8)
        attacks.charge(captions, element, actor.middle, WIND_UP_SECONDS * 2)
        yield WIND_UP_SECONDS
        if not hits or not hits[0].blow:
            return
        yield from self._add_up(hits[0].blow, len(hits), element)
        total = sum(hit.amount for hit in hits)
        is_heavy = total > self._fight.max_hp * HEAVY_SHARE or hits[0].blow.percent >= HOT_PERCENT
        flight = attacks.Blow(captions, actor.middle, rival.middle, is_heavy, SWING)
        self._sounds.play("lunge")
        actor.lunge(rival.middle, 0.3)
        attacks.ATTACKS[element].cross(flight)
        yield BEAT if arena.ui.calm else attacks.CROSSING_SECONDS
        yield from self._land(hits, flight, element)

    def _add_up(self, blow: Blow, hits: int, element: str) -> Script:
        if len(blow.steps) < 2:
            return
        tally, charms = self._arena.tally, self._arena.charms
        sources = tuple(step.source for step in blow.steps)
        share = FAMILIAR_SHARE if sources in self._tallied else 1
        self._tallied.add(sources)
        tally.open(blow.steps[0], hits)
        yield BEAT * share
        for number, step in enumerate(blow.steps[1:]):
            pictures = STEP_PICTURES | {"weak": f"mantimon/element_{element}"}
            is_charm = step.source in self._content.charms
            tally.add(step, charm_picture(step.source) if is_charm else pictures.get(step.source, "duel/ability"))
            charms.flash(step.source)
            multiplies, semitones = (
                step.percent != blow.steps[number].percent,
                TALLY_NOTES[min(number, len(TALLY_NOTES) - 1)],
            )
            self._sounds.play("multiply" if multiplies else "tally", 2 ** (semitones / 12))
            if multiplies and number:
                self._captions.shake(0.012 * min(number, 6))
            yield max(QUICKEST_STEP, STEP_SECONDS * STEP_HURRY**number) * share
        tally.close(attacks.CROSSING_SECONDS)

    def _land(self, hits: Sequence[Hurt], flight: attacks.Blow, element: str) -> Script:
        arena, captions, rival = self._arena, self._captions, self._arena.rival.actor
        for number, hit in enumerate(hits[:-1]):
            at = captions.scattered(rival.middle)
            self._sounds.play("hit_plain", 2 ** (TALLY_NOTES[min(number, 5)] / 12))
            attacks.land(flight._replace(end=at, heavy=False), "")
            captions.small_number(f"-{hit.amount}", "gold", at)
            rival.flinch(0.6)
            arena.show(hit.meters)
            yield min(BEAT, HITS_SECONDS / len(hits))
        self._sounds.play(f"hit_{element}")
        self._sounds.play("block" if any(hit.shielded for hit in hits) else "boss_hit")
        attacks.land(flight, element)
        rival.flinch(1)
        remark = arena.ui.words("fight.weak") if hits[0].is_weak else ""
        captions.number(f"-{sum(hit.amount for hit in hits)}", "gold", rival.middle, remark, large=flight.heavy)
        arena.show(hits[-1].meters)
        self._ahead = [event for event in self._ahead if not (isinstance(event, Hurt) and event.blow)]
        yield BEAT * (2 if flight.heavy else 1)

    # All else

    def _note(self, note: Note) -> Script:
        arena, captions, rival = self._arena, self._captions, self._arena.rival.actor
        if note.kind in ("attack", "move", "wait", "next", "stopped", "phase", "won", "lost"):
            self._charm = ""
        if note.kind in ("move", "stopped", "phase", "won", "lost"):
            self.pace.slow_down()
        match note.kind:
            case "attack":
                yield from self._attack(note)
            case "move":
                self._has_lunged = False
                rival.crouch()
                self._sounds.play("boss_move")
                captions.remark(self._wording.text(note.name), Vector2(rival.feet) - (0, captions.unit * 0.3))
                captions.gather(rival.middle, attacks.colour_of(self._fight.rival.element), 2, RIVAL_WIND_UP_SECONDS)
                yield RIVAL_WIND_UP_SECONDS
                arena.team.harm = None
            case "power":
                yield from self._power(note)
            case "wait":
                if note.amount == 1:
                    self._sounds.play("danger")
            case "next":
                arena.foresee(outlook.intent_of(self._fight) if self._is_move_settled() else None)
            case "faint":
                self._sounds.play("knockout")
                captions.burst(attacks.DUST, arena.actor(note.who).feet, 3)
                yield BEAT * 3
            case "stopped":
                yield from occasions.stopped(arena)
            case "phase":
                yield from occasions.new_phase(arena, note.meters, self._wording.text(note.name))
            case "won":
                yield from occasions.victory(arena, self._fight.rival.rank)
            case "lost":
                yield from occasions.defeat(arena)
            case _:
                yield from self._gain(note)

    def _power(self, note: Note) -> Script:
        arena, self._charm = self._arena, note.id
        self._sounds.play("tally", 2)
        if note.id in self._content.charms:
            arena.charms.flash(note.id)
        else:
            self._captions.symbol("duel/ability", arena.rival.actor.middle)
            arena.rival.actor.hop()
            yield BEAT * 2

    def _gain(self, note: Note) -> Script:
        arena, captions, kind = self._arena, self._captions, note.kind
        at = arena.actor(note.who).middle
        if kind == "unshield":
            self._sounds.play("block")
            captions.burst(attacks.FILINGS, at, 5)
        elif kind == "shift":
            self._sounds.play("condition")
            captions.symbol(f"mantimon/element_{note.meters.weakness}", at)
            yield BEAT * 2
        elif note.amount:
            yield from self._dart_from_charm(at)
            picture, sound = GAINS.get(kind) or (art.PICTURES[arena.team.dishes[note.who]], "munch")
            amount = -note.amount if kind == "drain" else note.amount
            is_bad = (
                amount < 0 or kind in ("fury", "venom", "sleep") or (note.who == RIVAL and kind in ("heal", "shield"))
            )
            self._sounds.play(sound)
            at = captions.scattered(at).lerp(at, 0.4)
            captions.small_number(f"{amount:+}{'%' * (kind == 'fury')}", "alarm" if is_bad else "jade", at, picture)
            if kind == "coins":
                captions.burst(sprays.COINS, at, 5)
            arena.actor(note.who).gulp()
            arena.show(note.meters)
            yield BEAT * (2 if is_bad else 0.6)
