"""The dialogs that explain a creature or the rival, as they stand in this fight."""

from collections.abc import Iterable
from itertools import pairwise

from game.run import preview
from game.run.events import Blow
from game.run.fight import Fight
from game.run.model import Effect
from game.run.stats import WEAK_PERCENT
from game.run.wording import Wording
from game.screens.board.looks import LATE
from game.screens.mantimon.card.looks import symbol
from game.screens.run import entries
from game.screens.run.cast import boss_art
from game.screens.run.fight import outlook, tally
from game.screens.run.lists import ListSheet
from game.screens.run.outing import Outing
from game.screens.run.rows import Row


def _terms(wording: Wording, in_force: dict[str, int], spoken_of: Iterable[Effect]) -> list[Row]:
    return entries.term_rows(wording, [*(Effect(name) for name, amount in in_force.items() if amount), *spoken_of])


class AboutCreature(ListSheet):
    name = "fight_creature"

    def __init__(self, outing: Outing, fight: Fight, place: int) -> None:
        super().__init__(outing.director)
        self._outing, self._fight, self._place = outing, fight, place

    def refresh(self) -> None:
        fight, words, wording = self._fight, self.ui.words, self._outing.wording
        member, is_front = fight.party.team[self._place], self._place == fight.party.front
        rows = [entries.member_row(wording, fight.party, member, "creature", words("night.front") * is_front)]
        if member.hp:
            attack = preview.of_attack(fight, self._place)
            text = self._sum(attack.blow) + words("fight.hits", count=attack.hits) * (attack.hits > 1)
            rows.append(Row("blow", "run/intent_blow", words("fight.damage_now", count=attack.damage), text))
        if member.creature.card.weakness == (element := fight.rival.element):
            text = words("fight.weakness", element=words(f"rules.term.{element}"), count=WEAK_PERCENT)
            rows.append(Row("weakness", symbol(element), words("fight.weak"), text))
        in_force = {"shield": fight.shield, "venom": fight.venom, "might": fight.might} if is_front else {}
        self.list.show(rows + _terms(wording, in_force | {"sleep": member.asleep}, member.creature.effects))
        self.sheet["title"].text = wording.name(member.creature)
        self.sheet["note"].text = words("fight.how_to_attack")

    def _sum(self, blow: Blow) -> str:
        words, wording, parts = self.ui.words, self._outing.wording, [str(blow.steps[0].base)]
        for before, step in pairwise(blow.steps):
            charm, key = wording.content.charms.get(step.source), f"fight.step.{step.source}"
            name = wording.text(charm.name) if charm else words(key if key in words else "fight.step.trait")
            parts.append(f"{tally.change(words, before, step)} ({name})")
        return f"{' '.join(parts)} = {blow.damage}" if parts[1:] else words("fight.plain_hit", count=blow.damage)


class AboutRival(ListSheet):
    name = "fight_rival"

    def __init__(self, outing: Outing, fight: Fight) -> None:
        super().__init__(outing.director)
        self._outing, self._fight = outing, fight
        self.spare_art = (*boss_art(fight.rival), LATE)

    def refresh(self) -> None:
        fight, words, wording = self._fight, self.ui.words, self._outing.wording
        rival, moves = fight.rival._replace(hp=fight.rival_hp, weakness=fight.weakness), fight.phase.moves
        coming = rival.phases[fight.phase_number + 1 :]
        changes = [words("fight.next_phase", count=fight.max_hp * phase.below // 100) for phase in coming[:1]]
        rows = [entries.rival_row(wording, rival, " ".join([wording.trait(fight.phase), *changes]).strip())]
        for later in range(len(moves)):
            move = moves[(fight.move_number + later) % len(moves)]
            wait = max(1, move.wait + fight.party.flat("wait")) if later else fight.wait
            tag = words("fight.move.later" if later else "fight.move", count=wait)
            picture = outlook.picture_of(move.effects[0])
            rows.append(Row(f"move_{later}", picture, wording.text(move.name), wording.move(move, fight), tag))
        in_force = {"guard": fight.rival_shield, "burn": fight.burn, "expose": fight.exposed, "fury": fight.fury}
        self.list.show(rows + _terms(wording, in_force, (effect for move in moves for effect in move.effects)))
        self.sheet["title"].text = wording.text(rival.name)
        self.sheet["note"].text = words("night.moves.note")
