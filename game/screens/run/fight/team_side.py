"""The team: each creature with its health, its bowl, and what the rival's move would do to it."""

import math
from collections.abc import Mapping
from functools import partial

from pygame import Rect, Vector2

from game.run.events import Meters
from game.run.fight import Fight
from game.run.model import TEAM_SIZE
from game.run.preview import AttackPreview, MovePreview
from game.screens.board import art, lights
from game.screens.mantimon.duel.scene_cache import SceneCache
from game.screens.run.fight import gauges
from game.screens.run.fight.actors import FAINTED_TINT, CreatureActor
from game.screens.run.fight.outlook import Sign
from game.ui.sheet import Sheet

# In design units
BOWL, HEALTH, DAIS_RISE, DISH, BADGE, THREAT = 70, 48, 22, 96, 76, 140


class TeamSide:
    def __init__(self, sheet: Sheet, fight: Fight, meters: Meters) -> None:
        self._ui, self._sheet, self._fight = sheet.ui, sheet, fight
        party = fight.party
        self.places = range(len(party.team))
        self.actors = [
            CreatureActor(sheet.ui, member.creature.card, "left" if place else "right", place * 0.9)
            for place, member in enumerate(party.team)
        ]
        self.max_hp = [party.max_hp(member) for member in party.team]
        self.costs = [party.cost(member) for member in party.team]
        self.dishes = [member.creature.dish for member in party.team]
        self.blows: Mapping[int, AttackPreview] = {}
        self.harm: MovePreview | None = None
        self.resting = {place for place in self.places if party.team[place].has_attacked}
        self._trails = [gauges.Trail(sheet.ui, meters.hp[place] / self.max_hp[place]) for place in self.places]
        self._buttons = [sheet.button(f"creature_{place}") for place in self.places]
        self._columns = [Rect() for _ in self.places]
        self._cache = SceneCache(sheet.ui)
        self._now = 0.0
        for place in range(TEAM_SIZE):
            sheet.show(f"creature_{place}", f"about_{place}", when=place in self.places)
        self.show(meters)
        for actor in self.actors:
            actor.come_to_rest()

    def arrange(self) -> None:
        """The columns share the team's area, and on a long screen reach up into the room above it."""
        sheet, px = self._sheet, self._ui.space.px
        area, top = sheet["team"].rect, sheet["statuses"].rect.bottom - px(10)
        width, ground = area.width // TEAM_SIZE, area.bottom - px(BOWL + HEALTH + DAIS_RISE)
        size = max(1, min(round(width * 0.94), ground - top))
        for place in self.places:
            column = Rect(0, ground - size, width, area.bottom - ground + size)
            column.centerx = area.centerx + round(
                (place - (len(self.places) - 1) / 2) * width * TEAM_SIZE / self._seats
            )
            self._columns[place] = sheet[f"creature_{place}"].rect = column
            about = sheet[f"about_{place}"].rect
            about.topleft = column.left + px(6), max(column.top + px(6), ground - px(280))
            self.actors[place].feet, self.actors[place].size = Vector2(column.centerx, ground), size
        self._cache.clear()

    @property
    def _seats(self) -> float:
        """Two stand a little further apart than three."""
        return (TEAM_SIZE + len(self.places)) / 2

    def refresh(self) -> None:
        self._cache.clear()

    def is_ready(self, place: int) -> bool:
        """As it is seen."""
        meters = self._meters
        is_awake = meters.hp[place] and not meters.asleep[place] and place not in self.resting
        return bool(is_awake and meters.rival_hp and meters.charge[place] >= self.costs[place])

    def show(self, meters: Meters) -> None:
        self._meters = meters
        for place, actor in enumerate(self.actors):
            actor.is_down, actor.is_behind = not meters.hp[place], place != meters.front
            actor.is_eager = self.is_ready(place)

    def bowl(self, place: int) -> Rect:
        column, px = self._columns[place], self._ui.space.px
        left = column.left + px(DISH * 0.62)
        return Rect(left, column.bottom - px(BOWL), column.right - px(10) - left, px(BOWL))

    def dish_spot(self, place: int) -> Vector2:
        bowl = self.bowl(place)
        return Vector2(bowl.left - self._ui.space.px(6), bowl.centery - self._ui.space.px(8))

    def health_bar(self, place: int) -> Rect:
        bowl, px = self.bowl(place), self._ui.space.px
        return Rect(bowl.left + px(26), bowl.top - px(HEALTH - 2), bowl.width - px(26), px(HEALTH))

    def update(self, seconds: float) -> None:
        self._now += seconds
        for place, actor in enumerate(self.actors):
            actor.update(seconds)
            self._trails[place].follow(self._meters.hp[place] / self.max_hp[place], seconds)

    def draw_figures(self) -> None:
        painter, front = self._ui.painter, self.actors[self._meters.front]
        width = round(self._columns[0].width * 0.88)
        if not front.is_down:
            painter.sprite("fight/dais", front.feet.x, front.feet.y, width)
        for place, actor in enumerate(self.actors):
            if actor.is_eager and self._ui.has_rich_motion:
                (x, y), colour = actor.middle, art.COLOURS[self.dishes[place]]
                painter.light("rays", x, y, actor.size * 1.75, 0, self._now * 24, colour=colour, alpha=0.75)
                pulse = 0.7 + 0.2 * math.sin(self._now * 6.5)
                painter.light("glow", x, y, actor.size * 1.7, colour=lights.GOLD, alpha=pulse)
        for actor in self.actors:
            actor.draw()

    def draw(self) -> None:
        meters = self._meters
        of_front = meters.shield, meters.venom, meters.might
        for place in self.places:
            own = meters.hp[place], meters.charge[place], meters.asleep[place], self._trails[place].share
            looks = self.is_ready(place), place in self.resting, self._buttons[place].held, meters.weakness
            state = own, looks, place == meters.front and of_front, self.harm, self.blows.get(place)
            self._cache.draw(place, partial(self._draw_member, place), state)
        if self.harm:
            is_urgent = meters.wait == 1 and self._ui.has_rich_motion
            with self._ui.painter.group(0, math.sin(self._now * 6.5) * self._ui.space.px(7) * is_urgent):
                self._cache.draw("threats", partial(self._draw_threats, self.harm), (self.harm, meters.front))

    def _draw_member(self, place: int) -> None:
        painter, px, meters = self._ui.painter, self._ui.space.px, self._meters
        hp, most, track = meters.hp[place], self.max_hp[place], self.health_bar(place)
        at_risk = self.harm.losses[place] if self.harm else 0
        layers = (self._trails[place].share, gauges.PALE), (hp / most, "#B0243A")
        gauges.draw_bar(painter, track, [*layers, ((hp - at_risk) / most, gauges.health_colour(hp / most))])
        painter.number(gauges.out_of(hp, most), "title", px(36), *track.center)
        self._draw_bowl(place)
        x, y = self.dish_spot(place)
        painter.sprite(art.PICTURES[self.dishes[place]], x, y, px(DISH), tint="" if hp else FAINTED_TINT)
        if hp and self._fight.party.team[place].creature.element == meters.weakness:
            painter.sprite("duel/pumped", x - px(22), y - px(52), px(48))
        about = self._sheet[f"about_{place}"].rect
        painter.picture("duel/icon_zoom", about.scale_by(0.72))
        is_front = place == meters.front and hp
        if is_front and meters.shield:
            painter.sprite("run/status_shield", track.right - px(22), track.top - px(10), px(92))
            painter.number(str(meters.shield), "title", px(42), track.right - px(22), track.top - px(10))
        signs = [
            *[Sign("run/status_asleep", str(meters.asleep[place]))] * bool(meters.asleep[place]),
            *[Sign("run/status_venom", str(meters.venom))] * bool(is_front and meters.venom),
            *[Sign("run/status_might", str(meters.might))] * bool(is_front and meters.might),
        ]
        for number, sign in enumerate(signs):
            gauges.draw_badge(painter, sign, about.centerx + number * px(BADGE), track.top - px(BADGE * 0.8), px(BADGE))

    def _draw_bowl(self, place: int) -> None:
        """A full one is the button that attacks."""
        painter, px, track = self._ui.painter, self._ui.space.px, self.bowl(place)
        charge, cost = self._meters.charge[place], self.costs[place]
        if self.is_ready(place):
            button = track.inflate(px(10), px(18)).move(0, px(4))
            if self._buttons[place].held:
                button.move_ip(0, px(4))
            painter.picture("kit/button_gold", button)
            sign = Sign("run/intent_blow", str(self.blows[place].damage) if place in self.blows else "")
            share = min(1, (button.width - px(56)) / gauges.sign_width(sign, px(58), px(52)))
            side, size = px(58 * share), px(52 * share)
            left = button.centerx + px(14) - gauges.sign_width(sign, side, size) / 2
            gauges.draw_sign(painter, sign, left, button.centery - px(5), side, size)
            return
        gauges.draw_bar(painter, track, [(charge / cost, art.COLOURS[self.dishes[place]])])
        if not self._meters.hp[place]:
            painter.text(self._ui.words("fight.fainted"), "light", px(36), track.inflate(-px(70), 0).move(px(14), 0))
            return
        painter.number(gauges.out_of(charge, cost), "title", px(44), track.centerx + px(12), track.centery)
        if place in self.resting:
            painter.sprite("run/status_delay", track.right - px(34), track.centery, px(52))

    def _draw_threats(self, harm: MovePreview) -> None:
        px, painter = self._ui.space.px, self._ui.painter
        for place, column in enumerate(self._columns):
            if harm.losses[place] or (harm.shielded and place == self._meters.front):
                x, y = column.right - px(THREAT / 2 + 4), max(column.top, self._sheet["intent"].rect.bottom + px(46))
                figure = self._ui.words("fight.knockout") if place in harm.faints else str(-harm.losses[place])
                sign = Sign("run/intent_blow", figure)
                painter.sprite("fight/threat", x, y, px(THREAT))
                left = x - gauges.sign_width(sign, px(44), px(40)) / 2
                gauges.draw_sign(painter, sign, left, y - px(9), px(44), px(40))
