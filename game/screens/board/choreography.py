"""Acts out a turn that the rules have already decided. Nothing here can change a game."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.match3.events import Blast, Hit, Made, Pass, Spawn, Turn
from game.match3.obstacles import BY_ID
from game.match3.pieces import DISHES, Cell, Move, Tile
from game.screens.board import art, blasts, lights, pairs, tool_shows
from game.screens.board.acts import Acts
from game.screens.board.audience import Audience
from game.screens.board.course import Course, Theme
from game.screens.board.effects import Effects
from game.screens.board.falling import drop_tiles
from game.screens.board.geometry import middle
from game.screens.board.hits import Hits
from game.screens.board.looks import LOOKS
from game.screens.board.sprite import Sprite
from game.screens.board.view import CLEAR_SECONDS, BoardView
from game.ui.motion import Script, Timeline, ease_both, ease_in, hump, mix
from game.ui.particles import Point

SWAP_SECONDS = 0.14
FALL_AFTER = 0.12  # the last clear; tiles start to drop while it ends
RAISED_SECONDS = 0.6  # a new special stays over whatever flies from its cell
GIFT_SECONDS, GIFT_GAP = 0.22, 0.06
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


class Choreography:
    def __init__(
        self, view: BoardView, audience: Audience, *, pairs_merge: bool, timeline: Timeline | None = None
    ) -> None:
        self.view = view
        self.timeline = timeline or Timeline()
        self._audience = audience
        self._pairs_merge = pairs_merge
        self._sounds = view.ui.sounds
        self._particles = view.particles
        self._effects = Effects(view)
        self._hits = Hits(self._effects, self.timeline, audience)
        self.acts = Acts(self._effects, self.timeline, audience)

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
        sprite.slide(start, end, reach * hump(share) if share < 1 else 0)

    def play(self, turn: Turn) -> Script:
        """All but its finale."""
        if turn.placed:
            yield from self.place(turn.placed)
        if turn.tool and turn.tool.other:
            tool_shows.pinch(self._effects, turn.tool.cell, turn.tool.other)
            yield from self._swap(Move(turn.tool.cell, turn.tool.other), tool_shows.PINCH_SECONDS)
        theme, boss = None, self.view.boss
        if turn.move and boss:
            boss.wait -= 1
        if turn.move and turn.move.first != turn.move.second:
            self._sounds.play("swap")
            yield from self._swap(turn.move, SWAP_SECONDS)
            if wind_up := pairs.wind_up_for(*map(self.view.kind_at, turn.move)):
                yield from self._wind_up(wind_up, turn.move)
                theme = wind_up.theme
        yield from self.cascade(turn.passes, theme)
        for act in turn.acts:
            yield from self.acts.show(act)
            yield from self.cascade(act.passes)
        for spread in turn.spreads:
            yield from self.acts.creep(spread)
        if turn.shuffle:
            yield from self._shuffle(turn.shuffle)

    def cascade(self, passes: Sequence[Pass], theme: Theme | None = None, *, praises: bool = True) -> Script:
        cleared, praised = 0, None
        for number, step in enumerate(passes):
            self._audience.scored(step.points)
            yield self._clear(step, number, None if number else theme) + FALL_AFTER
            yield from self._hits.walk(step.steps)
            cleared += len(step.cleared) * praises
            fall = drop_tiles(self.view, self.timeline, step)
            if (praise := next((each[1:] for each in PRAISES if cleared >= each[0]), None)) and praise != praised:
                praised = praise
                self.timeline.after(fall * PRAISE_AT, partial(self._praise, *praise))
            yield fall

    def _praise(self, text_key: str, colour: str) -> None:
        self._sounds.play("praise")
        self._audience.cried(text_key, colour)

    def _swap(self, move: Move, seconds: float) -> Script:
        tiles, (first, second) = self.view.tiles, move
        mover, other = tiles.pop(first), tiles.pop(second)
        tiles[first], tiles[second] = other, mover
        self.timeline.tween(seconds, lambda share: other.slide(second, first, ease_both(share)))
        self.timeline.tween(seconds, lambda share: mover.slide(first, second, ease_both(share)))
        yield seconds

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
        latest: dict[Cell, float] = {}  # a cell's hits are shown in the rules' order, whichever blast comes first
        for hit, time in zip(step.hits, hit_times, strict=True):
            latest[hit.cell] = max(time, latest.get(hit.cell, 0))
            after(latest[hit.cell], partial(self._hits.show, hit))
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
            self.view.see_off(sprite, partial(self._gather, sprite, cell, gather_at), FALL_AFTER)
        elif sprite.picture in art.SPECIAL_OF:
            self._particles.burst(art.CRUMBS[kind], *middle(cell), 2)
        else:
            self._effects.pop(kind, middle(cell), cascade)
            self.view.see_off(sprite)

    def _gather(self, sprite: Sprite, start: Cell, end: Cell, share: float) -> None:
        sprite.slide(start, end, ease_in(share))
        sprite.glow = share * self._effects.is_rich

    def _make(self, made: Made) -> None:
        self._sounds.play("make")
        self.present(made.cell, made.tile)

    def place(self, placed: Spawn) -> Script:
        self._sounds.play("booster")
        self._effects.gather(middle(placed.cell), art.SPECIAL_COLOURS[placed.tile.kind])
        self.present(*placed)
        yield CLEAR_SECONDS

    def present(self, cell: Cell, tile: Tile) -> None:
        sprite = self.view.add(cell, tile)
        self._effects.birth(middle(cell), art.SPECIAL_COLOURS[tile.kind])
        self._effects.grow(sprite, 0.75)
        if not self.view.ui.calm:
            sprite.is_raised = True
            self.view.flourishes.after(RAISED_SECONDS, partial(setattr, sprite, "is_raised", False))

    def bestow(self, start: Point, gifts: Sequence[Spawn], colour: str) -> Script:
        """A dart flies from a point off the board to each cell, and leaves a new tile there."""
        gap = min(GIFT_GAP, GIFT_SECONDS / len(gifts))
        for gift in gifts:
            self._particles.beam(start, middle(gift.cell), 2 * GIFT_SECONDS, colour)
            self.timeline.after(GIFT_SECONDS, partial(self._receive, gift))
            yield gap
        yield GIFT_SECONDS + CLEAR_SECONDS

    def _receive(self, gift: Spawn) -> None:
        cell, tile = gift
        if tile.kind in DISHES:
            self._sounds.play("rice_hit")
            self._effects.pop(tile.kind, middle(cell))
            self._effects.grow(self.view.add(cell, tile), 0.3)
        else:
            self._sounds.play("make")
            self.present(cell, tile)

    def _convert(self, cell: Cell, kind: int) -> None:
        self.view.tiles[cell].picture = art.PICTURES[kind]
        self._effects.flare(lights.FLASH, *middle(cell), lights.CREAM, 1.2)
        self._effects.flare(lights.SHOCK, *middle(cell), art.SPECIAL_COLOURS[kind], 0.8)
        self._effects.grow(self.view.tiles[cell], 0.4)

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
                sprite.slide(start or end, end, ease_both(share))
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
