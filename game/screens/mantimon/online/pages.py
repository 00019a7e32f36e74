"""The stall's screens where an online account differs: what pays, who checks a puzzle, and what is counted."""

from functools import partial

from game.cards.economy import economy
from game.cards.puzzles import Puzzle, puzzles
from game.play.duels import local, tables
from game.play.duels.session import Ending, Reward
from game.rewards.events import PuzzleSolved
from game.rewards.pay import coins_for
from game.screens.mantimon.duel.occasion import Occasion, Seat
from game.screens.mantimon.duel.screen import DuelScreen
from game.screens.mantimon.online.stall import OnlineStall
from game.screens.mantimon.profile import Profile
from game.screens.mantimon.puzzle_list import PuzzleList
from game.screens.mantimon.shop import Shop


class OnlineShop(Shop):
    def ways(self) -> str:
        rates = economy()
        wins = [rates.duel_win[rival] for rival in ("easy", "hard", "online")]
        return self.ui.words("online.ways", wins=wins, puzzles=[min(rates.puzzle.values()), max(rates.puzzle.values())])


class OnlineProfile(Profile):
    stall: OnlineStall

    def standing(self) -> tuple[str, str]:
        person = self.stall.account.person
        return person.name, self.ui.words("online.ranked_line", rating=person.rating)

    def figures(self) -> tuple[tuple[str, str, int], ...]:
        return tuple(figure for figure in super().figures() if figure[1] in ("wins", "packs", "puzzles"))


class OnlinePuzzles(PuzzleList):
    """A puzzle is played here, and its solution then goes to the server, which plays it again before it pays."""

    stall: OnlineStall

    def play(self, puzzle: str) -> None:
        stall, words, posed = self.stall, self.ui.words, puzzles()[puzzle]
        seats = Seat(stall.account.person.name), Seat(words("stall.cat"))
        reward = None if puzzle in stall.holdings.puzzles else partial(self._reward, posed)
        occasion = Occasion(stall.wording.text(posed.name), seats, self.route, reward=reward)
        self.director.go(
            DuelScreen(self.director, stall.navigate, local.puzzle(posed, partial(self._claim, posed)), occasion)
        )

    def _claim(self, puzzle: Puzzle, record: tables.Record, ending: Ending | None) -> None:
        account = self.stall.account
        is_claimed = puzzle.id in account.holdings.puzzles or account.is_claiming(puzzle.id)
        if ending and ending.result == "won" and not is_claimed:
            account.solve_puzzle(puzzle.id, [played["action"] for played in record["played"]])

    def _reward(self, puzzle: Puzzle) -> Reward:
        """No coins are shown until the server has paid them."""
        account = self.stall.account
        if puzzle.id in account.holdings.puzzles:
            return Reward(coins_for(PuzzleSolved(puzzle.id, puzzle.difficulty)))
        if account.is_claiming(puzzle.id):
            return Reward(note="online.paid_later" if account.unsent else "online.checking")
        return Reward()
