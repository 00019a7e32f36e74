"""Players for hints, ratings and balancing. A bot brings its own chance, and never sees the game's."""

from collections.abc import Callable, Iterable, Iterator

from game.core.chance import Chance
from game.match3.appraisal import Appraisal, Rated, work_left
from game.match3.game import Game
from game.match3.pieces import Move
from game.match3.stage import Stage

Bot = Callable[[Game, Chance], Move]

PLANNED_MOVES = 4  # the planner tries this many of the best-looking moves
SAMPLES = 2  # each with this many imagined refills
NEXT_MOVE_SHARE = 0.7  # a move that is only in view counts for less than one that was made
WIN = 1000.0
HINT_EFFORT = 60


def random_move(game: Game, chance: Chance) -> Move:
    return chance.choice(game.legal_moves())


def greedy_move(game: Game, chance: Chance) -> Move:
    """The move whose first pass does most for the objectives."""
    return best_of(Appraisal(game, chance).of_moves())


def planned_move(game: Game, chance: Chance) -> Move:
    """Plays the best-looking moves out with imagined refills, and looks at the move after each."""
    now = Appraisal(game, chance)
    ranked = sorted(now.of_moves(), key=lambda rated: -rated.worth)
    # Every move meets the same refills, so that luck cancels out of the comparison.
    seeds = [chance.below(2**32) for _ in range(SAMPLES)]

    def prospects(move: Move) -> float:
        total = 0.0
        for seed in seeds:
            future = game.copy()
            future.chance = Chance(seed)
            future.play(move)
            total += _outlook(future)
        return total

    return max((rated.move for rated in ranked[:PLANNED_MOVES]), key=prospects)


def _outlook(game: Game) -> float:
    if game.status != "playing":
        return WIN if game.status == "won" else -WIN
    appraisal = Appraisal(game, game.chance)
    next_move = max(rated.worth for rated in appraisal.of_moves())
    return NEXT_MOVE_SHARE * next_move + appraisal.of_specials() - work_left(game)


def hint(game: Game) -> Move:
    """Greedy's move, of as many as can be weighed within a frame, unless another wins. The game must not be over."""
    moves = _within(HINT_EFFORT, Appraisal(game, Chance(game.turns_played)).of_moves(specials_first=True))
    work = work_left(game)
    if game.moves_left == 1:  # a special made now would never be fired
        return max(moves, key=lambda rated: (rated.progress, rated.worth)).move
    return max(moves, key=lambda rated: (rated.progress >= work, rated.worth)).move


def hinted_move(game: Game, chance: Chance) -> Move:
    """As one who does all that the cat shows: a lesson's move, and then each hint."""
    lesson = game.stage.lesson
    return lesson.move if lesson and lesson.move and not game.actions else hint(game)


BOTS: dict[str, Bot] = {"random": random_move, "greedy": greedy_move, "planner": planned_move, "hints": hinted_move}


def _within(effort: int, moves: Iterable[Rated]) -> Iterator[Rated]:
    for rated in moves:
        yield rated
        effort -= rated.effort
        if effort <= 0:
            return


def best_of(moves: Iterable[Rated]) -> Move:
    return max(moves, key=lambda rated: rated.worth).move


def bot_chance(seed: int) -> Chance:
    """Chance for a bot in the game with this seed, unrelated to that game's own."""
    return Chance(~seed)


def play_out(stage: Stage, seed: int, bot: Bot) -> Game:
    """The stage must have a move limit."""
    game, chance = Game(stage, seed), bot_chance(seed)
    while game.status == "playing":
        game.play(bot(game, chance))
    return game
