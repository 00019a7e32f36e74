"""The help screen: chapters, their topics, and a small board that acts out the chosen one."""

import itertools
from functools import partial

from game.match3.game import Game
from game.routing import routes
from game.routing.addresses import address_of
from game.screens.board.audience import Audience
from game.screens.board.choreography import Choreography
from game.screens.board.view import BoardView
from game.screens.help.topics import Topic, chapters
from game.screens.stage.lessons import move_of_a_special
from game.ui.director import Director
from game.ui.motion import Script
from game.ui.screen import Screen
from game.ui.widgets import Button, Switch, Widget

TOPIC_SLOTS = 12
LOOK_SECONDS = 0.9


class Help(Screen):
    name = "help"
    first_focus = "back"
    art = ("fixtures", "tools")
    spare_art = ("boss_moth",)

    def __init__(self, director: Director, *, festival_rules: bool) -> None:
        super().__init__(director.ui)
        self._director = director
        self.music = director.base.music if director.stack else "menu"
        self._festival = self.music in ("festival", "journey", "boss") or festival_rules
        self._slots = [self.sheet.button(f"topic_{slot + 1}") for slot in range(TOPIC_SLOTS)]
        self.sheet.bind(back=self.back, festival_rules=self._switch_rules)
        self.sheet.bind(**{chapter: partial(self._open_chapter, chapter) for chapter in chapters()})
        self._open_chapter(next(iter(chapters())))

    @property
    def address(self) -> str:
        return address_of(routes.Help())

    def _open_chapter(self, chapter: str) -> None:
        self._chapter = chapter
        self._choose(chapters()[chapter][0])

    def _switch_rules(self) -> None:
        self._festival = not self._festival
        self._choose(self.topic)

    def _choose(self, topic: Topic) -> None:
        self.topic = topic
        game = topic.game("festival" if self._festival else "classic")
        self.view = BoardView(self.ui, game.board)
        self.view.arrange(self.sheet.grid)
        self.view.show_game(game)
        self._choreography = Choreography(self.view, Audience(), pairs_merge=game.rules.strong_pairs)
        if self.ui.calm:
            first_pass = game.copy().play(topic.move).passes[0]
            self.view.marked = [*first_pass.cleared, *(made.cell for made in first_pass.made)]
        else:
            self._choreography.timeline.run(self._demonstrate(game))
        self.refresh()

    def _demonstrate(self, start: Game) -> Script:
        while True:
            game = start.copy()
            self.view.show_game(game)
            move = self.topic.move
            for _ in range(2):
                self.view.marked = move
                yield LOOK_SECONDS
                self.view.marked = ()
                turn = game.play(move)
                yield from self._choreography.play(turn)
                firing = move_of_a_special(game) if turn.passes[0].made else None
                if not firing:
                    break
                move = firing
            yield LOOK_SECONDS

    def refresh(self) -> None:
        words, topic = self.ui.words, self.topic
        for chapter in chapters():
            _mark(self.sheet.button(chapter), chapter == self._chapter, "kit/button_gold", "kit/button_blue")
        for slot, listed in itertools.zip_longest(self._slots, chapters()[self._chapter]):
            slot.visible = listed is not None
            if listed:
                slot.id, slot.label = f"topic_{listed.id}", words(listed.title)
                slot.action, slot.paint = partial(self._choose, listed), partial(self._draw_icons, listed)
                _mark(slot, listed is topic, "kit/slot_active", "kit/slot")
        key = f"help.{topic.id}"
        self.sheet["topic"].text = words(topic.title)
        self.sheet["explanation"].text = words(
            f"{key}.festival" if self._festival and f"{key}.festival" in words else key
        )
        self.sheet.get("festival_rules", Switch).on = self._festival

    def _draw_icons(self, topic: Topic, slot: Widget) -> None:
        size = slot.rect.width
        for index, icon in enumerate(topic.icons):
            shift = (index * 2 - len(topic.icons) + 1) * size * 0.16
            x, y = slot.rect.centerx + shift, slot.rect.centery + shift
            self.ui.painter.sprite(icon, x, y, round(size * (0.76 if len(topic.icons) == 1 else 0.62)))

    def back(self) -> None:
        self._director.close()

    def arrange(self) -> None:
        super().arrange()
        self.view.arrange(self.sheet.grid)

    def update(self, seconds: float) -> None:
        # The picture repeats for as long as it is looked at, and its sounds would wear thin.
        with self.ui.sounds.hushed():
            self._choreography.update(seconds)

    def draw(self) -> None:
        self.view.draw_bed()  # its shape goes with the topic
        # A big blast would cover the words that explain it.
        board, margin = self.view.geometry.rect, self.view.geometry.cell * 0.6
        with self.ui.painter.group(clip=board.inflate(margin, margin)):
            self.view.draw()
            self.view.draw_effects()
        self.sheet.draw()


def _mark(button: Button, chosen: bool, chosen_image: str, image: str) -> None:
    button.chosen, button.image = chosen, chosen_image if chosen else image
