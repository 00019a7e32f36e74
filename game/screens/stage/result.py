"""The dialog after a game: won, lost, or an endless game brought to its end."""

from functools import partial

from game.match3.game import Game
from game.play.modes import DailyMode, Mode, ReplayMode
from game.routing import routes
from game.routing.routes import Go
from game.screens.board import sprays
from game.screens.ending import EndingDialog
from game.screens.sharing import share
from game.screens.stage.exits import exit_look
from game.screens.stage.goals import GoalCounters
from game.ui.director import Director
from game.ui.motion import Script, ease_out, overshoot
from game.ui.widgets import Widget

STAR_GAP = 0.32


class Result(EndingDialog):
    particle_unit = 150

    def __init__(self, director: Director, go: Go, mode: Mode, game: Game, coins: int) -> None:
        self.name = "lost" if game.status == "lost" else "won"
        super().__init__(director, "sad" if game.status == "lost" else "cheer")
        self._go, self._mode, self._game, self._coins = go, mode, game, coins
        self._star_scales = [0.0] * 3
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
        sheet["score"].paint = self._draw_score
        for star in range(3):
            sheet.show(f"star_{star + 1}", when=game.status == "won")
            sheet[f"star_{star + 1}"].paint = partial(self._draw_star, star)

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
            self._shown_score, self._star_scales = self._game.score, [float(n < self._game.stars) for n in range(3)]
        else:
            self.timeline.run(self._celebrate())

    def _celebrate(self) -> Script:
        self.timeline.tween(1.2, lambda share: setattr(self, "_shown_score", round(self._game.score * ease_out(share))))
        for star in range(self._game.stars):
            yield STAR_GAP
            self.ui.sounds.play("star", 2 ** (2 * star / 12))
            self.cat.react("cheer")
            self.timeline.tween(0.3, partial(self._grow_star, star))
            for spray in (sprays.CONFETTI, sprays.CONFETTI, sprays.SPARKS):
                self.burst(spray, self.sheet[f"star_{star + 1}"].rect.center)

    def _grow_star(self, star: int, share: float) -> None:
        self._star_scales[star] = overshoot(share, 3)

    def _draw_score(self, area: Widget) -> None:
        self.ui.painter.number(self.ui.words.number(self._shown_score), area.style, area.font_size, *area.rect.center)

    def _draw_star(self, star: int, socket: Widget) -> None:
        self.ui.painter.sprite("kit/star", *socket.rect.center, socket.rect.width, scale=self._star_scales[star])
