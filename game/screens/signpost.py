"""The dialog that lists the side roads, once a pack has added one."""

from __future__ import annotations

import pygame

from game.play.campaign import Campaign
from game.play.side_roads import SideRoad
from game.profile.keeper import Keeper
from game.routing import routes
from game.routing.routes import Go
from game.screens.notice import Dialog
from game.ui.director import Director
from game.ui.shelf import Cell, Shelf, Shelved

ROW_UNITS = 220


class Signpost(Shelved, Dialog):
    name = "roads"
    art = ("journey",)

    def __init__(self, director: Director, go: Go, keeper: Keeper, campaign: Campaign) -> None:
        super().__init__(director)
        self._keeper, self._campaign = keeper, campaign
        self._roads: list[SideRoad] = []
        self._shelf = Shelf(
            self.sheet["shelf"], self._draw_row, self._dress, lambda index: go(routes.Map(pack=self._roads[index].id))
        )
        self.shelves = [self._shelf]

    def refresh(self) -> None:
        self._roads = self._campaign.side_roads(self._keeper.save)
        self._shelf.fill([f"road_{road.id}" if road.id else "side_road" for road in self._roads])
        self.first_focus = self._shelf.ids[-1]

    def arrange(self) -> None:
        super().arrange()
        self._shelf.shape(2 if self.ui.space.wide else 1, self.ui.space.px(ROW_UNITS))

    def _dress(self, cell: Cell) -> None:
        road, words = self._roads[cell.index], self.ui.words
        number, total = road.stars(self._keeper.save), road.most_stars
        cell.label = ", ".join((road.name(words), road.about(words), words("map.stars", number=number, total=total)))

    def _draw_row(self, cell: Cell) -> None:
        road, words, painter, px = self._roads[cell.index], self.ui.words, self.ui.painter, self.ui.space.px
        row = cell.whole.inflate(-px(14), -px(14)).move(0, px(4) * cell.held)
        painter.picture("kit/well", row)
        look = "next" if road.next_to_play(self._keeper.save) else "done"
        painter.sprite(f"journey/lantern_{look}", row.left + px(88), row.centery, px(130))
        name = pygame.Rect(row.left + px(170), row.top + px(18), row.width - px(340), px(70))
        painter.text(road.name(words), "ink", px(54), name, "left")
        painter.text(road.about(words), "body", px(36), name.move_to(top=name.bottom, height=px(100)), "left")
        painter.sprite("map/star_small", row.right - px(88), row.centery - px(30), px(76))
        count = pygame.Rect(0, 0, px(140), px(54)).move_to(center=(row.right - px(88), row.centery + px(42)))
        painter.text(f"{road.stars(self._keeper.save)}/{road.most_stars}", "ink", px(40), count)
