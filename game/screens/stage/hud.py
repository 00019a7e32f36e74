"""All round the board that follows a game: moves, goals, score and the cat."""

from functools import partial

from game.match3.game import Game
from game.match3.pieces import Cell
from game.play.modes.base import Mode
from game.screens.board import art, lights
from game.screens.board.geometry import middle
from game.screens.board.view import BoardView
from game.screens.mascot import Mascot
from game.screens.stage.goals import Counter, GoalCounters
from game.screens.stage.herald import Herald
from game.screens.stage.tokens import Token
from game.ui.motion import hump, mix
from game.ui.particles import Point
from game.ui.sheet import Sheet
from game.ui.widgets import Widget, draw_bar

FEW_MOVES = 5
FLIGHT_SECONDS = 0.52
MOST_IN_FLIGHT = 10
POP_SECONDS = 0.45
BEAT_EVERY = 1.2  # seconds, while moves run out
STAR_MARKS = (0.2, 0.58, 0.95)  # along the bar; the first star is for the win itself


class Hud(Herald):
    def __init__(self, sheet: Sheet, view: BoardView, game: Game, mode: Mode) -> None:
        super().__init__(sheet, view)
        self._mode = mode
        self._stage = game.stage
        self._is_timeless = game.endless and not game.has_orders  # its moves are counted up
        self.cat = Mascot(sheet.ui)
        self.won = False
        self.show_game(game)
        sheet["moves"].paint = self._draw_moves
        sheet["score"].paint = self._draw_score
        sheet["bar"].paint = self._draw_bar
        sheet["cat"].paint = lambda area: self.cat.draw(area.rect)
        sheet.show("bar", when=not game.endless)
        sheet.show("goals_plate", "goals", when=not self._is_timeless)
        sheet.show("more_goals_plate", "more_goals", when=self.goals.overflows)
        if self._is_timeless:
            sheet["big_score"].paint, sheet["score"].visible = self._draw_score, False
        sheet.show("big_score_plate", when=self._is_timeless)

    def show_game(self, game: Game) -> None:
        self.goals = GoalCounters(self._ui, [self._sheet["goals"], self._sheet["more_goals"]], game)
        self.score, self._shown_score = game.score, float(game.score)
        self._star_ages = [POP_SECONDS * earned for earned in self._stars]
        self.count_moves(game)

    def count_moves(self, game: Game, unpaid: int = 0) -> None:
        """`unpaid` are those of an order that has not yet been seen to be served."""
        self.moves = game.turns_played if self._is_timeless else game.moves_left - unpaid
        self._running_out = not self._is_timeless and game.status == "playing" and self.moves <= FEW_MOVES
        self.cat.mood = "worried" if self._running_out else ""

    def come_to_rest(self, game: Game) -> None:
        self._shown_score = self.score = game.score
        if self.won:  # the finale has begun to spend them
            self.moves = 0
        self._cry.stop()
        self._star_ages = [POP_SECONDS] * len(STAR_MARKS)
        self.won = game.status == "won"

    def scored(self, points: int) -> None:
        self.score += points

    def collected(self, goal: art.GoalKey, cell: Cell) -> None:
        counter = self.goals.counters.get(goal)
        if not counter or not counter.left:
            return
        counter.left -= 1
        counter.flying += 1
        seconds = 0 if self._ui.calm else FLIGHT_SECONDS + 0.04 * min(counter.flying, MOST_IN_FLIGHT)
        end = self._view.geometry.in_cells(*self.goals.centre(goal))
        self._view.flourishes.after(seconds, partial(self._arrive, goal, counter, end))
        if counter.flying <= MOST_IN_FLIGHT:
            token = Token(art.token_picture(goal), art.goal_colour(goal), middle(cell), end)
            self._view.particles.play(seconds, token.draw)

    def _arrive(self, goal: art.GoalKey, counter: Counter, at: Point) -> None:
        self.goals.arrive(counter)
        particles = self._view.particles
        if not counter.shown:
            particles.flare(lights.FIREWORK, *at, lights.GREEN, 0.6)
            particles.flare(lights.SHOCK, *at, lights.AMBER, 1.2)
        elif not counter.flying:
            particles.flare(lights.SHOCK, *at, art.goal_colour(goal), 0.85)

    def set_back(self, goal: art.GoalKey, count: int) -> None:
        if counter := self.goals.counters.get(goal):
            counter.left += count

    def cried(self, text_key: str, colour: str, clear_of: Cell | None = None) -> None:
        self.cat.react("wow" if clear_of else "happy")
        super().cried(text_key, colour, clear_of)

    def update(self, seconds: float) -> None:
        self.cat.update(seconds)
        self.goals.update(seconds)
        super().update(seconds)
        self._star_ages = [age + seconds * earned for age, earned in zip(self._star_ages, self._stars, strict=True)]
        gap = self.score - self._shown_score
        self._shown_score = (
            self.score if self._ui.calm else min(self.score, self._shown_score + (gap * 7 + 120) * seconds)
        )

    @property
    def _stars(self) -> tuple[bool, bool, bool]:
        two, three = self._stage.stars
        score = -1 if self._mode.is_rescued else self._shown_score  # a second chance wins one star
        return self.won, score >= two, score >= three

    def spoken(self) -> list[str]:
        words = self._ui.words
        moves = words("stage.moves_played" if self._is_timeless else "stage.moves_left", count=self.moves)
        facts = [moves, *self.goals.spoken(), words("result.score", score=words.number(self.score))]
        return facts + super().spoken()

    def _draw_moves(self, area: Widget) -> None:
        digits = str(min(self.moves, 99_999))
        size = round(area.font_size * min(1, 2.3 / len(digits)))
        beat = hump(min(1, self._view.flourishes.now % BEAT_EVERY / POP_SECONDS))
        with self._ui.painter.group(
            zoom=1 + 0.2 * beat * (self._running_out and self._ui.has_rich_motion), about=area.rect.center
        ):
            self._ui.painter.number(digits, "alarm" if self._running_out else "title", size, *area.rect.center)

    def _draw_score(self, area: Widget) -> None:
        self._ui.painter.number(
            self._ui.words.number(int(self._shown_score)), area.style, area.font_size, *area.rect.center
        )

    def _draw_bar(self, area: Widget) -> None:
        bar, (two, three) = area.rect, self._stage.stars
        _, second, third = STAR_MARKS
        score = self._shown_score
        filled = second * score / two if score < two else mix(second, third, (score - two) / max(1, three - two))
        draw_bar(self._ui, bar, bar.left + bar.width * filled)
        painter = self._ui.painter
        for mark, earned, age in zip(STAR_MARKS, self._stars, self._star_ages, strict=True):
            name, x = "map/star_small" if earned else "map/star_small_empty", bar.left + bar.width * mark
            pop = hump(age / POP_SECONDS) if age < POP_SECONDS and self._ui.has_rich_motion else 0
            painter.light("flash", x, bar.centery, bar.height * 6 * pop, colour=lights.GOLD)
            painter.sprite(name, x, bar.centery, round(bar.height * 1.55), scale=1 + 0.8 * pop)
