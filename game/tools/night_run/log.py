"""A run told in the game's own words."""

from collections.abc import Callable, Iterator, Sequence

from game.run.actions import Action
from game.run.events import Event
from game.run.fight import Fight
from game.run.run import Run
from game.run.wording import Wording


class Log:
    """A `Watcher`."""

    def __init__(self, wording: Wording) -> None:
        self.wording = wording
        self.lines: list[str] = []

    def __call__(self, run: Run, action: Action) -> Callable[[Sequence[Event]], None]:
        before = run.fight
        self.lines += self._offers(run, action)

        def tell(events: Sequence[Event]) -> None:
            fight = before or run.fight
            if action.verb == "go" and run.place:
                self.lines.append(f"\n== {run.night}.{len(run.path)} {run.place.kind}  {self._party(run)}")
            if fight and not before:
                self.lines += self._rival(fight)
            said = (self.wording.event(event, run.party, fight.rival.name if fight else {}) for event in events)
            if line := " ".join(filter(None, said)):
                self.lines.append(f"  {action.code:<6}{line}" + (f"  [{fight.rival_hp}]" if fight else ""))
            self.lines += self.wording.loss(run)

        return tell

    def _party(self, run: Run) -> str:
        party = run.party
        team = (f"{self.wording.name(x.creature)}{'*' * x.stars} {x.hp}/{party.max_hp(x)}" for x in party.team)
        return f"{', '.join(team)}; {party.coins}¢"

    def _rival(self, fight: Fight) -> Iterator[str]:
        wording = self.wording
        yield f"  {wording.text(fight.rival.name)} [{fight.max_hp}]"
        for phase in fight.rival.phases:
            if heading := f"{wording.text(phase.name)} {wording.trait(phase)}".strip():
                yield f"    {phase.below}%: {heading}"
            yield from (f"      {wording.text(move.name)} ({move.wait}): {wording.move(move)}" for move in phase.moves)

    def _offers(self, run: Run, action: Action) -> Iterator[str]:
        if run.tale:
            yield f"  {self.wording.text(run.tale.text)}"
        for number in range(len(run.offers)):
            title, text = self.wording.offer(run, number)
            mark = ">" if (action.verb, action.values[:1]) == ("take", (number,)) else "-"
            if not run.offers[number].is_sold:
                yield f"    {mark} {title}{f' ({run.price(number)}¢)' * bool(run.price(number))}: {text}"
