"""The dialog after a game: won, lost, or an endless game brought to its end."""

from functools import partial

from game.match3.game import Game
from game.play.modes import DailyMode, Mode, ReplayMode
from game.routing import routes
from game.routing.routes import Go
from game.screens.board import lights, sprays
from game.screens.ending import EndingDialog
from game.screens.sharing import share
from game.screens.stage.exits import exit_look
from game.screens.stage.goals import GoalCounters
from game.screens.stage.stars import FALL_SECONDS, Stars
from game.ui.director import Director
from game.ui.motion import Script, ease_out, hump
from game.ui.particles import Particles
from game.ui.widgets import Widget

STAR_GAP = 0.14
COUNT_SECONDS, SWELL_SECONDS = 1.2, 0.3
FIREWORK_GAP = 0.3
SKY = ((0.14, 0.13), (0.86, 0.2), (0.72, 0.07), (0.1, 0.25), (0.9, 0.1), (0.28, 0.06))  # as shares of the canvas


class Result(EndingDialog):
    particle_unit = 150

    def __init__(self, director: Director, go: Go, mode: Mode, game: Game, coins: int) -> None:
        self.name = "lost" if game.status == "lost" else "won"
        super().__init__(director, "sad" if game.status == "lost" else "cheer")
        self._go, self._mode, self._game, self._coins = go, mode, game, coins
        self._stars = Stars(self.ui)
        self._sky = Particles(self.ui)  # behind the panel
        self._shown_score = 0
        replay = routes.Replay(game, mode.exit, mode.following)
        self.sheet.bind(retry=partial(go, mode.try_it if isinstance(mode, ReplayMode) else mode.route))
        self.sheet.bind(map=self.back, watch=partial(go, replay), share=partial(share, director, replay))
        if game.status == "lost":
            self.first_focus = "retry"
            self._goals = GoalCounters(self.ui, [self.sheet["goals"]], game.goals)
        else:
            self._set_up_win()

    def _set_up_win(self) -> None:
        mode, game, sheet = self._mode, self._game, self.sheet
        following = mode.following if game.status == "won" else None
        daily = mode if isinstance(mode, DailyMode) else None
        sheet.bind(done=self.back)
        if following:
            sheet.bind(next=partial(self._go, following))
        if daily:
            sheet.bind(copy_result=lambda: share(self.director, daily.route, daily.boast(self.ui.words, game)))
        self.first_focus = "next" if following else "copy_result" if daily else "done"
        for main in ("next", "copy_result", "done"):
            sheet.show(main, when=main == self.first_focus)
        sheet.show("medal", "unaided", when=mode.boosters and not game.boosters_used)
        sheet.show("coin", "coins", when=self._coins > 0)
        sheet.show("trophy", when=game.status != "won")
        sheet["score"].paint, sheet["rays"].paint = self._draw_score, self._draw_rays
        for star in range(3):
            sheet.show(f"star_{star + 1}", when=game.status == "won")
            sheet[f"star_{star + 1}"].paint = partial(self._stars.draw, star)

    def refresh(self) -> None:
        words, mode, game, sheet = self.ui.words, self._mode, self._game, self.sheet
        sheet["heading"].text = mode.heading(words)
        name, sheet["map"].icon = exit_look(mode.exit)
        sheet["map_name"].text = sheet.button("map").label = words(name)
        if isinstance(mode, ReplayMode):
            sheet.button("retry").label = sheet["retry" if game.status == "lost" else "retry_name"].text = words(
                "result.try_it"
            )
        if game.status == "lost":
            return
        sheet["title"].text = words(mode.triumph(game) if game.status == "won" else "won.over")
        sheet["coins"].text = f"+{self._coins}"
        best = words("result.best", score=words.number(mode.best())) if mode.best() else ""
        if game.score > mode.best_before > 0:
            best = words("result.new_best")
        sheet["best"].text = f"{best} · {mode.caption(words)}" if isinstance(mode, DailyMode) else best

    def describe(self) -> dict[str, object]:
        words, game = self.ui.words, self._game
        facts = (
            self._goals.spoken() if game.status == "lost" else [words("map.won", count=game.stars)] * bool(game.stars)
        )
        texts = [self.sheet["heading"].text, *facts, words("result.score", score=words.number(game.score))]
        texts += [
            self.sheet[extra].text for extra in ("best", "unaided") if self.name == "won" and self.sheet[extra].visible
        ]
        texts += [words("result.coins", count=self._coins)] * bool(self._coins)
        return super().describe() | {"texts": list(filter(None, texts))}

    def back(self) -> None:
        self._go(self._mode.exit)

    def shown(self) -> None:
        self.ui.sounds.play("lose" if self.name == "lost" else "cheer")
        if self.name == "lost":
            return
        if self.ui.calm:
            self._shown_score = self._game.score
            for _ in range(self._game.stars):
                self._stars.add()
        else:
            self.timeline.run(self._celebrate())

    def _celebrate(self) -> Script:
        score, stars = self._game.score, self._game.stars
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
        if self._coins and self.ui.has_rich_motion:
            self.burst(sprays.COINS, self.sheet["coin"].rect.center)
        canvas = self.ui.space.canvas
        for (across, down), colour in zip(SKY[: 2 * stars], lights.RAINBOW, strict=False):
            lights.firework(self._sky, self.in_units((across * canvas.width, down * canvas.height)), colour, 0.9)
            yield FIREWORK_GAP

    def update(self, seconds: float) -> None:
        self._stars.update(seconds)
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
