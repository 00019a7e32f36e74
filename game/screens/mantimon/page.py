"""What the screens and dialogs around the duel have in common."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import pygame

from game.host.events import Key, Pointer
from game.profile.account import Answer
from game.render.typesetter import Align, width_of
from game.routing import routes
from game.routing.addresses import address_of, read_stall
from game.screens.mantimon.card.faces import ART, Faces
from game.screens.mantimon.stall import Stall
from game.ui.shelf import Shelved
from game.ui.widgets import Button, Widget

T = TypeVar("T")

WAYS_OUT = ("back", "close")
SWIPE = 130  # design units


class Page(Shelved):
    """It follows the account, and takes no input while it waits for an answer from it."""

    art: tuple[str, ...] = (*ART, "stall")
    music = "menu"
    parent: routes.StallPage = ""  # the page that Back leads to

    def __init__(self, stall: Stall, layout: str = "") -> None:
        super().__init__(stall.ui, layout or f"stall_{self.name}")
        self.stall = stall
        self.director = stall.director
        self.faces = Faces(self.ui)
        self._holdings = stall.holdings
        self._awaited: tuple[Answer[Any], Callable[[Any], object], Callable[[], object] | None] | None = None
        self._swipe_from: tuple[float, float] | None = None
        for way_out in WAYS_OUT:
            if way_out in self.sheet.widgets:
                self.sheet.bind(**{way_out: self.back})
        if "coins" in self.sheet.widgets:
            self.sheet["coins"].paint = self._draw_coins

    @property
    def route(self) -> routes.Stall:
        return read_stall(self.name, online=self.stall.online)

    @property
    def address(self) -> str:
        return address_of(self.route)

    @property
    def busy(self) -> bool:
        return self._awaited is not None or super().busy

    def back(self) -> None:
        if self.is_dialog:
            self.director.close()
        else:
            self.stall.go(self.parent)

    def ask(
        self,
        answer: Answer[T],
        then: Callable[[T], object] = lambda _: None,
        refused: Callable[[], object] | None = None,
    ) -> None:
        """A refusal is told to the player."""
        self._awaited = answer, then, refused
        self._take_answer()

    def _take_answer(self) -> None:
        if self._awaited is None or not self._awaited[0].arrived:
            return
        (answer, then, refused), self._awaited = self._awaited, None
        self.ui.changed()
        if answer.refusal is None:
            then(answer.value)
            return
        self.refuse(answer.refusal.explain(self.ui.words))
        if refused:
            refused()

    def refuse(self, why: str) -> None:
        self.ui.sounds.play("refuse")
        self.director.toast.say(why)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._take_answer()
        if self._holdings is not self.stall.holdings and not self.director.changing:
            self._holdings = self.stall.holdings
            self.refresh()
            self.ui.changed()

    def arrange(self) -> None:
        """An area reaches down to the one named like it with "_end", which may follow another edge of the screen."""
        super().arrange()
        for widget in self.sheet.widgets.values():
            if widget.id.endswith("_end"):
                self.sheet[widget.id.removesuffix("_end")].rect.union_ip(widget.rect)
        for shelf in self.shelves:
            shelf.arrange()

    def describe(self) -> dict[str, object]:
        described = super().describe()
        texts = [*self.spoken(), *(text for text in self.sheet.texts() if text and text != self.title)]
        if "coins" in self.sheet.widgets:
            described["coins"] = self.stall.holdings.coins
            texts.append(self.ui.words("stall.coins", count=self.stall.holdings.coins))
        return described | {"texts": texts}

    def spoken(self) -> list[str]:
        """What it shows in pictures, for a screen reader."""
        return []

    # Input

    def on_swipe(self, direction: int) -> bool:
        """1 is towards the next; true if that was used."""
        return False

    def on_pointer(self, pointer: Pointer) -> bool:
        if self._awaited and not self._leads_out(pointer):
            return True
        if pointer.phase == "down":
            self._swipe_from = pointer.x, pointer.y
        elif self._swipe_from:
            across, down = pointer.x - self._swipe_from[0], pointer.y - self._swipe_from[1]
            if abs(across) > max(self.ui.space.px(SWIPE), abs(down)):
                self._swipe_from = None
                if self.on_swipe(-1 if across > 0 else 1):
                    self.let_go()
        return super().on_pointer(pointer)

    def _leads_out(self, pointer: Pointer) -> bool:
        """A slow server must not keep the player here."""
        control = self._held or self.control_at(pointer.x, pointer.y)
        return control is not None and control.id in WAYS_OUT

    def on_key(self, key: Key) -> None:
        if not self._awaited or key.name == "Escape":
            super().on_key(key)

    def activate(self, target: str) -> None:
        if not self._awaited or target in WAYS_OUT:
            super().activate(target)

    # Parts

    def offer(self, group: str, options: tuple[str, ...], choose: Callable[[str], object]) -> None:
        """Binds the buttons `<group>_<option>`."""
        for option in options:
            self.sheet.button(f"{group}_{option}").action = partial(choose, option)

    def mark(self, group: str, options: tuple[str, ...], chosen: str) -> None:
        for option in options:
            light(self.sheet.button(f"{group}_{option}"), option == chosen)

    def write(self, text: str, style: str, units: float, rect: pygame.Rect, align: Align = "centre") -> None:
        self.ui.painter.text(text, style, self.ui.space.px(units), rect, align)

    def tag(self, text: str, x: float, y: float, image: str = "stall/tag", units: float = 60, icon: str = "") -> None:
        """A small pill of text, centred on x and y."""
        painter, height = self.ui.painter, self.ui.space.px(units)
        size, room = round(height * 0.6), height * 0.8 if icon else 0
        width = width_of(text, "title", size)
        pill = pygame.Rect(0, 0, max(height * 1.15, width + room + height * 0.7), height).move_to(center=(x, y))
        painter.picture(image, pill)
        if icon:
            painter.sprite(icon, pill.left + height * 0.52, pill.centery - 1, round(height * 0.84))
        painter.text(text, "title", size, pill.inflate(-room, 0).move(room * 0.42, -height * 0.02))

    def _draw_coins(self, purse: Widget) -> None:
        rect = purse.rect
        self.ui.painter.sprite("mantimon/coin", rect.left + rect.height * 0.36, rect.centery, round(rect.height * 1.2))
        coins = self.ui.words.number(min(self.stall.holdings.coins, 999_999))
        self.ui.painter.text(coins, "gold", purse.font_size, part(rect, 0.3, 0, 0.62, 1))


class Popup(Page):
    """A dialog."""

    is_dialog = True


def light(chip: Button, on: bool) -> None:
    chip.chosen, chip.image = on, "stall/chip_on" if on else "stall/chip"


def part(rect: pygame.Rect, left: float, top: float, width: float, height: float) -> pygame.Rect:
    """The part of the rectangle that these shares of it describe."""
    return pygame.Rect(rect.x + rect.w * left, rect.y + rect.h * top, rect.w * width, rect.h * height)
