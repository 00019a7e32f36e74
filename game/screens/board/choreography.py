"""Acts out a turn that the rules have already decided. Nothing here can change a game."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.match3.events import Blast, Hit, Made, Pass, Spawn, Spread, Turn
from game.match3.obstacle_base import Blocker
from game.match3.obstacles import BY_ID, OBSTACLES
from game.match3.pieces import DISHES, Cell, Move, Tile
from game.screens.board import art, pairs, sprays
from game.screens.board.blasts import Blasts, Course
from game.screens.board.falling import drop_tiles
from game.screens.board.geometry import middle
from game.screens.board.looks import LOOKS
from game.screens.board.view import BoardView, Sprite
from game.ui.motion import Script, Timeline, ease_both, ease_in, hump, mix, overshoot

SWAP_SECONDS = 0.14
CLEAR_SECONDS = 0.16
FALL_AFTER = 0.12  # the last clear; tiles start to drop while it ends
FUSE_SECONDS = 0.07
NOTICE_SECONDS = 0.7
SHUFFLE_SECONDS = 0.6
CASCADE_NOTES = (0, 2, 4, 7, 9, 12, 14, 16)  # semitones up the music's scale
PRAISES = ((45, "praise.4"), (30, "praise.3"), (20, "praise.2"), (12, "praise.1"))  # by tiles cleared in a turn


class Audience:
    """Whoever shows more of a game than its board. It hears of each thing at the moment that it is seen."""

    def scored(self, points: int) -> None: ...

    def collected(self, goal: art.GoalKey, cell: Cell) -> None: ...

    def cried(self, text_key: str) -> None: ...

    def out_of_swaps(self, showing: bool) -> None: ...


class Choreography:
    def __init__(self, view: BoardView, audience: Audience, *, pairs_merge: bool) -> None:
        self.view = view
        self.timeline = Timeline()
        self._audience = audience
        self._pairs_merge = pairs_merge
        self._sounds = view.ui.sounds
        self._particles = view.particles
        self._blasts = Blasts(view, self.timeline)

    def update(self, seconds: float) -> None:
        self.view.update(seconds)
        self.timeline.advance(seconds)
        if self.view.ui.calm:
            self.view.shake = 0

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
        if turn.move and turn.move.first != turn.move.second:
            yield from self._swap(turn.move)
        cleared = 0
        for number, step in enumerate(turn.passes):
            self._audience.scored(step.points)
            yield self._clear(step, number) + FALL_AFTER
            cleared += len(step.cleared)
            if step is turn.passes[-1] and (praise := next((key for least, key in PRAISES if cleared >= least), "")):
                self._sounds.play("praise")
                self._audience.cried(praise)
            yield drop_tiles(self.view, self.timeline, step)
        for spread in turn.spreads:
            yield from self._spread(spread)
        if turn.shuffle:
            yield from self._shuffle(turn.shuffle)

    def _swap(self, move: Move) -> Script:
        tiles, (first, second) = self.view.tiles, move
        self._sounds.play("swap")
        mover, other = tiles.pop(first), tiles.pop(second)
        tiles[first], tiles[second] = other, mover
        self.timeline.tween(SWAP_SECONDS, lambda share: _move(other, second, first, ease_both(share)))
        self.timeline.tween(SWAP_SECONDS, lambda share: _move(mover, first, second, ease_both(share)))
        yield SWAP_SECONDS
        if wind_up := pairs.wind_up_for(self.view.kind_at(first), self.view.kind_at(second)):
            self._sounds.play("pair")
            self._audience.cried(f"pair.{wind_up.name}")
            if not self.view.ui.calm:
                pairs.perform(self.view, self.timeline, wind_up, move, merge=self._pairs_merge)
                yield wind_up.seconds

    def _clear(self, step: Pass, number: int) -> float:
        """Schedules all that a pass does before its fall, and returns when the last of it happens."""
        after = self.timeline.after
        times, hit_times = self._set_off(step.blasts, step.hits)
        if step.matched:
            self._sounds.play("match", 2 ** (CASCADE_NOTES[min(number, len(CASCADE_NOTES) - 1)] / 12))
        gathering = {cell: made.cell for made in step.made for cell in made.pattern}
        for cell in step.cleared:
            after(times.get(cell, 0), partial(self._vanish, cell, gathering.get(cell), cell in step.delivered))
        for made in step.made:
            after(FALL_AFTER * 0.9, partial(self._make, made))
        for hit, time in zip(step.hits, hit_times, strict=True):
            after(time, partial(self._hit, hit))
        return max([CLEAR_SECONDS * 0.6 * bool(step.made), *times.values(), *hit_times])

    def _set_off(self, blasts: Sequence[Blast], hits: Sequence[Hit]) -> tuple[dict[Cell, float], list[float]]:
        """Returns when each cell is reached, and when each hit lands."""
        times: dict[Cell, float] = {}
        starts: list[float] = []
        courses: list[Course] = []
        for index, blast in enumerate(blasts):
            start = 0.0
            if blast.cause is not None:
                cause = blasts[blast.cause]
                start = starts[blast.cause] + courses[blast.cause].length
                if cause.converted:
                    start += 0.15 + (index - blast.cause) * min(0.09, 0.9 / len(cause.converted))
                elif times.get(blast.origin):
                    start = times[blast.origin] + FUSE_SECONDS
            course = self._blasts.plan(blast, 0 if index else self._cargo(blasts))
            starts.append(start)
            courses.append(course)
            self.timeline.after(start, course.perform)
            times.update({cell: start + course.reaches(cell) for cell in blast.cells})
            for cell, kind in blast.converted:
                self.timeline.after(start + course.reaches(cell), partial(self._convert, cell, kind))
        return times, [
            0 if hit.blast is None else starts[hit.blast] + courses[hit.blast].reaches(hit.cell) for hit in hits
        ]

    def _cargo(self, blasts: Sequence[Blast]) -> int:
        """The special that goes off where the first blast lands, without having stood there."""
        if len(blasts) > 1 and blasts[1].origin == blasts[0].target:
            return blasts[1].special if blasts[1].special != self.view.kind_at(blasts[1].origin) else 0
        return 0

    def _vanish(self, cell: Cell, gather_at: Cell | None, delivered: bool) -> None:
        kind = self.view.kind_at(cell)
        sprite = self.view.tiles.pop(cell)
        if kind in DISHES:
            self._audience.collected(("collect", kind), cell)
            self._particles.burst(art.CRUMBS[kind], *middle(cell), 1 if gather_at else 4)
        elif delivered:
            cargo = BY_ID[kind].type
            self._audience.collected((cargo, 0), cell)
            self._sounds.play(LOOKS[cargo].sound)
            self._particles.burst(LOOKS[cargo].debris, *middle(cell), 6)
        if sprite.picture != art.PICTURES.get(kind) or kind not in DISHES:
            return  # a special turns into its blast, and cargo flies to its counter
        if gather_at:
            self._leave(sprite, lambda share: _move(sprite, cell, gather_at, ease_in(share)), FALL_AFTER)
        else:
            self._particles.flipbook(art.POP, *middle(cell), art.POP_SIZE, 0.22)
            self._leave(sprite, partial(_shrink, sprite), CLEAR_SECONDS)

    def _leave(self, sprite: Sprite, apply: Callable[[float], None], seconds: float) -> None:
        sprite.squashed = False
        self.view.leaving.append(sprite)
        self.view.flourishes.tween(seconds, apply, lambda: self.view.leaving.remove(sprite))

    def _make(self, made: Made) -> None:
        self._sounds.play("make")
        self._particles.ring(*middle(made.cell), 0.95, 0.3, art.GOLD)
        self._particles.burst(sprays.SPARKS, *middle(made.cell), 5)
        self._grow(self.view.add(made.cell, made.tile))

    def _convert(self, cell: Cell, kind: int) -> None:
        self.view.tiles[cell].picture = art.PICTURES[kind]
        self._grow(self.view.tiles[cell])

    def _grow(self, sprite: Sprite) -> None:
        self.view.flourishes.tween(0.24, lambda share: setattr(sprite, "scale", mix(0.4, 1, overshoot(share, 4))))

    def _hit(self, hit: Hit) -> None:
        look = LOOKS[hit.type]
        self._sounds.play(look.sound)
        self._particles.burst(look.debris, *middle(hit.cell), 4 if hit.hits_left else 6)
        if not hit.hits_left:
            self._audience.collected((hit.type, 0), hit.cell)
        if not isinstance(OBSTACLES[hit.type], Blocker):
            self.view.leaves[hit.cell] = hit.hits_left
            if not hit.hits_left:
                del self.view.leaves[hit.cell]
        elif hit.hits_left:
            self.view.obstacles[hit.cell].picture = look.picture(hit.hits_left)
            self._grow(self.view.obstacles[hit.cell])
        else:
            sprite = self.view.obstacles.pop(hit.cell)
            self._particles.burst(sprays.SMOKE, *middle(hit.cell), 3)
            self._leave(sprite, partial(_shrink, sprite), CLEAR_SECONDS)

    def _place(self, placed: Spawn) -> Script:
        self._sounds.play("booster")
        self._particles.ring(*middle(placed.cell), 1.2, 0.35, art.GOLD)
        self._particles.burst(sprays.SPARKS, *middle(placed.cell), 6)
        self._grow(self.view.add(*placed))
        yield CLEAR_SECONDS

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
        yield SHUFFLE_SECONDS / 2
        self._audience.out_of_swaps(False)
        yield SHUFFLE_SECONDS / 2 + 0.001


def _move(sprite: Sprite, start: Cell, end: Cell, share: float) -> None:
    sprite.x, sprite.y = mix(start[1], end[1], share) + 0.5, mix(start[0], end[0], share) + 0.5


def _shrink(sprite: Sprite, share: float) -> None:
    """A breath in, then away."""
    sprite.scale = 1 + 0.5 * share if share < 0.3 else 1.15 * (1 - share) / 0.7
