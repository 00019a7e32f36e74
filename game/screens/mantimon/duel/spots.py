"""Everything on the table that a tap would act on, worked out afresh from the view and the player's intent."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame

from game.cards.actions import PASS
from game.cards.card import Card, Piece
from game.cards.state import Choice
from game.cards.view import View
from game.screens.mantimon.card.speech import brief
from game.screens.mantimon.duel.inspector import Inspector, card_facts, move_facts
from game.screens.mantimon.duel.intent import Intent
from game.screens.mantimon.duel.move_buttons import MoveButton, draw_button, lay_out
from game.screens.mantimon.duel.moves import RETREAT, Move, moves_of, spoken
from game.screens.mantimon.duel.narration import Narrator
from game.screens.mantimon.duel.scene_cache import SceneCache
from game.screens.mantimon.duel.table import Lying, Table
from game.screens.mantimon.duel.table_layout import Spot, TableSheet
from game.screens.mantimon.duel.tray import Heap, Tray, heaps_of
from game.ui.widgets import Control

GLOW_MARGIN = 34
UNLISTED = ("hand", "tucked", "prizes")  # the hand comes first, and the others have one spot for all their cards
PREFIXES = {"hand": "hand", "staged": "hand", "stadium": "stadium", "playing": "playing"}


class Pile(NamedTuple):
    title: str
    label: str
    pieces: Sequence[Piece]
    rect: pygame.Rect


class Spots:
    def __init__(
        self,
        sheet: TableSheet,
        table: Table,
        intent: Intent,
        narrator: Narrator,
        enlarge: Callable[[Card, Sequence[Card]], None],
    ) -> None:
        self._ui, self._sheet, self._table, self._intent, self._narrator = table.ui, sheet, table, intent, narrator
        self._enlarge = enlarge
        self.inspector = Inspector(self._ui, zoom=self._enlarge_selected, use=self._use, dismiss=self.dismiss)
        self.tray = Tray(self._ui, zoom=self._enlarge_tray, dismiss=self.dismiss)
        self.browsed: str | None = None  # the pile that is open
        self.dragging = False
        self.cards: dict[str, Card] = {}  # by the id of their spot
        self.lyings: dict[str, Lying] = {}
        self.controls: list[Control] = []
        self._spots: list[Spot] = []
        self._moves: list[tuple[MoveButton, Spot]] = []
        self._buttons: list[MoveButton] = []
        self._about: object = None
        self._worked_out: View | None = None
        self._opening: Spot | None = None
        self._cache = SceneCache(self._ui)
        sheet.bind(end_turn=lambda: intent.act(PASS), confirm=lambda: intent.act(intent.answer))

    def arrange(self) -> None:
        self._about = None
        self.inspector.arrange()
        self.tray.sheet.place()

    def dismiss(self) -> None:
        self.browsed = None
        self._intent.drop()

    def covers(self, point: tuple[float, float]) -> bool:
        return self.inspector.covers(point) or self.tray.covers(point)

    def next_step(self) -> str:
        """Where the keyboard goes on from a selected card or the retreat button."""
        intent = self._intent
        if intent.offer() and self.inspector.card:
            return "use"
        aiming = intent.retreating or intent.selected is not None
        return next((spot.id for spot in self._spots if aiming and spot.legal and spot.id.startswith("creature:")), "")

    def refresh(self) -> None:
        intent, table = self._intent, self._table
        offered = intent.inviting()
        # A number on offer must not be taken for the card with that uid.
        counting = intent.view.choice is not None and intent.view.choice.zone == "number"
        inviting, picks = (set(), []) if counting else (offered, intent.picks)
        placing = intent.view.choice is not None and intent.view.choice.reason == "setup"
        table.staged = picks[:] if placing else ()
        table.raised = [] if placing else [*picks, *([] if intent.selected is None else [intent.selected])]
        table.glows = dict.fromkeys(inviting, "blue") | dict.fromkeys(table.raised, "gold")
        table.lay()
        self._cache.clear()
        self.cards, self.lyings = {}, {}
        self._fill_tray(offered)
        self._fill_moves()
        self._fill_inspector()
        spots = [
            *self._card_spots(inviting),
            *self._page_spot(inviting),
            *self._opening_spot(),
            *(spot for _, spot in self._moves),
        ]
        self._spots = [spot for spot in (*spots, *self._pile_spots()) if not self.covers(spot.rect.center)]
        overlay = [*self._tray_spots(), *self.tray.sheet.controls()] if self.tray.open else self.inspector.controls()
        self.controls = [*self._spots, *overlay]
        self._set_main_button(inviting)

    def _set_main_button(self, inviting: set[int]) -> None:
        intent, sheet, choice = self._intent, self._sheet, self._intent.choice
        at_a_touch = choice and choice.zone == "play" and choice.minimum == choice.maximum == 1
        sheet.show("confirm", when=choice is not None and not at_a_touch)
        sheet.show("end_turn", when=intent.live and choice is None)
        if choice:
            key = "ready" if choice.reason == "setup" else "confirm" if intent.picks or choice.minimum else "skip"
            sheet["confirm"].text = self._ui.words(f"duel.{key}")
            sheet["confirm"].image = "kit/button_green" if intent.allows(intent.answer) else "kit/button_blue"
        else:
            more = inviting or any(spot.legal and spot.id != RETREAT for _, spot in self._moves)
            sheet["end_turn"].image = "kit/button_blue" if more else "kit/button_gold"

    # Spots

    def _spot(self, spot_id: str, rect: pygame.Rect, label: str, action: Callable[[], object], legal: bool) -> Spot:
        spot = Spot(self._ui, spot_id, rect, label, action)
        spot.legal = legal
        return spot

    def _card_spots(self, inviting: set[int]) -> list[Spot]:
        table, spots = self._table, []
        hand = table.lying_in("hand", table.view.seat)
        laid = (token.lying for token in table.tokens.values() if token.lying.zone not in UNLISTED)
        for lying in (*hand, *sorted(laid, key=lambda lying: (not table.near(lying.seat), lying.zone != "active"))):
            uid, card, pose, zone, seat, creature, _ = lying
            if card is None or not isinstance(uid, int):
                continue
            rect = pose.rect
            if zone == "hand" and not lying.layer:  # only what shows below an upper row
                top = max([rect.top, *(other.pose.rect.bottom for other in hand if other.layer == 1)])
                rect.update(rect.left, top, rect.width, rect.bottom - top)
            if creature:
                label = self._narrator.creature(creature, zone, table.near(seat))
            else:
                label = f"{self._ui.words(f'duel.place.{zone}')}: {brief(card, self._ui.words)}"
            if uid in inviting:  # a screen reader cannot see it glow
                label = self._ui.words("duel.glowing", label=label)
            spot_id = f"{PREFIXES.get(zone, 'creature')}:{uid}"
            spots.append(self._spot(spot_id, rect, label, partial(self._intent.touch, uid), uid in inviting))
            spots[-1].chosen = uid in table.raised or uid in table.staged
            self.cards[spot_id], self.lyings[spot_id] = card, lying
        return spots

    def _opening_spot(self) -> list[Spot]:
        """The empty place that the selected card would take."""
        intent, layout, uid = self._intent, self._table.layout, self._intent.selected
        self._opening = None
        ways = [] if uid is None else intent.ways(uid)
        if ways and ways[0].kind == "play":
            rect = layout.bench(True, len(intent.view.mine.bench)).rect
            label = self._ui.words("duel.use.play")
            self._opening = self._spot("bench", rect, label, partial(intent.act, ways[0]), legal=True)
        return [self._opening] if self._opening else []

    def _page_spot(self, inviting: set[int]) -> list[Spot]:
        table = self._table
        if not (tucked := table.tucked):
            return []
        playable = sum(lying.key in inviting for lying in tucked)
        label = self._ui.words("duel.more_cards", count=len(tucked), playable=playable)
        return [self._spot("more_cards", table.hand.stack.rect, label, self._turn_page, playable > 0)]

    def _turn_page(self) -> None:
        self.dismiss()
        self._ui.sounds.play("page")
        table = self._table
        table.turn_page()
        names = [
            self._narrator.wording.name(each.card) for each in table.lying_in("hand", table.view.seat) if each.card
        ]
        self._ui.host.announce(self._ui.words("duel.now_showing", cards=", ".join(names)))

    def _piles(self) -> dict[str, Pile]:
        """Those that can be looked through, by the id of their spot."""
        view, layout, words, piles = self._table.view, self._table.layout, self._ui.words, {}
        for prefix, side in (("", view.mine), ("rival_", view.theirs)):
            if side.discard:
                title = words(f"duel.{prefix}discard", count=len(side.discard))
                piles[f"{prefix}discard"] = Pile(
                    title, title, side.discard[::-1], layout.single("discard", not prefix).rect
                )
            if side.face_up:
                title = words(f"duel.{prefix}face_up")
                label = f"{title}: {self._narrator.listed(side.face_up)}"
                piles[f"{prefix}prizes"] = Pile(title, label, side.face_up, layout.prizes(not prefix))
        return piles

    def _pile_spots(self) -> list[Spot]:
        waiting = [lying.pose.rect for lying in self.lyings.values() if lying.zone == "playing"]
        return [
            self._spot(name, pile.rect, pile.label, partial(self._browse, name), legal=False)
            for name, pile in self._piles().items()
            if not any(rect.collidepoint(pile.rect.center) for rect in waiting)
        ]

    def _browse(self, pile: str) -> None:
        self._intent.drop()
        self._ui.sounds.play("card_flip")
        self.browsed = pile

    def _fill_moves(self) -> None:
        intent, view, words, wording = self._intent, self._table.view, self._ui.words, self._narrator.wording
        exact = view is intent.view and None not in view.mine.hand and not self._narrator.watched
        # Between two whole views the buttons stay as they were, for as long as the same creatures face each other.
        about = [side.active and side.active.piece for side in view.sides], view.seat, words.language
        if about != self._about or (exact and view is not self._worked_out):
            self._about, self._worked_out = about, view
            self._buttons = lay_out(self._ui, moves_of(view, wording, words, exact=exact), self._sheet)
        self._moves = []
        for button in self._buttons:
            move = button.move
            retreat = move.id == RETREAT
            legal = bool(intent.retreats()) if retreat else intent.allows(move.action)
            label = f"{spoken(move, wording, words)} {self._objection(move) if intent.live else ''}".strip()
            action = intent.retreat if retreat else partial(intent.act, move.action)
            spot = self._spot(move.id, button.rect, label, action, legal)
            spot.chosen = retreat and intent.retreating
            self._moves.append((button, spot))

    def _objection(self, move: Move) -> str:
        return self._intent.objection_to_retreat() if move.id == RETREAT else self._intent.objection(move.action)

    def explain(self, control: Control) -> None:
        """What a button would do, without doing it."""
        if any(button.move.id == control.id for button in self._buttons):
            self.dismiss()
            self._intent.asked_about = control.id
            self._ui.sounds.play("select")
            self._ui.host.announce(control.label)
        elif control.id == "end_turn":
            self._intent.remind(self._ui.words("duel.held.end_turn"))
        else:
            self._intent.remind(self._ui.words("duel.held", button=str(control.describe()["label"]).rstrip(".")))

    # The inspector and the tray

    def _fill_inspector(self) -> None:
        intent, wording, view = self._intent, self._narrator.wording, self._table.view
        self.inspector.card = None
        if self.dragging or self.tray.open:
            return
        token = self._table.tokens.get(intent.selected)
        move = next((button.move for button in self._buttons if button.move.id == intent.asked_about), None)
        if move and view.mine.active:
            facts = move_facts(move, self._objection(move), wording, self._ui.words)
            self.inspector.show(view.mine.active.card, move.name, facts)
        # Energy has nothing to read, and is played in every turn.
        elif token and (card := token.lying.card) and card.kind != "energy":
            offer, facts = intent.offer(), card_facts(card, token.lying.creature, view.format, wording)
            self.inspector.show(card, wording.name(card), facts, self._ui.words(offer.words) if offer else "")

    def _use(self) -> None:
        if offer := self._intent.offer():
            self._intent.act(offer.action)

    def _enlarge_selected(self) -> None:
        token = self._table.tokens.get(self._intent.selected)
        pieces = token.lying.creature.pieces if token and token.lying.creature else ()
        if self.inspector.card:
            self._enlarge(self.inspector.card, [piece.card for piece in pieces])

    def _fill_tray(self, inviting: set[int]) -> None:
        choice = self._intent.choice
        self.tray.open = False
        if choice and choice.zone not in ("hand", "play"):
            self.browsed, wording = None, self._narrator.wording
            title = wording.name(choice.source) if choice.source else self._ui.words("duel.choose")
            self.tray.show(title, self._heaps(choice), inviting, self._intent.picks)
        elif pile := self._piles().get(self.browsed or ""):
            self.tray.show(pile.title, heaps_of(pile.pieces))

    def _heaps(self, choice: Choice) -> list[Heap]:
        if choice.zone == "number":
            return [Heap(None, (option,)) for option in choice.options]
        creatures = [creature for side in self._table.view.sides for creature in side.creatures]
        holders = {piece: creature for creature in creatures for piece in creature.energy}
        shown = choice.cards or [piece for piece in holders if piece.uid in choice.options]
        several = len({holders[piece].uid for piece in shown if piece in holders}) > 1

        def holder(piece: Piece) -> str:
            if not several:
                return ""
            creature = holders[piece]
            return f"{self._narrator.wording.name(creature.card)} · {creature.hp_left}"

        return heaps_of(sorted(shown, key=lambda piece: piece.uid not in choice.options), holder)

    def _tray_spots(self) -> list[Spot]:
        tray, spots = self.tray, []
        for heap, rect in zip(tray.heaps, tray.rects(), strict=True):
            spot_id, label = f"option:{heap.options[0]}", self._ui.words("duel.draw", count=heap.options[0])
            if heap.card:
                self.cards[spot_id] = heap.card
                label = ", ".join(filter(None, (brief(heap.card, self._ui.words), f"×{len(heap.options)}", heap.note)))
            spots.append(self._spot(spot_id, rect, label, partial(self._touch_heap, heap), tray.invites(heap)))
            spots[-1].chosen = bool(tray.picked(heap))
        return spots

    def _touch_heap(self, heap: Heap) -> None:
        """Each tap takes one more from it, and a tap too many puts them all back."""
        intent, choice, picked = self._intent, self._intent.choice, self.tray.picked(heap)
        free = [option for option in heap.options if option not in picked]
        if heap.card and (choice is None or self.tray.inviting is None or heap.options[0] not in choice.options):
            self._enlarge(heap.card, self._tray_cards())
        elif free and (not picked or intent.pickable(free[0])):
            intent.pick(free[0])
        else:
            for option in picked:
                intent.pick(option)

    def _tray_cards(self) -> list[Card]:
        return [heap.card for heap in self.tray.heaps if heap.card]

    def _enlarge_tray(self) -> None:
        picked = [heap.card for heap in self.tray.heaps if heap.card and self.tray.picked(heap)]
        self._enlarge((picked or self._tray_cards())[0], self._tray_cards())

    # Drawing

    def draw(self, held: Control | None) -> None:
        held_id = held.id if held and held.held else ""
        self._cache.draw("moves", partial(self._draw, held_id), held_id)

    def _draw(self, held_id: str) -> None:
        margin = self._ui.space.px(GLOW_MARGIN)
        if self._opening:
            self._ui.painter.picture("duel/glow_legal", self._opening.rect.inflate(margin, margin))
        for button, spot in self._moves:
            draw_button(self._ui, button, spot.legal, spot.chosen or spot.id == held_id)
