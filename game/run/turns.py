"""The course of a fight: its start, a swap, an attack, and the rival's moves."""

from game.core.chance import Chance
from game.match3.pieces import DISHES, FIRECRACKER, POPPERS, Move
from game.match3.stage import Map
from game.run import harm
from game.run.board import BLANK, FightBoard
from game.run.effects import carry_out
from game.run.events import RIVAL, TEAM, Began
from game.run.fight import Fight
from game.run.meals import serve
from game.run.model import ELEMENT_OF, ROLL, Effect, Rival
from game.run.party import Party
from game.run.stats import added, attack_blow

LAP_FURY = 20  # after each round of the rival's moves, so that every fight ends
WEIGHTS = (100, 200, 260, 320)  # of a dish, by how many of the team eat it
WAKING_HP = 10  # for one that fainted, after a win


def begin(party: Party, rival: Rival, seed: int, cells: Map = BLANK) -> Fight:
    board = FightBoard(seed, _weights(party, rival, Chance(~seed)), widened(party), cells)
    fight = Fight(party, rival, board, rival.hp, rival.hp, rival.weakness)
    fight.events = None
    _ready_move(fight)
    fight.events = [Began(board.position.copy(), fight.meters())]
    carry_out(fight, fight.phase.entrance)
    fight.happen("start")
    _conclude(fight)
    return fight


def widened(party: Party) -> list[int]:
    return [*POPPERS * bool(party.flat("wide_poppers")), *[FIRECRACKER] * bool(party.flat("wide_firecrackers"))]


def _weights(party: Party, rival: Rival, chance: Chance) -> dict[int, int]:
    eaten = [member.creature.dish for member in party.team]
    weights = {dish: WEIGHTS[eaten.count(dish)] for dish in DISHES}
    weights[eaten[party.front]] += weights[eaten[party.front]] * party.flat("plenty") // 100
    if party.flat("banish"):
        spare = [dish for dish in DISHES if dish not in (ROLL, *eaten)]
        stops = [move.stop.when for phase in rival.phases for move in phase.moves if move.stop]
        del weights[chance.choice([dish for dish in spare if ELEMENT_OF[dish] not in stops] or spare)]
    return weights


def swap(fight: Fight, move: Move) -> None:
    """The move must be legal."""
    fight.dealt = fight.deepest = 0
    fight.swaps += 1
    for member in fight.party.team:
        member.has_attacked, member.asleep = False, max(0, member.asleep - 1)
    serve(fight, fight.board.play(move))
    fight.happen("swap")
    _react(fight)
    if fight.burn and fight.rival_hp:
        burning, fight.burn = fight.burn, fight.burn - ("lasting_burn" not in fight.bends)
        harm.hurt_rival(fight, burning, "burn")
    if fight.venom and fight.rival_hp:
        harm.hurt_member(fight, fight.party.front, fight.venom, "venom")
    has_new_move = _conclude(fight)
    if fight.status == "playing" and not has_new_move:
        fight.wait -= 1
        fight.note("wait", RIVAL, fight.wait)
        if not fight.wait:
            make_move(fight)
            _next_move(fight)
            _conclude(fight)


def attack(fight: Fight, place: int) -> None:
    """The creature must be able to. It costs no swap."""
    member, creature = fight.party.team[place], fight.party.team[place].creature
    fight.dealt = fight.deepest = 0
    fight.streak *= place == fight.party.front
    fight.party.front, member.charge, member.has_attacked = place, 0, True
    fight.line_up()
    fight.happen("attack")
    fight.note("attack", place, 0, creature.id, creature.attack)
    blow = attack_blow(fight)
    fight.exposed = max(0, fight.exposed - 1)
    for _ in range(max(1, creature.hits + added(fight, "hits"))):
        harm.hurt_rival(fight, blow.damage, "attack", blow)
    carry_out(fight, creature.effects)
    fight.attacks += 1
    fight.streak += 1
    _conclude(fight)


def make_move(fight: Fight) -> None:
    move = fight.move
    fight.rival_shield = 0
    fight.note("move", RIVAL, 0, fight.rival.id, move.name)
    carry_out(fight, move.effects)
    if any(effect.name == "blow" for effect in move.effects):
        fight.happen("struck")
        if fight.shield and "lasting_shield" not in fight.bends:
            lost, fight.shield = fight.shield, 0
            fight.note("unshield", TEAM, lost)
    fight.happen("move")


def _next_move(fight: Fight) -> None:
    fight.move_number = (fight.move_number + 1) % len(fight.phase.moves)
    _ready_move(fight)
    if not fight.move_number and fight.rival_hp and fight.standing:
        carry_out(fight, [Effect("fury", LAP_FURY)])


def _ready_move(fight: Fight) -> None:
    move = fight.move
    fight.wait, fight.is_delayed = max(1, move.wait + fight.party.flat("wait")), False
    fight.stop_left = move.stop.amount if move.stop else 0
    fight.note("next", RIVAL, fight.wait, fight.rival.id, move.name)


def _react(fight: Fight, *, after_win: bool = False) -> None:
    """Lets powers answer all that has happened. None answers what it led to itself, so every chain ends."""
    while fight.pending and (fight.rival_hp or after_win):
        when, times, causes = fight.pending.pop(0)
        for owner, key, trigger in fight.triggers.get(when, ()):
            before = fight.counts.get(key, 0)
            if owner in causes or (trigger.once and before >= trigger.every) or not (fight.rival_hp or after_win):
                continue
            fight.counts[key] = before + times
            if due := (before + times) // trigger.every - before // trigger.every:
                fight.acting = (*causes, owner)
                fight.note("power", RIVAL if owner == fight.phase.trait.id else TEAM, due, owner)
                carry_out(fight, trigger.effects, 1 if trigger.once else due)
                fight.acting = ()
    fight.pending.clear()


def _conclude(fight: Fight) -> bool:
    """Brings the fight to rest. Returns whether the rival has had to choose another move."""
    has_new_move = False
    _react(fight)
    if fight.rival_hp and fight.standing and fight.move.stop and not fight.stop_left:
        fight.note("stopped", RIVAL, 0, fight.rival.id, fight.move.name)
        carry_out(fight, [Effect("expose", 1)])
        _next_move(fight)
        has_new_move = True
    while fight.rival_hp and fight.standing and _enter_phase(fight):
        _react(fight)
        has_new_move = True
    if not fight.rival_hp:
        _win(fight)
    elif not fight.standing:
        fight.status = "lost"
        fight.note("lost")
    return has_new_move


def _enter_phase(fight: Fight) -> bool:
    later = fight.rival.phases[fight.phase_number + 1 :]
    if not later or fight.rival_hp * 100 > fight.max_hp * later[0].below:
        return False
    fight.phase_number, fight.move_number, fight.stop_left = fight.phase_number + 1, 0, 0
    fight.take_stock()
    fight.note("phase", RIVAL, fight.phase_number, fight.rival.id, fight.phase.name)
    carry_out(fight, fight.phase.entrance)
    _ready_move(fight)
    return True


def _win(fight: Fight) -> None:
    fight.status = "won"
    for member in fight.party.team:
        member.has_attacked, member.asleep, member.charge = False, 0, 0
    fight.note("won")
    for place, member in enumerate(fight.party.team):
        if not member.hp:
            member.hp = WAKING_HP
            fight.note("revive", place, WAKING_HP)
    fight.line_up()
    fight.happen("win")
    _react(fight, after_win=True)
