"""All that a fight shows besides its board. It lags behind the fight during a show, and equals it afterwards."""

from functools import partial

from pygame import Vector2

from game.run.content import Content
from game.run.events import RIVAL, Meters
from game.run.fight import Fight
from game.screens.mantimon.captions import Captions
from game.screens.run.fight.actors import Actor
from game.screens.run.fight.charm_row import CharmRow
from game.screens.run.fight.outlook import Intent
from game.screens.run.fight.rival_side import RivalSide
from game.screens.run.fight.tally import Tally
from game.screens.run.fight.team_side import TeamSide
from game.ui.motion import Timeline
from game.ui.sheet import Sheet

SMALL_NUMBER, SMALL_SECONDS = 72, 0.7  # design units
SCATTER = ((0, 0), (-0.5, 0.3), (0.5, 0.15), (-0.3, -0.3), (0.35, -0.35), (0.05, 0.5))  # units


class FightCaptions(Captions):
    """Numbers come thick and fast in a fight, so those for lesser things are smaller, and none lies on the last."""

    _count = 0

    def scattered(self, at: Vector2) -> Vector2:
        self._count += 1
        return at + Vector2(SCATTER[self._count % len(SCATTER)]) * self.unit

    def small_number(self, digits: str, style: str, at: Vector2, picture: str = "") -> None:
        painter, size = self.ui.painter, self.ui.space.px(SMALL_NUMBER)

        def draw() -> None:
            if picture:
                painter.sprite(picture, at.x - size * (0.55 + 0.28 * len(digits)), at.y, size)
            painter.number(digits, style, size, at.x, at.y)

        self._pop(SMALL_SECONDS, at, draw)

    def symbol(self, picture: str, at: Vector2) -> None:
        self._pop(SMALL_SECONDS, at, partial(self.ui.painter.sprite, picture, at.x, at.y, round(self.unit * 0.7)))


class Arena:
    def __init__(self, sheet: Sheet, timeline: Timeline, fight: Fight, content: Content, meters: Meters) -> None:
        self.ui, self.sheet, self.meters = sheet.ui, sheet, meters
        self.rival = RivalSide(sheet, fight, content, meters)
        self.team = TeamSide(sheet, fight, meters)
        self.charms = CharmRow(sheet["charms"], fight.party.charms)
        self.tally = Tally(sheet["tally"])
        self.captions = FightCaptions(sheet.ui, timeline)
        self.show(meters)

    def actor(self, who: int) -> Actor:
        """The front creature stands for the team."""
        return self.rival.actor if who == RIVAL else self.team.actors[who if who >= 0 else self.meters.front]

    def show(self, meters: Meters) -> None:
        team = self.team
        hungry = [place for place in team.places if not team.actors[place].is_eager]
        self.meters = meters
        self.rival.show(meters)
        team.show(meters)
        for place in filter(team.is_ready, hungry):
            self.ui.sounds.play("full")
            team.actors[place].hop()
            self.captions.ring(Vector2(team.bowl(place).center))

    def foresee(self, intent: Intent | None) -> None:
        self.rival.intent, self.team.harm = intent, intent.harm if intent else None

    def arrange(self) -> None:
        self.captions.clear()
        for part in (self.rival, self.team, self.charms):
            part.arrange()

    def refresh(self) -> None:
        self.rival.refresh()
        self.team.refresh()

    def update(self, seconds: float) -> None:
        for part in (self.rival, self.team, self.charms, self.tally, self.captions):
            part.update(seconds)

    def draw(self) -> None:
        self.captions.draw_behind()
        self.rival.draw_aura()
        with self.ui.painter.group(*self.captions.jolt):
            self.rival.actor.draw()
            self.team.draw_figures()
        self.rival.draw()
        self.team.draw()
        self.charms.draw()

    def draw_over_board(self) -> None:
        self.tally.draw()
        self.captions.draw()
