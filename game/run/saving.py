"""A run as JSON: its record, which replays it, and its whole state, which resumes it without a replay.

The state names content by id, so a run outlives a retuning: it goes on from where it stood, with the new numbers.
"""

from dataclasses import asdict, fields
from typing import Any

from game.cards.card import ELEMENTS
from game.core.chance import MAX_STATE
from game.core.checked import Field
from game.match3.board import Board
from game.match3.fixtures import Fixtures
from game.match3.patterns import find_matches
from game.match3.pieces import CRATES, DISHES, SPECIALS, STEAM
from game.match3.position import read_long_number
from game.run import turns
from game.run.actions import Action, Refused, from_code
from game.run.board import BLANK, SIZE, FightBoard
from game.run.content import Content, shipped
from game.run.effect_files import read_id
from game.run.fight import Fight
from game.run.lesson import TOPICS
from game.run.losses import CAUSES
from game.run.model import NIGHTS, TEAM_SIZE
from game.run.offers import MOST_OFFERS, OFFER_KINDS, Offer
from game.run.party import Member
from game.run.run import MAX_ACTIONS, SCENES, Run
from game.run.street import LANES, ROWS, STOP_KINDS, Place
from game.run.summary import Tally

VERSION = 1
PIECES = (*DISHES, *SPECIALS, *CRATES, STEAM)
MEMBER_COUNTS = ("hp", "stars", "growth", "charge", "asleep")
FIGHT_COUNTS = (
    "phase_number", "move_number", "wait", "stop_left", "rival_shield", "burn", "exposed", "fury", "shield", "venom",
    "might", "swaps", "attacks", "streak",
)  # fmt: skip
OFFERED = {
    "start": ("start",),
    "reward": ("creature", "evolve", "train", "charm"),
    "shop": ("creature", "evolve", "train", "charm", "heal"),
    "rest": ("heal", "train"),
}


def record_json(run: Run) -> dict[str, Any]:
    """Enough for `replay`."""
    return {
        "version": VERSION,
        "edition": run.edition,
        "seed": str(run.seed),
        "level": run.level,
        "pool": run.pool,
        "teaches": run.teaches,
        "actions": [action.code for action in run.actions],
    }


def to_json(run: Run) -> dict[str, Any]:
    party = run.party
    team = [
        {"id": each.creature.id, "vigour": each.vigour, "has_attacked": each.has_attacked}
        | {key: getattr(each, key) for key in MEMBER_COUNTS}
        for each in party.team
    ]
    return record_json(run) | {
        "scene": run.scene,
        "night": run.night,
        "street": [
            [{"kind": each.kind, "id": each.id, "onward": [*each.onward]} for each in row] for row in run.street
        ],
        "path": run.path[:],
        "trail": run.trail[:],
        "heard": run.heard[:],
        "taught": run.taught[:],
        "tally": asdict(run.tally),
        "losses": dict(run.losses),
        "team": team,
        "front": party.front,
        "coins": party.coins,
        "charms": [charm.id for charm in party.charms],
        "offers": [{key: value for key, value in offer._asdict().items() if value} for offer in run.offers],
        "fight": run.fight and _fight_json(run.fight),
    }


def _fight_json(fight: Fight) -> dict[str, Any]:
    board = fight.board
    return {key: getattr(fight, key) for key in (*FIGHT_COUNTS, "max_hp", "rival_hp", "weakness", "is_delayed")} | {
        "rival": fight.rival.id,
        "counts": dict(fight.counts),
        "board": board.board,
        "nets": [list(cell) for cell in board.nets()],
        "weights": [board.menu.weights.get(dish, 0) for dish in DISHES],
        "chance": str(board.chance.state),
    }


def read_record(field: Field, content: Content | None = None) -> tuple[Run, list[Action]]:
    """The run at its first choice, and the actions that `replay` would apply."""
    content = content or shipped()
    field["version"].integer(1, VERSION)
    level = field["level"].integer(1, len(content.tuning.levels))
    pool = [each.text(40) for each in _sized(field["pool"], 0, 1)]
    run = Run(read_long_number(field["seed"]), level, pool, teaches=field["teaches"].flag(), content=content)
    played = []
    for each in _sized(field["actions"], 0, MAX_ACTIONS):
        if action := from_code(each.text(5)):
            played.append(action)
        else:
            each.report("is not an action")
    return run, played


def replay(field: Field, content: Content | None = None) -> Run:
    """Plays a record again from its seed. Raises `ContentError` for one of another edition."""
    run, played = read_record(field, content)
    if field["edition"].text(16) != run.edition:
        field["edition"].report("is of other rules or numbers than this game's, so it cannot be replayed")
    field.raise_problems()
    for entry, action in zip(field["actions"].items(), played, strict=False):
        try:
            run.apply(action)
        except Refused as refused:
            entry.report(f"cannot be played: {refused.reason}")
            field.raise_problems()
    return run


def from_json(field: Field, content: Content | None = None) -> Run:
    """Raises `ContentError` with every problem."""
    run, run_actions = read_record(field, content)
    run.actions = run_actions
    run.edition *= field["edition"].text(16) == run.edition
    run.scene = field["scene"].choice(SCENES)
    run.night = field["night"].integer(1, NIGHTS)
    run.trail = [each.choice(STOP_KINDS) for each in field["trail"].items(optional=True)]
    run.heard = [each.text(40) for each in field["heard"].items()]
    run.taught = [each.choice(TOPICS) for each in field["taught"].items()]
    run.tally = _read_tally(field["tally"], run.content)
    run.losses = {cause: field["losses"][cause].integer(0) for cause in CAUSES if field["losses"][cause].present}
    _read_party(field, run)
    _read_way(field, run)
    field.raise_problems()
    run.offers = _read_offers(field["offers"], run)
    if run.scene in ("fight", "won", "lost"):
        run.fight = _read_fight(field["fight"], run)
    field.raise_problems()
    return run


def _sized(field: Field, least: int, most: int) -> list[Field]:
    if isinstance(field.value, list) and len(field.value) > most:  # refused unread, however long it is
        field.report(f"must have from {least} to {most} entries")
        return []
    items = field.items()
    if len(items) < least:
        field.report(f"must have from {least} to {most} entries")
    return items


def _read_tally(field: Field, content: Content) -> Tally:
    counts: dict[str, Any] = {each.name: field[each.name].integer(0) for each in fields(Tally) if each.default == 0}
    by = read_id(field["best_blow_by"], ["", *content.creatures], "creatures")
    return Tally(
        **counts, best_blow_by=by, best_blow_on=read_id(field["best_blow_on"], ["", *content.rivals], "rivals")
    )


def _read_party(field: Field, run: Run) -> None:
    content, party = run.content, run.party
    party.coins = field["coins"].integer(0)
    names = [read_id(each, content.charms, "charms") for each in field["charms"].items()]
    party.set_charms(content.charms[name] for name in dict.fromkeys(names))
    for entry in _sized(field["team"], *((0, 0) if run.scene == "start" else (2, TEAM_SIZE))):
        member = Member(content.creatures[read_id(entry["id"], content.creatures, "creatures")])
        for key in MEMBER_COUNTS:
            setattr(member, key, entry[key].integer(int(key == "hp" and run.scene not in ("fight", "lost"))))
        member.vigour, member.has_attacked = entry["vigour"].integer(), entry["has_attacked"].flag()
        member.hp = min(member.hp, party.max_hp(member))
        member.charge = min(member.charge, party.cost(member)) if member.hp else 0
        party.team.append(member)
    party.front = field["front"].integer(0, max(0, len(party.team) - 1))


def _read_way(field: Field, run: Run) -> None:
    rows = []
    for number, row in enumerate(_sized(field["street"], ROWS, ROWS)):
        lanes, lanes_ahead = (1 if at >= ROWS - 1 else LANES for at in (number, number + 1))
        rows.append(tuple(_read_place(each, run, number, lanes_ahead) for each in _sized(row, lanes, lanes)))
    run.street = tuple(rows)
    is_between = run.scene in ("start", "street")
    path = _sized(field["path"], int(not is_between), 0 if run.scene == "start" else ROWS - is_between)
    run.path = [each.integer(0, 0 if row == ROWS - 1 else LANES - 1) for row, each in enumerate(path)]
    if run.scene not in ("fight", "won", "lost") and (run.night, len(path)) == (NIGHTS, ROWS):
        field["scene"].report("cannot follow the last boss")


def _read_place(field: Field, run: Run, row: int, lanes_ahead: int) -> Place:
    kinds = [each for each in STOP_KINDS if (each == "boss") == (row == ROWS - 1)]
    kind, content = field["kind"].choice(kinds), run.content
    fitting = [each.id for each in content.rivals.values() if (each.rank == "boss") == (kind == "boss")]
    known = {"shop": [""], "rest": [""], "tale": list(content.tales)}.get(kind, fitting)
    onward = [each.integer(0, lanes_ahead - 1) for each in _sized(field["onward"], int(kind != "boss"), LANES)]
    return Place(kind, read_id(field["id"], known, "rivals"), tuple(onward))


def _read_offers(field: Field, run: Run) -> list[Offer]:
    if run.scene == "tale":
        if run.place and run.place.kind == "tale":
            return [Offer("choice")] * len(run.content.tales[run.place.id].choices)
        field.report("cannot be those of a tale at this stop")
    if run.scene not in OFFERED:
        return []
    offers, content = [], run.content
    for entry in _sized(field, 1, MOST_OFFERS):
        kind = entry["kind"].choice([each for each in OFFER_KINDS if each in OFFERED[run.scene]])
        known = content.charms if kind == "charm" else content.creatures
        name = "" if kind in ("train", "heal") else read_id(entry["id"], known, "charms or creatures")
        companion = read_id(entry["companion"], known, "creatures") if kind == "start" else ""
        offer = Offer(kind, name, companion, entry["amount"].integer(0, 100, default=0))
        if kind == "creature" and entry["gift"].present:
            offer = offer._replace(gift=read_id(entry["gift"], content.charms, "charms"))
        if run.scene == "shop":
            offer = offer._replace(
                price=entry["price"].integer(0, default=0), is_sold=entry["is_sold"].flag(default=False)
            )
        offers.append(offer)
    return offers


def _read_fight(field: Field, run: Run) -> Fight:
    rival = run.content.rivals[read_id(field["rival"], run.content.rivals, "rivals")]
    board, most = _read_board(field, run), field["max_hp"].integer(1)
    hp = field["rival_hp"].integer(*((0, 0) if run.scene == "won" else (1, most)))
    fight = Fight(run.party, rival, board, most, hp, field["weakness"].choice(ELEMENTS))
    for key in FIGHT_COUNTS:
        setattr(fight, key, field[key].integer(int(key == "wait" and run.scene == "fight")))
    fight.status = "won" if run.scene == "won" else "lost" if run.scene == "lost" else "playing"
    fight.is_delayed = field["is_delayed"].flag()
    fight.counts = {key: each.integer(0) for key, each in field["counts"].entries().items()}
    # A retuned rival may have fewer phases or moves, or a move that can now be stopped.
    fight.phase_number = min(fight.phase_number, len(rival.phases) - 1)
    fight.move_number %= len(fight.phase.moves)
    if not run.edition:
        fight.stop_left = min(fight.stop_left or stop.amount, stop.amount) if (stop := fight.move.stop) else 0
    fight.take_stock()
    if bool(fight.standing) == (run.scene == "lost"):
        field.report("does not fit the team's HP")
    return fight


def _read_board(field: Field, run: Run) -> FightBoard:
    weights = [each.integer(0, 9999) for each in _sized(field["weights"], len(DISHES), len(DISHES))]
    if sum(map(bool, weights)) < len(DISHES) - 1:
        field["weights"].report("must deal five dishes or six")
    ids = [[each.integer() for each in _sized(row, SIZE, SIZE)] for row in _sized(field["board"], SIZE, SIZE)]
    if any(piece not in PIECES for row in ids for piece in row):
        field["board"].report("has a piece that no fight has")
    nets = [[each.integer(0, SIZE - 1) for each in _sized(cell, 2, 2)] for cell in field["nets"].items()]
    field.raise_problems()
    board = FightBoard(0, {dish: at for dish, at in zip(DISHES, weights, strict=True) if at}, turns.widened(run.party))
    position = Board(ids, BLANK, Fixtures(nets=tuple(sorted({(row, column) for row, column in nets}))))
    board.set_position(position)
    board.chance.state = read_long_number(field["chance"]) & MAX_STATE
    if (
        position.netted & ~position.regular
        or any(find_matches(position.grid, position.planes))
        or not board.legal_moves()
    ):
        field["board"].report("is not a board that play could go on from")
    return board
