"""One district of the road: its stages, its stalls, its keeper and its chest."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.match3.pieces import BossKind
from game.match3.stage import Stage
from game.play import features
from game.play.campaign import Campaign
from game.play.journey import MOST_STAGES, STALLS, District, Place
from game.profile import days, journey
from game.profile.keeper import Keeper
from game.render import atlas
from game.render.painter import Steps
from game.routing import routes
from game.routing.addresses import address_of
from game.routing.routes import Go
from game.screens.board.art import TOOLS
from game.screens.board.looks import LATE
from game.screens.fireflies import Fireflies
from game.screens.journey import chest
from game.screens.journey.markers import Marker, draw_path
from game.screens.journey.stalls import Stalls, art_group
from game.screens.paging import PagedScreen
from game.screens.portrait import Portrait
from game.screens.rewards.looks import draw_badge
from game.screens.rewards.wallet import Wallet
from game.screens.signpost import Signpost
from game.ui.director import Director
from game.ui.motion import Script, Timeline, hump
from game.ui.widgets import Button, Widget

LIGHTING_GAP = 0.7  # seconds
NEAR = 3  # stages from a district's end, when the next one's art is sent for


class Road(PagedScreen):
    name = "map"
    first_focus = "play"
    music = "journey"
    art = ("journey", TOOLS, LATE)

    def __init__(self, director: Director, go: Go, keeper: Keeper, campaign: Campaign, district: District) -> None:
        super().__init__(director.ui, "road")
        self._director, self._go, self._keeper, self._campaign = director, go, keeper, campaign
        self._journey, self.district, self.page = campaign.journey, district, district.number
        self.scenery, self.spare_art = district.scenery, self._art_of(district)
        self._fireflies, self._timeline = Fireflies(self.ui), Timeline()
        self._wallet = Wallet(self.sheet["wallet"], keeper)
        areas = [self.sheet[f"stall_{number + 1}"] for number in range(STALLS)]
        self._stalls = Stalls(self.ui, areas, district, district.stalls_seen(keeper.save))
        slots = [self.sheet.button(f"marker_{slot + 1}") for slot in range(MOST_STAGES)]
        for unused in slots[: -len(district.stages)]:
            unused.visible = False
        self._buttons = dict(enumerate(slots[-len(district.stages) :], 1))
        self._markers: dict[int, Marker] = {}
        self._bind()

    def _bind(self) -> None:
        sheet, go = self.sheet, self._go
        for number, button in self._buttons.items():
            place = Place(self.district, number)
            button.id, button.action = f"stage_{place.stage}", partial(self._enter, place)
            button.paint = partial(self._draw_marker, number, button)
        sheet.bind(back=self.back, chest=self._open_chest, side_road=self._turn_aside)
        sheet.bind(orders=partial(go, routes.Orders()), album=partial(go, routes.Album()))
        sheet.bind(duel=partial(go, routes.KeeperDuel(self.district.keeper)))
        sheet["keeper"].paint = lambda area: self.ui.painter.composed(
            Portrait(self.district.keeper, area.rect.width), *area.rect.center
        )
        sheet["chest"].paint = self._draw_chest
        sheet["orders"].paint = lambda area: draw_badge(self.ui, area.rect, self._waiting)

    def _turn_aside(self) -> None:
        if self._campaign.has_pack_roads(self._keeper.save):
            self._director.open(Signpost(self._director, self._go, self._keeper, self._campaign))
        else:
            self._go(routes.Map())

    def _stage(self, number: int) -> Stage | None:
        entry = self._campaign.numbered(number)
        return entry.content if entry and isinstance(entry.content, Stage) else None

    def _boss_of(self, district: District) -> BossKind | None:
        stage = self._stage(district.stages[-1])
        return stage.fixtures.boss.kind if stage and stage.fixtures.boss else None

    def _art_of(self, district: District) -> tuple[str, ...]:
        boss = self._boss_of(district)
        return (art_group(district), f"boss_{boss}") if boss else (art_group(district),)

    @property
    def address(self) -> str:
        return address_of(routes.Road(self.district.id))

    def refresh(self) -> None:
        words, sheet, save, district = self.ui.words, self.sheet, self._keeper.save, self.district
        sheet["title"].text = words(district.name_key)
        sheet["stars"].text = f"{district.stars(save)}/{district.most_stars}"
        sheet["keeper_name"].text = name = words(f"rival.{district.keeper}")
        sheet["line"].text = words(self._line())
        sheet.button("duel").label = words("road.duel_with", name=name)
        has_packs = self._campaign.has_pack_roads(save)
        sheet["side_name"].text = words("roads.title" if has_packs else "road.side_short")
        sheet.button("side_road").label = words("roads.title" if has_packs else "road.side")
        sheet.button("chest").label = words(f"chest.{chest.state_of(district, save)}")
        for number, button in self._buttons.items():
            place = Place(district, number)
            boss = self._boss_of(district) if place.is_boss else None
            marker = self._markers[number] = Marker(self.ui, self._journey, place, save, boss)
            stage = self._stage(place.stage) if marker.is_open else None
            button.label = marker.spoken(stage.title(words.language) if stage else "")
        sheet["play"].text, sheet.button("play").action = self._next_step()
        self._waiting = days.waiting(save, self.ui.host.today())
        sheet.button("orders").label = words("orders.waiting" if self._waiting else "orders.title", count=self._waiting)
        sheet.show("orders", "orders_name", "album", "album_name", when=features.is_shown(save, "orders"))
        sheet.show("duel", "duel_name", when=features.is_shown(save, "mantimon"))
        sheet.show("wallet", when=features.is_shown(save, "coins"))
        sheet.show("streak", when=journey.head_start(save) > 0)
        sheet["streak"].image = f"{TOOLS}/streak_{max(1, journey.head_start(save))}"
        sheet.show("previous_page", when=self._neighbour(-1) is not None)
        sheet.show("next_page", when=self._neighbour(1) is not None)

    def _line(self) -> str:
        cleared, count = self.district.cleared(self._keeper.save), len(self.district.stages)
        moment = (
            "thanks" if cleared == count else "boss" if cleared == count - 1 else "middle" if cleared > 4 else "hello"
        )
        return f"keeper.{self.district.id}.{moment}"

    def _next_step(self) -> tuple[str, Callable[[], object]]:
        words, save, road = self.ui.words, self._keeper.save, self._journey
        if chest.state_of(self.district, save) == "ready":
            return words("chest.ready"), self._open_chest
        if place := road.next_to_play(save, self.district):
            return words("road.play_boss" if place.is_boss else "road.play", place=place.place), partial(
                self._enter, place
            )
        if place := road.next_to_play(save):
            return words(place.district.name_key), partial(self._go, routes.Road(place.district.id))
        return words("road.ending"), partial(self._go, routes.Ending())

    def _enter(self, place: Place) -> None:
        if self._journey.is_open(place, self._keeper.save):
            self._go(routes.CampaignStage(place.stage))
        else:
            self.ui.sounds.play("refuse")
            self._director.say("road.clear_first")

    def _open_chest(self) -> None:
        chest.open_chest(self._director, self._go, self._keeper, self.district)

    def _neighbour(self, direction: int) -> District | None:
        """One may look one district further than one has come."""
        beside = self._journey.neighbour(self.district, direction)
        is_too_far = beside and direction > 0 and beside.number > self._journey.furthest(self._keeper.save).number + 1
        return None if is_too_far else beside

    def turn(self, direction: int) -> None:
        if district := self._neighbour(direction):
            self._go(routes.Road(district.id))

    def back(self) -> None:
        self._go(routes.Menu())

    def shown(self) -> None:
        self.ui.sounds.play("talk")

    def _light_a_stall(self) -> Script:
        yield LIGHTING_GAP
        self._stalls.light_next()
        if (self.district.number, self._stalls.lit) == (1, 1):
            self._director.say("road.lit")
        self._keeper.change(partial(journey.mark_seen, key=self.district.stall_key(self._stalls.lit)))
        if self._stalls.lit == self.district.stalls_lit(self._keeper.save):
            self.ui.host.announce(self._stalls_in_words())
        self._director.refresh()

    def chores(self) -> Steps:
        """The next district's art comes as the player nears it."""
        district = self._journey.neighbour(self.district, 1)
        if district and self.district.cleared(self._keeper.save) >= len(self.district.stages) - NEAR:
            with suppress(OSError):
                atlas.fetch(self._art_of(district), self.ui.host.fetch)
                self.ui.host.fetch(f"scenery/{district.scenery}.jpg")
        yield

    def update(self, seconds: float) -> None:
        for part in (self._fireflies, self._stalls, self._wallet):
            part.update(seconds)
        self._timeline.advance(seconds)
        if not self._timeline.running and self._stalls.lit < self.district.stalls_lit(self._keeper.save):
            self._timeline.run(self._light_a_stall())

    def _stalls_in_words(self) -> str:
        words, save = self.ui.words, self._keeper.save
        lit, stars = self.district.stalls_lit(save), self.district.stars(save)
        told = words("road.stalls", stars=stars, lit=lit, total=STALLS)
        return f"{told} {words('road.next_stall', count=self.district.stalls[lit])}" if lit < STALLS else told

    def describe(self) -> dict[str, object]:
        words, sheet, streak = self.ui.words, self.sheet, self._keeper.save.journey.streak
        texts = [f"{sheet['keeper_name'].text}: {sheet['line'].text}", self._stalls_in_words()]
        texts += [self._wallet.spoken()] * sheet["wallet"].visible + [words("streak.wins", count=streak)] * (streak > 1)
        return super().describe() | {"texts": texts}

    def draw_stills(self) -> None:
        draw_path(self.ui, list(self._buttons.values()))
        super().draw_stills()

    def draw(self) -> None:
        self._stalls.draw_gloom()
        self._fireflies.draw()
        self.sheet.draw()
        self._stalls.draw_sparks()

    def _draw_marker(self, number: int, button: Button, _: Widget) -> None:
        self._markers[number].draw(button.rect, 0 if self.ui.calm else self._timeline.now, held=button.held)

    def _draw_chest(self, area: Widget) -> None:
        state, rect = chest.state_of(self.district, self._keeper.save), area.rect
        if state == "ready":
            self.ui.painter.sprite("map/halo", *rect.center, round(rect.width * 1.8))
            rect = rect.move(0, -rect.height * 0.1 * hump(math.fmod(self._timeline.now * 1.6, 1)) * (not self.ui.calm))
        self.ui.painter.picture("journey/chest_open" if state == "opened" else "journey/chest_closed", rect)
