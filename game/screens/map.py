"""One page of a side road: five lanterns along a path."""

import itertools
import math

import pygame

from game.match3.stage import Stage
from game.play.campaign import Campaign
from game.play.side_roads import PAGE_LENGTH, Entry, SideRoad
from game.profile.keeper import Keeper
from game.routing import routes
from game.routing.addresses import address_of
from game.routing.routes import Go
from game.screens.fireflies import Fireflies
from game.screens.paging import PagedScreen
from game.screens.signpost import Signpost
from game.ui.director import Director
from game.ui.widgets import Button, Widget

STEP_GAP = 62  # design units


class Map(PagedScreen):
    name = "map"
    music = "menu"
    art = ("journey",)

    def __init__(
        self, director: Director, go: Go, keeper: Keeper, campaign: Campaign, road: SideRoad, page: int
    ) -> None:
        super().__init__(director.ui)
        self._go, self._keeper, self._campaign, self._road = go, keeper, campaign, road
        self.page = page
        self.scenery = road.page_scenery(page)
        self._fireflies = Fireflies(self.ui)
        self._now = 0.0
        self._entries: dict[str, Entry] = {}
        self._next: Entry | None = None
        self._lanterns = [self.sheet.button(f"lantern_{slot + 1}") for slot in range(PAGE_LENGTH)]
        for lantern, entry in itertools.zip_longest(self._lanterns, road.page(page)):
            lantern.visible = entry is not None
            if entry:
                self._hang(lantern, entry)
        self.sheet["path"].paint = self._draw_path
        self.sheet.bind(back=self.back, roads=lambda: director.open(Signpost(director, go, keeper, campaign)))
        if not isinstance(road.exit, routes.Menu):
            self.sheet["back"].icon = "icons/back"
        self.sheet.show("previous_page", when=page > 0)
        self.sheet.show("next_page", when=page + 1 < road.pages)

    @property
    def address(self) -> str:
        return address_of(routes.Map(self.page, self._road.id))

    @property
    def is_stale(self) -> bool:
        return self._road.has_changed(self._keeper.save)

    def _hang(self, lantern: Button, entry: Entry) -> None:
        lantern.id = f"stage_{entry.number}"
        lantern.action = lambda: self._go(self._road.route_to(entry))
        lantern.paint = self._draw_lantern
        self._entries[lantern.id] = entry

    def refresh(self) -> None:
        words, road, save = self.ui.words, self._road, self._keeper.save
        cleared = sum(road.result_of(entry, save).cleared for entry in road.entries)
        self.sheet["title"].text = road.page_title(words, self.page)
        self.sheet.button("back").label = words("pause.menu" if isinstance(road.exit, routes.Menu) else "back")
        self.sheet.show("roads", "roads_name", when=self._campaign.has_pack_roads(save))
        self.sheet["page"].text = words("map.page", number=self.page + 1, total=road.pages)
        self.sheet["cleared"].text = words("map.cleared", number=cleared, total=len(road.entries))
        self.sheet["stars"].text = words("map.stars", number=road.stars(save), total=road.most_stars)
        self._next = road.next_to_play(save)
        self.first_focus = f"stage_{self._next.number}" if self._next and self._next in road.page(self.page) else ""
        for lantern in self._lanterns[: len(self._entries)]:
            lantern.label = self._spoken(self._entries[lantern.id])

    def _name(self, entry: Entry) -> str:
        words = self.ui.words
        return entry.content.title(words.language) if isinstance(entry.content, Stage) else words("map.broken")

    def _spoken(self, entry: Entry) -> str:
        words, result = self.ui.words, self._road.result_of(entry, self._keeper.save)
        facts = [words("stage.title", number=entry.number), self._name(entry)]
        if result.cleared:
            facts += [words("map.won", count=result.stars), words("result.best", score=words.number(result.best))]
        if result.unaided:
            facts.append(words("result.unaided"))
        if entry.key in self._road.results(self._keeper.save) and result.latest == "lost":
            facts.append(words("map.lost"))
        if entry is self._next:
            facts.append(words("map.next"))
        return ", ".join(filter(None, facts))

    def turn(self, direction: int) -> None:
        if 0 <= self.page + direction < self._road.pages:
            self._go(routes.Map(self.page + direction, self._road.id))

    def back(self) -> None:
        self._go(self._road.exit)

    def update(self, seconds: float) -> None:
        self._fireflies.update(seconds)
        self._now = 0 if self.ui.calm else self._now + seconds

    def draw(self) -> None:
        self._fireflies.draw()
        self.sheet.draw()

    def _draw_path(self, _: Widget) -> None:
        px = self.ui.space.px
        stops = [pygame.Vector2(lantern.rect.center) for lantern in self._lanterns if lantern.visible]
        for start, end in itertools.pairwise(stops):
            count = round(start.distance_to(end) / px(STEP_GAP))
            for step in range(1, count):
                x, y = start.lerp(end, step / count)
                self.ui.painter.sprite("map/step", x, y - math.sin(step / count * math.tau) * px(14), px(38))

    def _draw_lantern(self, lantern: Widget) -> None:
        painter, entry, rect = self.ui.painter, self._entries[lantern.id], lantern.rect
        result = self._road.result_of(entry, self._keeper.save)
        look = "done" if result.cleared else "next" if entry is self._next else "new"
        look = look if isinstance(entry.content, Stage) else "broken"
        unit = rect.height / 300  # of the lantern's drawing
        sway = math.sin(self._now * (3 if look == "next" else 1.2) + entry.number) * (9 if look == "next" else 3)
        held = isinstance(lantern, Button) and lantern.held
        body = rect.move(0, (sway + 8 * held) * unit)
        if look == "next":
            painter.sprite("map/halo", body.centerx, body.top + 135 * unit, round(400 * unit))
        painter.picture(f"journey/lantern_{look}", body)
        face = pygame.Rect(0, 0, 150 * unit, 120 * unit).move_to(center=(body.centerx, body.top + 130 * unit))
        painter.text(str(entry.number), "title", round(100 * unit), face)
        if result.cleared:
            for star in (-1, 1, 0):
                name = "map/star_small" if star + 2 <= result.stars else "map/star_small_empty"
                y = body.top + (226 - abs(star) * 16) * unit
                painter.sprite(name, body.centerx + star * 68 * unit, y, round(78 * unit))
        if result.unaided:
            painter.sprite("icons/medal", body.centerx + 92 * unit, body.top + 66 * unit, round(84 * unit))
        if entry is self._next:
            painter.sprite("cat/happy", rect.centerx - 150 * unit, rect.top + 205 * unit, round(140 * unit))
        if name := self._name(entry):
            plate = pygame.Rect(0, 0, 380 * unit, 74 * unit).move_to(center=(rect.centerx, rect.bottom + 14 * unit))
            painter.picture("kit/plate_dark", plate)
            painter.text(name, "light", lantern.font_size, plate.inflate(-36 * unit, -14 * unit))
