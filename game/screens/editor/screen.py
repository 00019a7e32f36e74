"""The editor's screen: a board to paint, the brushes, and what can be done with the stage."""

import itertools
from collections.abc import Callable
from functools import partial

import pygame

from game.cards.spelling import file_stem
from game.host.events import Event, Key, Pointer, TextEntered
from game.match3.pieces import Cell
from game.match3.rating import Rating
from game.match3.stage import Stage
from game.match3.tuning import Difficulty
from game.routing import routes
from game.routing.addresses import address_of
from game.routing.routes import Go
from game.screens.board import narration
from game.screens.board.screen import BoardScreen
from game.screens.board.view import BoardView
from game.screens.editor import draft_file
from game.screens.editor.brushes import BRUSHES, ON_EVERY_PAGE
from game.screens.editor.draft import Draft
from game.screens.editor.forms import DishesForm, SetupForm
from game.screens.editor.session import EditSession
from game.screens.editor.verdict import Verdict
from game.screens.notice import accept_name
from game.screens.sharing import offer_file, share
from game.ui.director import Director
from game.ui.screen import ARROWS
from game.ui.widgets import Widget

LONGEST_NAME = 40


class Editor(BoardScreen):
    name = "editor"
    music = "menu"
    art = ("fixtures",)

    def __init__(self, director: Director, go: Go, session: EditSession) -> None:
        self.draft = session.draft  # with the stroke in progress
        super().__init__(director.ui, BoardView(director.ui, self.draft.cells))
        self.director, self._go = director, go
        self._session = session
        self._cursor = 0, 0
        self._stroke: tuple[float, float] | None = None
        self._linked_from: Cell | None = None
        self._brush_page = BRUSHES[session.brush].page
        self.sheet.bind(more_brushes=self._turn_brushes)
        for brush in BRUSHES:
            button = self.sheet.button(f"brush_{brush}")
            button.action, button.paint = partial(self._pick_brush, brush), partial(self._draw_brush, brush)
        self.sheet.bind(back=self.back, undo=self._undo, rename=self._ask_for_name, export=self._export)
        self.sheet.bind(setup=lambda: director.open(SetupForm(self)))
        self.sheet.bind(dishes=lambda: director.open(DishesForm(self)))
        for widget_id, use in {
            "play": self._play,
            "rate": self._rate,
            "share": self._share,
        }.items():
            self.sheet.button(widget_id).action = partial(self._if_playable, use)
        self._show_draft()

    @property
    def title(self) -> str:
        return self.ui.words("editor.title")

    @property
    def address(self) -> str:
        return address_of(routes.Editor(self._session.key))

    @property
    def is_stale(self) -> bool:
        return self._session.is_stale

    @property
    def verdict(self) -> Verdict:
        return self._session.verdict

    def refresh(self) -> None:
        words = self.ui.words
        self.sheet["rename"].text = self.draft.name or words("editor.unnamed")
        self.sheet.button("rename").label = f"{words('editor.name')}: {self.sheet['rename'].text}"
        self.sheet["verdict"].text = self.verdict.text(words)
        self.sheet["verdict_icon"].image = (
            "icons/warning"
            if self.verdict.problems
            else "icons/robot"
            if self.verdict.rating or self.verdict.is_rating
            else "icons/check"
        )
        advice = f"editor.brush.{self._session.brush}"
        self.sheet["chosen_brush"].text = words(advice if advice in words else f"piece.{self._session.brush}")
        for name, brush in BRUSHES.items():
            button = self.sheet.button(f"brush_{name}")
            button.chosen, button.label = name == self._session.brush, words(f"piece.{name}")
            button.visible = brush.page == self._brush_page or name in ON_EVERY_PAGE
        self.ui.changed()

    # Edits

    def edit(self, draft: Draft) -> None:
        """Ends one step of Undo."""
        if self._session.edit(draft):
            self._follow_session()

    def _undo(self) -> None:
        if self._session.undo():
            self._follow_session()
        else:
            self.director.say("editor.nothing_to_undo")

    def _redo(self) -> None:
        if self._session.redo():
            self._follow_session()

    def _follow_session(self) -> None:
        self.draft = self._session.draft
        self._show_draft()
        self.refresh()
        self.ui.host.announce(self.sheet["verdict"].text)

    def _pick_brush(self, brush: str) -> None:
        self._session.brush, self._linked_from = brush, None
        self._show_draft()
        self.refresh()

    def _turn_brushes(self) -> None:
        self._brush_page = 1 - self._brush_page
        self.refresh()

    def _paint(self, cell: Cell) -> None:
        brush, start = BRUSHES[self._session.brush], self._linked_from
        if brush.handling == "link":
            self._linked_from = None if start else cell
            draft = brush.paint(self.draft, start, cell) if start else self.draft
            self._show_draft()
        else:
            draft = brush.paint(self.draft, cell)
        if draft != self.draft:
            self.draft = draft
            self.ui.sounds.play("paint")
            self._show_draft()

    def _ask_for_name(self) -> None:
        words = self.ui.words
        self.ui.host.ask_text(words("editor.name"), self.draft.name, LONGEST_NAME, words("ok"), words("cancel"))

    def on_answer(self, event: Event) -> None:
        if isinstance(event, TextEntered) and event.text is not None and accept_name(self.director, event.text):
            self.edit(self.draft.renamed(event.text.strip()))

    # What can be done with a playable stage

    def _if_playable(self, use: Callable[[Stage], None]) -> None:
        if self.verdict.stage:
            use(self.verdict.stage)
        else:
            self.director.say("editor.mend_first")

    def _play(self, stage: Stage) -> None:
        self._go(routes.DraftTrial(self._session.key))

    def _rate(self, stage: Stage) -> None:
        self.verdict.start_rating(stage)
        self.refresh()

    def tune(self, difficulty: Difficulty) -> None:
        self._if_playable(partial(self.verdict.start_tuning, difficulty=difficulty))
        self.refresh()

    def _share(self, stage: Stage) -> None:
        share(self.director, routes.SharedStage(stage))

    def _export(self) -> None:
        name = file_stem(self.draft.name) or f"stage-{self._session.key}"
        offer_file(self.director, f"{name}.json", draft_file.write_draft(self.draft))

    def update(self, seconds: float) -> None:
        if self.verdict.is_rating:
            self.verdict.go_on_rating()
            if (tuning := self.verdict.tuning) and tuning.moves:
                self.edit(self.draft.tuned(tuning))
                self.verdict.tuning, self.verdict.rating = None, Rating(tuning.win_rate, tuning.games)
                self.director.say("editor.tuned", count=tuning.moves)
            if not self.verdict.is_rating:
                self.refresh()
                self.ui.host.announce(self.sheet["verdict"].text)

    def back(self) -> None:
        self._go(routes.Workshop())

    # Input

    @property
    def cursor(self) -> Cell:
        return min(self._cursor[0], self.draft.rows - 1), min(self._cursor[1], self.draft.columns - 1)

    def move_cursor(self, cell: Cell) -> None:
        if self.view.geometry.holds(cell):
            self._cursor = cell

    def on_arrow(self, key: Key) -> None:
        across, down = ARROWS[key.name]
        self.move_cursor((self.cursor[0] + down, self.cursor[1] + across))

    def on_key(self, key: Key) -> None:
        if key.name == "Undo":
            self._undo()
        elif key.name == "Redo":
            self._redo()
        else:
            super().on_key(key)

    def press_cell(self, cell: Cell) -> None:
        self._paint(cell)
        self.edit(self.draft)

    def on_pointer(self, pointer: Pointer) -> bool:
        point, geometry = (pointer.x, pointer.y), self.view.geometry
        if pointer.phase == "down" and geometry.cell_at(*point):
            self._stroke = point
        if self._stroke is None:
            return super().on_pointer(pointer)
        # A quick finger skips cells between two events.
        start = pygame.Vector2(self._stroke)
        steps = int(start.distance_to(point) / geometry.cell * 2) + 1
        is_painting = pointer.phase == "down" or BRUSHES[self._session.brush].handling == "stroke"
        for step in range(1, steps + 1) if is_painting else ():
            if pointer.phase != "cancel" and (cell := geometry.cell_at(*start.lerp(point, step / steps))):
                self._paint(cell)
        self._stroke = point
        if pointer.phase in ("up", "cancel"):
            self.let_go()
        return True

    def let_go(self) -> None:
        super().let_go()
        self._stroke = None
        self.edit(self.draft)

    # Drawing

    def _show_draft(self) -> None:
        draft = self.draft
        self.view = view = BoardView(self.ui, draft.cells)
        view.arrange(self.sheet.grid)
        view.show_board(draft.board)
        view.marked = [self._linked_from] if self._linked_from else self.verdict.cells_at_fault

    def draw_stills(self) -> None:
        """The board changes shape under the brush, so its bed is drawn with the sprites."""
        self.sheet.draw_stills()

    def draw(self) -> None:
        geometry = self.view.geometry
        for cell in itertools.product(range(geometry.rows), range(geometry.columns)):
            if cell not in self.view.cells:
                self.ui.painter.sprite("icons/close", *geometry.centre(cell), geometry.cell // 4)
        self.view.draw_bed()
        self.view.draw()
        self.sheet.draw()

    def _draw_brush(self, brush: str, button: Widget) -> None:
        icon = BRUSHES[brush].icon
        painter, rect, is_chosen = self.ui.painter, button.rect, brush == self._session.brush
        if is_chosen:
            painter.picture("map/halo", rect.scale_by(1.9))
            painter.picture("kit/plate", rect.scale_by(1.22))
        painter.picture(icon, rect.scale_by(0.58 if brush in ON_EVERY_PAGE else 0.74))

    def describe_board(self) -> dict[str, object]:
        return narration.describe_board(self.view, self.draft.cells) | {"selected": None}
