"""The dialog that lists the side roads, once a pack has added one."""

from __future__ import annotations

import pygame

from game.play.campaign import Campaign
from game.play.side_roads import SideRoad
from game.profile.keeper import Keeper
from game.routing import routes
from game.routing.routes import Go
from game.screens.notice import Dialog
from game.screens.rewards.looks import draw_progress
from game.ui.director import Director
from game.ui.shelf import Cell, Shelf, Shelved

ROW_UNITS = 270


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
        self.arrange()

    def arrange(self) -> None:
        super().arrange()
        row_height = self.ui.space.px(ROW_UNITS)
        self.close_up("shelf", len(self._roads) * row_height)
        self._shelf.shape(1, row_height)

    def _dress(self, cell: Cell) -> None:
        road, words = self._roads[cell.index], self.ui.words
        number, total = road.stars(self._keeper.save), road.most_stars
        cell.label = ", ".join((road.name(words), road.about(words), words("map.stars", number=number, total=total)))

    def _draw_row(self, cell: Cell) -> None:
        road, words, painter, px = self._roads[cell.index], self.ui.words, self.ui.painter, self.ui.space.px
        row = cell.whole.inflate(-px(14), -px(14)).move(0, px(4) * cell.held)
        painter.picture("kit/well", row)
        look = "next" if road.next_to_play(self._keeper.save) else "done"
        painter.sprite(f"journey/lantern_{look}", row.left + px(100), row.centery, px(170))
        name = pygame.Rect(row.left + px(200), row.top + px(14), row.width - px(330), px(70))
        painter.text(road.name(words), "ink", px(56), name, "left")
        painter.text(road.about(words), "body", px(36), name.move_to(top=name.bottom - px(6), height=px(92)), "left")
        track = pygame.Rect(name.left + px(30), row.bottom - px(82), name.width - px(40), px(56))
        draw_progress(self.ui, track, road.stars(self._keeper.save), road.most_stars)
        painter.sprite("map/star_small", track.left, track.centery - px(4), px(80))
        button = pygame.Rect(0, 0, px(100), px(100)).move_to(center=(row.right - px(74), row.centery))
        painter.picture("kit/round_green", button)
        painter.picture("icons/next", button.scale_by(0.5).move(0, -px(4)))
