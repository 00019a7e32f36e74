"""What a player can ask to do, and the answer when they may not."""

from typing import Literal, NamedTuple

from game.cards.card import Card

MAX_PICKS = 10

ActionKind = Literal["play", "evolve", "attach", "trainer", "ability", "attack", "retreat", "choose", "pass", "resign"]


class Action(NamedTuple):
    kind: ActionKind
    card: int | None = None
    target: int | None = None
    attack: int | None = None
    picks: tuple[int, ...] = ()


PASS = Action("pass")
RESIGN = Action("resign")

# The fields that each kind may carry.
FIELDS: dict[ActionKind, tuple[str, ...]] = {
    "play": ("card",),
    "evolve": ("card", "target"),
    "attach": ("card", "target"),
    "trainer": ("card", "target"),
    "ability": ("card",),
    "attack": ("attack",),
    "retreat": ("target",),
    "choose": ("picks",),
    "pass": (),
    "resign": (),
}


class Refusal(NamedTuple):
    reason: str
    card: Card | None = None
    amount: int = 0


MALFORMED = Refusal("malformed")


class Refused(ValueError):  # noqa: N818
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


def well_formed(action: object) -> bool:
    if not isinstance(action, Action) or type(action.kind) is not str or action.kind not in FIELDS:
        return False
    if type(action.picks) is not tuple or len(action.picks) > MAX_PICKS:
        return False
    numbers = [value for value in (action.card, action.target, action.attack) if value is not None]
    fields = action_to_json(action).keys() - {"kind"}
    return all(type(value) is int for value in (*numbers, *action.picks)) and fields <= set(FIELDS[action.kind])


def action_to_json(action: Action) -> dict[str, object]:
    data = {key: value for key, value in action._asdict().items() if value is not None and key != "picks"}
    return data | {"picks": list(action.picks)} if action.picks else data


def action_from_json(data: object) -> Action:
    if isinstance(data, dict) and "kind" in data and all(key in Action._fields for key in data):
        picks = data.get("picks", [])
        if isinstance(picks, list):
            action = Action(data["kind"], data.get("card"), data.get("target"), data.get("attack"), tuple(picks))
            if well_formed(action):
                return action
    raise Refused(MALFORMED)
