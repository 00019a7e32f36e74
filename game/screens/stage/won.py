"""The dialog after a win, or at the end of an endless game."""

from functools import partial

from game.match3.game import Game
from game.match3.record import to_record
from game.play import features
from game.play.entries import Entry
from game.play.modes.base import Mode
from game.play.modes.daily import DailyMode
from game.profile.journey import mark_seen
from game.profile.keeper import Keeper
from game.routing import routes
from game.routing.routes import Go
from game.screens.board import lights, sprays
from game.screens.daily_board import offer_board
from game.screens.rewards.looks import FEATURE_PICTURES
from game.screens.rewards.wallet import Wallet
from game.screens.sharing import share
from game.screens.stage.result import Result
from game.screens.stage.stars import FALL_SECONDS, Stars
from game.ui.director import Director
from game.ui.motion import Script, ease_out, hump
from game.ui.particles import Particles
from game.ui.widgets import Widget

STAR_GAP = 0.14
COUNT_SECONDS, SWELL_SECONDS = 1.2, 0.3
FIREWORK_GAP = 0.3
SKY = ((0.14, 0.13), (0.86, 0.2), (0.72, 0.07), (0.1, 0.25), (0.9, 0.1), (0.28, 0.06))  # as shares of the canvas


class Won(Result):
    name = "won"
    retry_label = "retry_name"

    def __init__(self, director: Director, go: Go, keeper: Keeper, mode: Mode, game: Game) -> None:
        super().__init__(director, go, mode, game, "cheer")
        self._keeper, self._coins, self._star_count = keeper, mode.gains.coins, mode.stars(game)
        self._stars = Stars(self.ui)
        self._sky = Particles(self.ui)  # behind the panel
        self._shown_score = 0
        self._wallet = Wallet(self.sheet["wallet"], keeper, self._coins)
        self._news = features.news(keeper.save) if mode.teaches else None
        self._following = mode.following() if game.status == "won" else None
        self._bind()
        sheet, is_won = self.sheet, game.status == "won"
        sheet.show("medal", "unaided", when=bool(mode.belt) and mode.is_unaided(game))
        sheet.show("coin", "coins", when=self._coins > 0)
        sheet.show("wallet", when=self._coins > 0 or mode.teaches)
        sheet.show("news_bubble", "news_icon", "news", when=self._news is not None)
        sheet.show("trophy", when=not is_won)
        sheet["score"].paint, sheet["rays"].paint = self._draw_score, self._draw_rays
        for star in range(3):
            sheet.show(f"star_{star + 1}", when=is_won)
            sheet[f"star_{star + 1}"].paint = partial(self._stars.draw, star)

    def _bind(self) -> None:
        mode, sheet = self.mode, self.sheet
        sheet.bind(done=self.back)
        self.first_focus = "done"
        if self._following:
            self.first_focus = "next"
            sheet.bind(next=partial(self.leave, self._following))
        elif isinstance(mode, DailyMode):
            self.first_focus = "copy_result"
            sheet.bind(copy_result=lambda: share(self.director, mode.route, mode.boast(self.ui.words, self.game)))
        if isinstance(mode, DailyMode) and self.game.status == "won" and mode.is_unaided(self.game):
            entry = Entry(mode.date, self.game.score, self.game.turns_played, to_record(self.game))
            offer_board(self, self._keeper, self.leave, "puzzle", entry)
        for main in ("next", "copy_result", "done"):
            sheet.show(main, when=main == self.first_focus)

    def refresh(self) -> None:
        super().refresh()
        words, mode, game, sheet = self.ui.words, self.mode, self.game, self.sheet
        sheet["title"].text = words(mode.triumph(game) if game.status == "won" else "won.over")
        sheet["next"].text = words("won.to_road" if isinstance(self._following, routes.Road) else "won.next")
        sheet["coins"].text = f"+{self._coins}"
        sheet["unaided"].text = words("result.no_tools" if mode.belt == "tools" else "result.unaided")
        best = mode.best_in_words(words) if mode.best() else ""
        if mode.measure(game) > mode.best_before > 0:
            best = words("result.new_best")
        sheet["best"].text = " · ".join(filter(None, (best, mode.remark(words, game))))
        if self._news:
            sheet["news_icon"].image, sheet["news"].text = FEATURE_PICTURES[self._news], words(f"feature.{self._news}")

    def facts(self) -> list[str]:
        words, sheet = self.ui.words, self.sheet
        facts = [words("map.won", count=self._star_count)] * bool(self._star_count)
        facts.append(words("result.score", score=words.number(self.game.score)))
        facts += [sheet[extra].text for extra in ("best", "unaided") if sheet[extra].visible]
        facts += [words("result.coins", count=self._coins), self._wallet.spoken()] * bool(self._coins)
        return [*facts, sheet["news"].text]

    def shown(self) -> None:
        self.ui.sounds.play("cheer")
        if self._news:
            self._keeper.change(partial(mark_seen, key=features.seen_key(self._news)))
        if self.ui.calm:
            self._shown_score = self.game.score
            for _ in range(self._star_count):
                self._stars.add()
        else:
            self.timeline.run(self._celebrate())

    def _celebrate(self) -> Script:
        score, stars = self.game.score, self._star_count
        self.timeline.tween(COUNT_SECONDS, lambda share: setattr(self, "_shown_score", round(score * ease_out(share))))
        for star in range(stars):
            yield STAR_GAP
            self._stars.add()
            yield FALL_SECONDS
            self.ui.sounds.play("star", 2 ** (2 * star / 12))
            self.cat.react("cheer")
            socket = self.sheet[f"star_{star + 1}"].rect.center
            self.flare(lights.SHOCK, socket, lights.AMBER, 1.4 + 0.3 * star)
            self.flare(lights.RAYS, socket, lights.AMBER, 1.2 + 0.2 * star)
            confetti = sprays.STREAMERS if self.ui.has_rich_motion else sprays.CONFETTI
            for spray in (confetti, confetti, sprays.SPARKS):
                self.burst(spray, socket)
        self._wallet.collect(self.sheet["coin"].rect.center)
        canvas = self.ui.space.canvas
        for (across, down), colour in zip(SKY[: 2 * stars], lights.RAINBOW, strict=False):
            lights.firework(self._sky, self.in_units((across * canvas.width, down * canvas.height)), colour, 0.9)
            yield FIREWORK_GAP

    def update(self, seconds: float) -> None:
        self._stars.update(seconds)
        self._wallet.update(seconds)
        self._sky.advance(seconds)
        super().update(seconds)

    def draw(self) -> None:
        self._sky.draw(self.frame)
        super().draw()

    def _draw_rays(self, area: Widget) -> None:
        painter, (x, y), size, time = self.ui.painter, area.rect.center, area.rect.width, self.timeline.now
        if self.ui.has_rich_motion:
            painter.light("glow", x, y, size * 1.7, colour=lights.ORANGE, alpha=0.8)
            painter.light("rays", x, y, size * 2.1, 0, time * 9, colour=lights.AMBER)
            painter.light("rays", x, y, size * 1.4, 0, time * -6, colour=lights.GOLD, alpha=0.6)
        else:
            painter.picture("effects/rays", area.rect)

    def _draw_score(self, area: Widget) -> None:
        """It swells as the count ends."""
        painter, since = self.ui.painter, self.timeline.now - COUNT_SECONDS
        swell = hump(since / SWELL_SECONDS) if 0 < since < SWELL_SECONDS and self.ui.has_rich_motion else 0
        with painter.group(zoom=1 + 0.25 * swell, about=area.rect.center):
            painter.number(self.ui.words.number(self._shown_score), area.style, area.font_size, *area.rect.center)
