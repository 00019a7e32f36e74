"""Each dish that is cleared flies to the creature that it feeds or heals, or else at the rival."""

from collections.abc import Sequence
from functools import partial

from pygame import Vector2

from game.match3.events import Pass
from game.match3.pieces import DISHES, Cell
from game.run.events import Meal, Played
from game.run.model import ROLL
from game.screens.board import art
from game.screens.board.geometry import middle
from game.screens.board.view import BoardView
from game.screens.run.fight.arena import Arena
from game.screens.stage.herald import Herald
from game.screens.stage.tokens import Token
from game.ui.motion import Action, Timeline

FLIGHT_SECONDS = 0.4
MOST_TOKENS = 10  # of each sort, in one pass


class Feeding(Herald):
    """A pass's meters are shown when its last dish arrives."""

    def __init__(self, arena: Arena, view: BoardView, timeline: Timeline) -> None:
        super().__init__(arena.sheet, view)
        self._arena, self._timeline = arena, timeline
        self._coming: list[tuple[Pass, Meal, list[str]]] = []
        self._meal: Meal | None = None
        self._stats: list[str] = []
        self._owed: list[int] = []  # dishes of this pass, by place
        self._dishes_left = self._to_team = self._to_rival = 0
        self._last_arrival = 0.0

    @property
    def seconds_left(self) -> float:
        """Until all that is in the air has arrived."""
        return max(0, self._last_arrival - self._timeline.now)

    def expect(self, played: Played) -> None:
        pairs = enumerate(zip(played.turn.passes, played.meals, strict=True))
        self._coming = [(step, meal, self._stats_in_play(step, depth, meal)) for depth, (step, meal) in pairs]

    def _stats_in_play(self, step: Pass, depth: int, meal: Meal) -> list[str]:
        """A charm that bends one of these has had a hand in the pass."""
        eaten = [dish for dish, hp in zip(self._arena.team.dishes, meal.meters.hp, strict=True) if hp]
        in_play = {
            "pelt": meal.damage,
            "pelt_boost": meal.damage,
            "pelt_cascade": depth,
            "pelt_blast": step.blasts,
            "pelt_spare": step.collected.keys() - {ROLL, *eaten},
            **dict.fromkeys(("roll", "roll_feeds", "sting"), ROLL in step.collected),
        }
        return [stat for stat, counts in in_play.items() if counts]

    def scored(self, points: int) -> None:
        step, self._meal, self._stats = self._coming.pop(0)
        self._owed, self._to_team, self._to_rival = list(self._meal.fed), 0, 0
        self._dishes_left = sum(self._view.kind_at(cell) in DISHES for cell in step.cleared)
        if not self._dishes_left:
            self._on_arrival(partial(self._serve, self._meal, self._stats))

    def collected(self, goal: art.GoalKey, cell: Cell) -> None:
        (goal_type, dish), meal, team = goal, self._meal, self._arena.team
        if goal_type != "collect" or meal is None:
            return
        eater = next((place for place in team.places if self._owed[place] and team.dishes[place] == dish), None)
        patient = next((place for place in team.places if meal.healed[place] and dish == ROLL), None)
        if eater is not None:
            self._owed[eater] -= 1
            self._send(art.PICTURES[dish], dish, cell, team.dish_spot(eater))
            self._on_arrival(partial(self._eat, eater))
        elif patient is not None and self._to_team < MOST_TOKENS:
            self._to_team += 1
            self._send(art.PICTURES[dish], dish, cell, team.actors[patient].middle)
        elif meal.damage and self._to_rival < MOST_TOKENS:
            self._to_rival += 1
            self._send(art.CRUMBS[dish].names[0], dish, cell, self._arena.rival.actor.middle, 0.6)
        self._dishes_left -= 1
        if not self._dishes_left:
            self._on_arrival(partial(self._serve, meal, self._stats))

    def _send(self, picture: str, dish: int, cell: Cell, end: Vector2, size: float = 1) -> None:
        token = Token(picture, art.COLOURS[dish], middle(cell), self._view.geometry.in_cells(end.x, end.y), size)
        self._view.overlay.play(FLIGHT_SECONDS, token.draw)

    def _on_arrival(self, action: Action) -> None:
        flight = FLIGHT_SECONDS * (not self._ui.calm)
        self._last_arrival = self._timeline.now + flight
        self._timeline.after(flight, action)

    def _eat(self, place: int) -> None:
        arena, charge = self._arena, list(self._arena.meters.charge)
        charge[place] += 1
        self._ui.sounds.play("munch", 2 ** (charge[place] / arena.team.costs[place]))
        arena.team.actors[place].gulp()
        arena.show(arena.meters._replace(charge=tuple(charge)))

    def _serve(self, meal: Meal, stats: Sequence[str]) -> None:
        arena, captions, rival = self._arena, self._arena.captions, self._arena.rival.actor
        if meal.damage:
            self._ui.sounds.play("rice_hit")
            rival.flinch(0.3)
            captions.small_number(f"-{meal.damage}", "title", captions.scattered(rival.middle))
        for place, healed in enumerate(meal.healed):
            if healed:
                self._ui.sounds.play("heal")
                captions.small_number(f"+{healed}", "jade", arena.team.actors[place].middle, "run/heart")
        arena.charms.flash_those_that_bend(stats)
        arena.show(meal.meters)
