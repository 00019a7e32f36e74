"""Acts out a turn that the rules have already decided. Nothing here can change a game."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.match3.events import Blast, Hit, Made, Pass, Spawn, Spread, Turn
from game.match3.obstacle_base import Blocker
from game.match3.obstacles import BY_ID, OBSTACLES
from game.match3.pieces import DISHES, Cell, Move, Tile
from game.screens.board import art, blasts, lights, pairs, sprays
from game.screens.board.course import Course, Theme
from game.screens.board.effects import Effects
from game.screens.board.falling import drop_tiles
from game.screens.board.geometry import middle
from game.screens.board.looks import LOOKS
from game.screens.board.sprite import Sprite
from game.screens.board.view import BoardView
from game.ui.motion import Script, Timeline, ease_both, ease_in, hump, mix, overshoot

SWAP_SECONDS = 0.14
CLEAR_SECONDS = 0.16
FALL_AFTER = 0.12  # the last clear; tiles start to drop while it ends
RAISED_SECONDS = 0.6  # a new special stays over whatever flies from its cell
NOTICE_SECONDS = 0.7
SHUFFLE_SECONDS = 0.6
CASCADE_NOTES = (0, 2, 4, 7, 9, 12, 14, 16)  # semitones up the music's scale
PRAISE_AT = 0.7  # of the fall, when the blast has been seen
PRAISES = (  # by tiles cleared in a turn
    (45, "praise.4", lights.RED),
    (30, "praise.3", lights.VIOLET),
    (20, "praise.2", lights.BLUE),
    (12, "praise.1", lights.GREEN),
)


class Audience:
    """Whoever shows more of a game than its board. It hears of each thing at the moment that it is seen."""

    def scored(self, points: int) -> None: ...

    def collected(self, goal: art.GoalKey, cell: Cell) -> None: ...

    def cried(self, text_key: str, colour: str, clear_of: Cell | None = None) -> None: ...

    def out_of_swaps(self, showing: bool) -> None: ...


class Choreography:
    def __init__(self, view: BoardView, audience: Audience, *, pairs_merge: bool) -> None:
        self.view = view
        self.timeline = Timeline()
        self._audience = audience
        self._pairs_merge = pairs_merge
        self._sounds = view.ui.sounds
        self._particles = view.particles
        self._effects = Effects(view)

    def update(self, seconds: float) -> None:
        self.view.update(seconds)
        self.timeline.advance(seconds)

    def refuse(self, move: Move) -> Script:
        """Two tiles try the swap and go back. If there is no second tile, the first bumps against its side."""
        self._sounds.play("refuse")
        reach = 0.8 if move.second in self.view.tiles else 0.16
        for start, end in (move, move[::-1]):
            if start in self.view.tiles:
                self.timeline.tween(2 * SWAP_SECONDS, partial(self._lean, self.view.tiles[start], start, end, reach))
        yield 2 * SWAP_SECONDS

    def _lean(self, sprite: Sprite, start: Cell, end: Cell, reach: float, share: float) -> None:
        _move(sprite, start, end, reach * hump(share) if share < 1 else 0)

    def play(self, turn: Turn) -> Script:
        if turn.placed:
            yield from self._place(turn.placed)
        theme = None
        if turn.move and turn.move.first != turn.move.second:
            yield from self._swap(turn.move)
            if wind_up := pairs.wind_up_for(*map(self.view.kind_at, turn.move)):
                yield from self._wind_up(wind_up, turn.move)
                theme = wind_up.theme
        cleared, praised = 0, None
        for number, step in enumerate(turn.passes):
            self._audience.scored(step.points)
            yield self._clear(step, number, None if number else theme) + FALL_AFTER
            cleared += len(step.cleared)
            fall = drop_tiles(self.view, self.timeline, step)
            if (praise := next((each[1:] for each in PRAISES if cleared >= each[0]), None)) and praise != praised:
                praised = praise
                self.timeline.after(fall * PRAISE_AT, partial(self._praise, *praise))
            yield fall
        for spread in turn.spreads:
            yield from self._spread(spread)
        if turn.shuffle:
            yield from self._shuffle(turn.shuffle)

    def _praise(self, text_key: str, colour: str) -> None:
        self._sounds.play("praise")
        self._audience.cried(text_key, colour)

    def _swap(self, move: Move) -> Script:
        tiles, (first, second) = self.view.tiles, move
        self._sounds.play("swap")
        mover, other = tiles.pop(first), tiles.pop(second)
        tiles[first], tiles[second] = other, mover
        self.timeline.tween(SWAP_SECONDS, lambda share: _move(other, second, first, ease_both(share)))
        self.timeline.tween(SWAP_SECONDS, lambda share: _move(mover, first, second, ease_both(share)))
        yield SWAP_SECONDS

    def _wind_up(self, wind_up: pairs.WindUp, move: Move) -> Script:
        self._sounds.play("pair")
        self._audience.cried(f"pair.{wind_up.name}", wind_up.theme.colour, move.second)
        if not self.view.ui.calm:
            pairs.perform(self._effects, self.timeline, wind_up, move, merge=self._pairs_merge)
            yield wind_up.seconds

    def _clear(self, step: Pass, number: int, theme: Theme | None) -> float:
        """Schedules all that a pass does before its fall, and returns when the last of it happens."""
        after = self.timeline.after
        times, hit_times = self._set_off(step.blasts, step.hits, theme)
        if step.matched:
            self._sounds.play("match", 2 ** (CASCADE_NOTES[min(number, len(CASCADE_NOTES) - 1)] / 12))
        if step.matched and number:
            self._effects.cascade(middle(step.matched[len(step.matched) // 2]), number, step.points)
        gathering = {cell: made.cell for made in step.made for cell in made.pattern}
        for cell in step.cleared:
            after(times.get(cell, 0), partial(self._vanish, cell, gathering.get(cell), number, cell in step.delivered))
        for made in step.made:
            self._effects.gather(middle(made.cell), art.SPECIAL_COLOURS[made.tile.kind])
            after(FALL_AFTER * 0.9, partial(self._make, made))
        for hit, time in zip(step.hits, hit_times, strict=True):
            after(time, partial(self._hit, hit))
        return max([CLEAR_SECONDS * 0.6 * bool(step.made), *times.values(), *hit_times])

    def _set_off(
        self, chain: Sequence[Blast], hits: Sequence[Hit], theme: Theme | None
    ) -> tuple[dict[Cell, float], list[float]]:
        """Returns when each cell is reached, and when each hit lands."""
        times: dict[Cell, float] = {}
        starts: list[float] = []
        courses: list[Course] = []
        for index, blast in enumerate(chain):
            start, swells = 0.0, not theme
            if blast.cause is not None:
                cause = chain[blast.cause]
                start = starts[blast.cause] + courses[blast.cause].length
                swells = blast.origin in self.view.tiles and blast.origin != cause.target
                if cause.converted:
                    start += 0.15 + (index - blast.cause) * min(0.09, 0.9 / len(cause.converted))
                elif times.get(blast.origin):
                    start = times[blast.origin]
            course = blasts.plan(self._effects, blast, theme, 0 if index else self._cargo(chain), swells=swells)
            starts.append(start)
            courses.append(course)
            self.timeline.after(start, course.perform)
            times.update({cell: start + course.reaches(cell) for cell in blast.cells})
            for cell, kind in blast.converted:
                self.timeline.after(start + course.reaches(cell), partial(self._convert, cell, kind))
        return times, [
            0 if hit.blast is None else starts[hit.blast] + courses[hit.blast].reaches(hit.cell) for hit in hits
        ]

    def _cargo(self, chain: Sequence[Blast]) -> int:
        """The special that goes off where the first blast lands, without having stood there."""
        if len(chain) > 1 and chain[1].origin == chain[0].target:
            return chain[1].special if chain[1].special != self.view.kind_at(chain[1].origin) else 0
        return 0

    def _vanish(self, cell: Cell, gather_at: Cell | None, cascade: int, delivered: bool) -> None:
        kind = self.view.kind_at(cell)
        sprite = self.view.tiles.pop(cell)
        if delivered:
            cargo = BY_ID[kind].type
            self._audience.collected((cargo, 0), cell)
            self._sounds.play(LOOKS[cargo].sound)
            self._particles.burst(LOOKS[cargo].debris, *middle(cell), 6)
            self._effects.firework(middle(cell), LOOKS[cargo].colour, 0.7)
        if kind not in DISHES:
            return  # a special turns into its blast, and cargo flies to its counter
        self._audience.collected(("collect", kind), cell)
        if gather_at:
            self._particles.burst(art.CRUMBS[kind], *middle(cell), 1)
            self._leave(sprite, partial(self._gather, sprite, cell, gather_at), FALL_AFTER)
        elif sprite.picture in art.SPECIAL_OF:
            self._particles.burst(art.CRUMBS[kind], *middle(cell), 2)
        else:
            self._effects.pop(kind, middle(cell), cascade)
            self._leave(sprite, partial(_shrink, sprite), CLEAR_SECONDS)

    def _gather(self, sprite: Sprite, start: Cell, end: Cell, share: float) -> None:
        _move(sprite, start, end, ease_in(share))
        sprite.glow = share * self._effects.is_rich

    def _leave(self, sprite: Sprite, apply: Callable[[float], None], seconds: float) -> None:
        self.view.leaving.append(sprite)
        self.view.flourishes.tween(seconds, apply, lambda: self.view.leaving.remove(sprite))

    def _make(self, made: Made) -> None:
        self._sounds.play("make")
        self._present(made.cell, made.tile)

    def _place(self, placed: Spawn) -> Script:
        self._sounds.play("booster")
        self._effects.gather(middle(placed.cell), art.SPECIAL_COLOURS[placed.tile.kind])
        self._present(*placed)
        yield CLEAR_SECONDS

    def _present(self, cell: Cell, tile: Tile) -> None:
        sprite = self.view.add(cell, tile)
        self._effects.birth(middle(cell), art.SPECIAL_COLOURS[tile.kind])
        self._grow(sprite, 0.75)
        if not self.view.ui.calm:
            sprite.is_raised = True
            self.view.flourishes.after(RAISED_SECONDS, partial(setattr, sprite, "is_raised", False))

    def _convert(self, cell: Cell, kind: int) -> None:
        self.view.tiles[cell].picture = art.PICTURES[kind]
        self._effects.flare(lights.FLASH, *middle(cell), lights.CREAM, 1.2)
        self._effects.flare(lights.SHOCK, *middle(cell), art.SPECIAL_COLOURS[kind], 0.8)
        self._grow(self.view.tiles[cell], 0.4)

    def _grow(self, sprite: Sprite, past: float = 0) -> None:
        """On the GPU painter it shines, and swells `past` its size by that share."""

        def flourish(share: float) -> None:
            swollen = hump(share**0.5) * (share < 1)
            sprite.scale = min(1, 0.4 + share * 6) + past * swollen
            sprite.angle, sprite.glow = 14 * math.sin(share * math.tau) * (1 - share), 0.8 * (1 - share) ** 2

        if self._effects.is_rich:
            self.view.flourishes.tween(0.42, flourish)
        else:
            self.view.flourishes.tween(0.24, lambda share: setattr(sprite, "scale", mix(0.4, 1, overshoot(share, 4))))

    def _hit(self, hit: Hit) -> None:
        look, at, effects = LOOKS[hit.type], middle(hit.cell), self._effects
        is_blocker = isinstance(OBSTACLES[hit.type], Blocker)
        self._sounds.play(look.sound)
        self._particles.burst(look.debris, *at, 4 if hit.hits_left else 6)
        effects.flare(lights.CRUNCH if is_blocker else lights.PETALS, *at, look.colour, 1 if hit.hits_left else 1.3)
        if not hit.hits_left:
            self._audience.collected((hit.type, 0), hit.cell)
        if not is_blocker:
            self.view.leaves[hit.cell] = hit.hits_left
            if not hit.hits_left:
                del self.view.leaves[hit.cell]
        elif hit.hits_left:
            self.view.obstacles[hit.cell].picture = look.picture(hit.hits_left)
            self._grow(self.view.obstacles[hit.cell], 0.2)
        else:
            sprite = self.view.obstacles.pop(hit.cell)
            self._particles.burst(sprays.SMOKE, *at, 3)
            effects.flare(lights.FLASH, *at, lights.CREAM)
            self.view.ripple(at, 2, 0.14)
            self.view.jolt(0.03)
            self._leave(sprite, partial(_shrink, sprite), CLEAR_SECONDS)

    def _spread(self, spread: Spread) -> Script:
        look = LOOKS[spread.type]
        self._sounds.play(f"{look.sound}_spread")
        swallowed = self.view.tiles.pop(spread.end)
        self._leave(swallowed, partial(_shrink, swallowed), CLEAR_SECONDS)
        sprite = self.view.obstacles[spread.end] = Sprite(look.picture(), spread.start)
        self._grow(sprite)
        self.timeline.tween(0.22, lambda share: _move(sprite, spread.start, spread.end, ease_both(share)))
        yield 0.22

    def _shuffle(self, tiles: Mapping[Cell, Tile]) -> Script:
        self._audience.out_of_swaps(True)
        yield NOTICE_SECONDS
        self._sounds.play("shuffle")
        was_at = {sprite.tile: cell for cell, sprite in self.view.tiles.items()}
        self.view.tiles.clear()
        trips = [(self.view.add(cell, tile), was_at.get(tile), cell) for cell, tile in tiles.items()]
        centre = (self.view.rows - 1) / 2, (self.view.columns - 1) / 2

        def apply(share: float) -> None:
            for sprite, start, end in trips:
                _move(sprite, start or end, end, ease_both(share))
                if start != end and share < 1:
                    sprite.x = mix(sprite.x, centre[1] + 0.5, hump(share) * 0.45)
                    sprite.y = mix(sprite.y, centre[0] + 0.5, hump(share) * 0.45)
                sprite.scale = 1 if start else share

        self.timeline.tween(SHUFFLE_SECONDS, apply)
        gust = lights.SWIRL._replace(seconds=SHUFFLE_SECONDS)
        self._effects.flare(
            gust, self.view.columns / 2, self.view.rows / 2, lights.BLUE, self.view.columns / gust.width
        )
        yield SHUFFLE_SECONDS / 2
        self._audience.out_of_swaps(False)
        yield SHUFFLE_SECONDS / 2 + 0.001


def _move(sprite: Sprite, start: Cell, end: Cell, share: float) -> None:
    sprite.x, sprite.y = mix(start[1], end[1], share) + 0.5, mix(start[0], end[0], share) + 0.5


def _shrink(sprite: Sprite, share: float) -> None:
    """A breath in, then away."""
    sprite.squash = 0
    sprite.scale = 1 + 0.5 * share if share < 0.3 else 1.15 * (1 - share) / 0.7
