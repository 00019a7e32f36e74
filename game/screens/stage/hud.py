"""All round the board that follows a game: moves, goals, score, the cat, cries of praise and the no-moves notice."""

from functools import partial

import pygame

from game.match3.game import Game
from game.match3.pieces import Cell
from game.screens.board import art
from game.screens.board.choreography import Audience
from game.screens.board.geometry import middle
from game.screens.board.view import BoardView
from game.screens.mascot import Mascot
from game.screens.stage.goals import GoalCounters
from game.ui.motion import ease_in, ease_out, mix
from game.ui.particles import SpriteState
from game.ui.sheet import Sheet
from game.ui.widgets import Widget, draw_bar

FEW_MOVES = 5
FLIGHT_SECONDS = 0.52
MOST_IN_FLIGHT = 10
CRY_SECONDS = 0.95
STAR_MARKS = (0.2, 0.58, 0.95)  # along the bar; the first star is for the win itself


class Hud(Audience):
    def __init__(self, sheet: Sheet, view: BoardView, game: Game) -> None:
        self._ui = sheet.ui
        self._sheet = sheet
        self._view = view
        self._stage = game.stage
        self._notice = Sheet(sheet.ui, "no_moves")
        self._cry, self._cry_age = "", CRY_SECONDS
        self.shuffling = False
        self.cat = Mascot(sheet.ui)
        self.goals = GoalCounters(sheet.ui, [sheet["goals"], sheet["more_goals"]], game.goals)
        self.score = game.score
        self.moves = 0
        self.won = False
        self._shown_score = float(game.score)
        self.count_moves(game)
        sheet["moves"].paint = self._draw_moves
        sheet["score"].paint = self._draw_score
        sheet["bar"].paint = self._draw_bar
        sheet["cat"].paint = lambda area: self.cat.draw(area.rect)
        sheet.show("bar", when=not game.endless)
        sheet.show("goals_plate", "goals", when=not game.endless)
        sheet.show("more_goals_plate", "more_goals", when=self.goals.overflows)
        if game.endless:
            sheet["big_score"].paint, sheet["score"].visible = self._draw_score, False
        sheet.show("big_score_plate", when=game.endless)

    def count_moves(self, game: Game) -> None:
        self.moves = game.turns_played if game.endless else game.moves_left
        self._running_out = not game.endless and game.status == "playing" and game.moves_left <= FEW_MOVES
        self.cat.mood = "worried" if self._running_out else ""

    def come_to_rest(self, game: Game) -> None:
        self._shown_score = self.score = game.score
        self._cry_age = CRY_SECONDS
        self.won = game.status == "won"

    def arrange(self) -> None:
        self._notice.place()

    def scored(self, points: int) -> None:
        self.score += points

    def collected(self, goal: art.GoalKey, cell: Cell) -> None:
        counter = self.goals.counters.get(goal)
        if not counter or not counter.left:
            return
        counter.left -= 1
        counter.flying += 1
        seconds = 0 if self._ui.calm else FLIGHT_SECONDS + 0.04 * min(counter.flying, MOST_IN_FLIGHT)
        self._view.flourishes.after(seconds, partial(self.goals.arrive, goal))
        if seconds and counter.flying <= MOST_IN_FLIGHT:
            start = pygame.Vector2(middle(cell))
            end = pygame.Vector2(self._view.geometry.in_cells(*self.goals.centre(goal)))
            dip = start + (start - end).clamp_magnitude(1.1).rotate(25)

            def pose(share: float) -> SpriteState:
                gone = mix(share, ease_in(share), 0.6)
                x, y = start.lerp(dip, gone).lerp(dip.lerp(end, gone), gone)
                return SpriteState(art.goal_picture(goal), x, y, 1, mix(1.1, 0.7, share))

            self._view.particles.show(seconds, pose)

    def cried(self, text_key: str) -> None:
        self.cat.react("wow" if text_key.startswith("pair") else "happy")
        if not self._ui.calm:
            self._cry, self._cry_age = self._ui.words(text_key), 0

    def out_of_swaps(self, showing: bool) -> None:
        self.shuffling = showing
        self._ui.changed()

    def update(self, seconds: float) -> None:
        self.cat.update(seconds)
        self.goals.update(seconds)
        self._cry_age += seconds
        gap = self.score - self._shown_score
        self._shown_score = (
            self.score if self._ui.calm else min(self.score, self._shown_score + (gap * 7 + 120) * seconds)
        )

    def spoken(self) -> list[str]:
        words = self._ui.words
        moves = words("stage.moves_played" if self._stage.endless else "stage.moves_left", count=self.moves)
        facts = [moves, *self.goals.spoken(), words("result.score", score=words.number(self.score))]
        return facts + self._notice.texts() * self.shuffling

    def draw_over_board(self) -> None:
        if self.shuffling:
            self._notice.draw()
        elif self._cry_age < CRY_SECONDS:
            share = self._cry_age / CRY_SECONDS
            self._draw_cry(self._cry, not 0.06 < share < 0.95, ease_out(min(1, share * 3)) + share * 0.4)

    def _draw_cry(self, text: str, small: bool, risen: float) -> None:
        area = self._sheet["cry"]
        rect = area.rect.move(0, -risen * area.rect.height * 0.4)
        self._ui.painter.text(text, "gold", round(area.font_size * (0.7 if small else 1)), rect)

    def _draw_moves(self, area: Widget) -> None:
        digits = str(min(self.moves, 99_999))
        size = round(area.font_size * min(1, 2.3 / len(digits)))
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
        for mark, earned in zip(STAR_MARKS, (self.won, score >= two, score >= three), strict=True):
            name = "map/star_small" if earned else "map/star_small_empty"
            self._ui.painter.sprite(name, bar.left + bar.width * mark, bar.centery, round(bar.height * 1.55))
