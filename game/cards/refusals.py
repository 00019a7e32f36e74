"""Why an action is not legal, worked out from a view alone, so that a reason can give away no secret."""

from game.cards.actions import MALFORMED, RESIGN, Action, ActionKind, Refusal, well_formed
from game.cards.card import Card
from game.cards.legal import in_listed_order
from game.cards.state import Choice, Creature
from game.cards.stats import shortfall
from game.cards.view import View


def attempt(view: View, uid: int, target: int | None = None) -> Action:
    """The action that playing a card from the hand would be, legal or not."""
    piece = view.mine.held(uid)
    kind = _action_for(piece.card) if piece else "play"
    aimed = kind in ("evolve", "attach") or (piece is not None and piece.card.kind == "tool")
    return Action(kind, uid, target if aimed else None)


def why_not(view: View, action: Action) -> Refusal | None:
    if not well_formed(action):
        return MALFORMED
    if view.outcome:
        return Refusal("over")
    if view.choice:
        action = action._replace(picks=in_listed_order(view.choice, action.picks))
    if action == RESIGN or action in view.legal:
        return None
    if view.seat not in view.waiting:
        return Refusal("not_your_turn" if view.turn and view.seat != view.current else "rival_choosing")
    if view.choice:
        return _picks(view.choice, action.picks) if action.kind == "choose" else Refusal("choose_first")
    if action.kind == "choose":
        return Refusal("nothing_to_choose")
    if action.kind == "ability":
        return _ability(view, action)
    if action.kind in ("attack", "retreat"):
        return _active(view, action)
    return _from_hand(view, action)


def _action_for(card: Card) -> ActionKind:
    if card.kind == "creature":
        return "play" if card.basic else "evolve"
    return "attach" if card.kind == "energy" else "trainer"


def _picks(choice: Choice, picks: tuple[int, ...]) -> Refusal:
    if len(picks) < choice.minimum:
        return Refusal("too_few", amount=choice.minimum)
    if len(picks) > choice.maximum:
        return Refusal("too_many", amount=choice.maximum)
    return Refusal("not_an_option")


def _from_hand(view: View, action: Action) -> Refusal:
    piece = view.mine.held(action.card)
    if not piece:
        return Refusal("not_in_hand")
    card = piece.card
    if action != attempt(view, piece.uid, action.target):
        return Refusal("wrong_use", card)
    target = view.mine.creature(action.target)
    if action.target is not None and not target:
        return Refusal("not_your_creature")
    if card.basic:
        return Refusal("bench_full")
    if card.kind == "creature":
        return _evolution(view, card, target)
    if card.kind == "energy":
        return Refusal("one_energy") if "attach" in view.done else Refusal("needs_target", card)
    if card.kind == "tool":
        free = not target and any(not creature.tool for creature in view.mine.creatures)
        return Refusal("needs_target", card) if free else Refusal("one_tool")
    if card.kind in view.done:
        return Refusal(f"one_{card.kind}")
    if card.kind == "stadium":
        return Refusal("same_stadium", card)
    if card.kind == "supporter" and view.turn == 1:
        return Refusal("first_turn_supporter")
    return _useless(card, len(view.mine.hand) - 1)


def _evolution(view: View, card: Card, target: Creature | None) -> Refusal:
    bases = [one for one in ((target,) if target else view.mine.creatures) if one.card.id == card.evolves_from]
    if not bases:
        return Refusal("wrong_base", card)
    if view.turn <= 2:
        return Refusal("first_turn_evolve")
    if all(base.since == view.turn for base in bases):
        return Refusal("too_new", bases[0].card)
    return Refusal("needs_target", card)


def _ability(view: View, action: Action) -> Refusal:
    stadium = view.stadium
    source = stadium if stadium and stadium.uid == action.card else view.mine.creature(action.card)
    if not source:
        return Refusal("not_your_creature")
    if "use" not in source.card.triggers:
        return Refusal("passive_ability" if source.card.abilities else "no_ability", source.card)
    if source.uid in view.used:
        return Refusal("ability_spent", source.card)
    return _useless(source.card, len(view.mine.hand))


def _useless(card: Card, spare_cards: int) -> Refusal:
    for effect in card.effects + card.triggers.get("use", ()):
        if effect.name == "discard" and effect.count > spare_cards:
            return Refusal("cannot_pay", card, effect.count)
    return Refusal("no_effect", card)


def _active(view: View, action: Action) -> Refusal:
    active = view.mine.active
    if not active:
        return Refusal("no_active")
    for condition in ("asleep", "paralysed"):
        if condition in active.conditions:
            return Refusal(condition, active.card)
    if action.kind == "retreat":
        return _retreat(view, active)
    if action.attack is None or not 0 <= action.attack < len(active.card.attacks):
        return Refusal("no_such_attack", active.card)
    if view.turn == 1:
        return Refusal("first_turn_attack")
    if active.marked("tired"):
        return Refusal("tired", active.card)
    if missing := shortfall(active, active.card.attacks[action.attack]):
        return Refusal("attack_energy", active.card, missing)
    return Refusal("no_defender")


def _retreat(view: View, active: Creature) -> Refusal:
    if not view.mine.bench:
        return Refusal("empty_bench")
    if "retreat" in view.done:
        return Refusal("one_retreat")
    if active.marked("trapped"):
        return Refusal("trapped", active.card)
    if len(active.energy) < view.mine.retreat_cost:
        return Refusal("retreat_energy", active.card, view.mine.retreat_cost)
    return Refusal("not_benched")
