"""The dialog after a duel."""

import time
from collections.abc import Callable

from pygame import Vector2

from game.cards.view import View
from game.play.duels import missed_win
from game.play.duels.session import Ending, Reward, Session
from game.routing.routes import Go
from game.screens.board.sprays import COINS, CONFETTI, STREAMERS
from game.screens.ending import EndingDialog
from game.screens.mantimon.duel.narration import Narrator
from game.screens.mantimon.duel.occasion import Occasion
from game.screens.mantimon.duel.portrait import draw_portrait
from game.screens.mantimon.lighting import GOLD, Lighting, embers
from game.screens.rewards.tidings import Tidings
from game.screens.rewards.wallet import CoinCounter
from game.ui.director import Director
from game.ui.motion import Script, ease_out
from game.ui.widgets import Button, Widget

FEATS = ("turns", "knockouts", "damage")
FIREWORKS = ("#FFC83C", "#FF5A8C", "#45C4FF", "#8BE04E", "#FF7A2E", "#C08CFF")
RISE_SECONDS = 0.5
RAINDROPS = 36
SEARCH_SECONDS = 0.006  # of a frame


class Result(EndingDialog):
    name = "duel_over"
    particle_unit = 190
    overlay = ""  # a layout that a subclass adds
    knows_feats = True

    def __init__(
        self,
        director: Director,
        go: Go,
        session: Session,
        ending: Ending,
        view: View,
        occasion: Occasion,
        play: Callable[[Session], None],
    ) -> None:
        self._happy = ending.result == "won" or (session.shared and ending.result != "drawn")
        super().__init__(director, "cheer" if self._happy else "sad" if ending.result == "lost" else "wow")
        if self.overlay:
            self.sheet.lay_over(self.overlay)
        self._session, self._ending, self._outcome, self._occasion = session, ending, view.outcome, occasion
        self._go = go
        self._narrator = Narrator(self.ui, session, occasion.seats)
        self._rival = occasion.seats[1 - view.seat]
        self._reward = self._reward_now()
        self._coins = self._reward.coins if self.ui.calm else 0
        self._lighting = Lighting(self.ui)
        self._counted = 0.0 if self.ui.has_rich_motion else 1.0  # how far the feats have counted up
        retry, recording = session.retry(), session.recording()
        again = (lambda: play(retry)) if retry else occasion.again
        onward = occasion.onward if ending.result == "won" else None
        sheet = self.sheet
        sheet.bind(next=onward or self.back, again=again or self.back, done=self.back, leave=self.back)
        sheet.bind(watch=lambda: play(recording or session))
        self.first_focus = "next" if onward else "again" if again else "done"
        for main in ("next", "again", "done"):
            sheet.show(main, when=main == self.first_focus)
        sheet.show("watch", "watch_name", when=recording is not None)
        sheet["portrait"].paint = lambda area: draw_portrait(self.ui, self._rival, area.rect)
        sheet["feats"].paint = self._draw_feats
        sheet["coins"].paint = self._draw_coins
        self._tidings = Tidings(sheet["tidings"], self._reward.gains)
        self._wallet = CoinCounter(sheet["wallet"], occasion.coins, self._reward.coins) if occasion.coins else None
        self._missed: missed_win.MissedWin | None = None
        self._search = missed_win.find(session.views()) if ending.result == "lost" and occasion.retake else None
        sheet.bind(retake=self._retake)
        sheet["retake"].paint = self._draw_offer

    def _reward_now(self) -> Reward:
        is_won = self._ending.result == "won" and not self._session.watched
        return self._occasion.reward() if self._occasion.reward and is_won else self._session.reward or Reward()

    def refresh(self) -> None:
        words, sheet, result, puzzle = self.ui.words, self.sheet, self._ending.result, self._session.puzzle
        title = f"duel.puzzle.{result}" if puzzle else "duel.over" if self._session.shared else f"duel.{result}"
        sheet["title"].text = words(title)
        sheet["heading"].text = self._occasion.heading
        if puzzle:
            sheet["reason"].text = self._narrator.wording.goal(puzzle)
            sheet["again"].text = words("lost.retry")
        elif self._outcome:
            sheet["reason"].text = self._narrator.outcome(self._outcome)
        if self._ending.reason == "lucky":
            sheet["title"].text, sheet["reason"].text = words("missed.lucky"), words("missed.lucky.why")
        sheet.show("retake", when=self._missed is not None)
        sheet.show("well", "feats", when=self._missed is None and self.knows_feats)
        sheet.show("coins", when=self._reward.coins > 0)
        sheet.button("retake").label = f"{self._offer}. {words('missed.try')}"
        sheet["parting"].text = "" if result == "drawn" else self._occasion.parting[result == "lost"]
        sheet.show("portrait", "bubble", "parting", when=bool(sheet["parting"].text))
        sheet.show("cat", when=not sheet["parting"].text)
        sheet["note"].text = self._reward.note and words(self._reward.note)

    def describe(self) -> dict[str, object]:
        words, coins = self.ui.words, self._reward.coins
        texts = [self.sheet[name].text for name in ("heading", "reason", "parting", "note")]
        texts += [f"{words(f'duel.feat.{feat}')}: {getattr(self._ending, feat)}" for feat in FEATS if self.knows_feats]
        texts += [words("duel.coins", count=coins)] if coins else []
        texts += [*self._tidings.spoken(), self._wallet.spoken() if self._wallet else ""]
        facts = {"result": self._ending.result, "coins": coins, "searching": self._search is not None}
        return super().describe() | {"texts": list(filter(None, texts))} | facts

    @property
    def _offer(self) -> str:
        return self.ui.words("missed.offer", turn=self._missed.start.turn) if self._missed else ""

    def _search_on(self) -> None:
        deadline = time.perf_counter() + SEARCH_SECONDS
        try:
            while self._search and time.perf_counter() < deadline:
                next(self._search)
        except StopIteration as end:
            self._search, self._missed = None, end.value
            self.refresh()
            self.ui.changed()
            if self._missed:
                self._announce_offer()

    def _announce_offer(self) -> None:
        self.ui.host.announce(self._offer)
        self.ui.sounds.play("prize")
        if not self.ui.calm:
            self.cat.react("wow")
            for point in (self.sheet["retake"].rect.midleft, self.sheet["retake"].rect.midright):
                self._lighting.burst(embers(GOLD, 6), Vector2(point), 10)

    def _retake(self) -> None:
        if self._missed and self._occasion.retake:
            self._occasion.retake(self._missed, self._rival, self._occasion.home)

    def back(self) -> None:
        self._go(self._occasion.home)

    def shown(self) -> None:
        self.ui.sounds.play("cheer" if self._happy else "lose")
        if not self.ui.calm:
            self.timeline.run(self._celebrate())

    def _celebrate(self) -> Script:
        ribbon, space = self.sheet["ribbon"].rect, self.ui.space
        if not self._counted:
            self.timeline.tween(0.8, lambda share: setattr(self, "_counted", ease_out(share)))
        for index, colour in enumerate(FIREWORKS if self._happy else ()):
            across, down = 0.5 + (-1) ** index * (0.38 - index * 0.04), 0.07 + index * 0.62 % 1 * 0.16
            self._lighting.firework(
                Vector2(space.safe.topleft) + Vector2(across * space.safe.w, down * space.safe.h),
                colour,
                0.2 + index * 0.3,
            )
        for point in (ribbon.midleft, ribbon.midright, ribbon.center) if self._happy else ():
            yield 0.25
            self.cat.react("cheer")
            self._lighting.burst(embers(GOLD, 6), Vector2(point), 10)
            for spray in (CONFETTI, CONFETTI, STREAMERS if self.ui.has_rich_motion else CONFETTI):
                self.burst(spray, point)
        if self._reward.coins:
            yield 0.2
            self.ui.sounds.play("prize")
            self.burst(COINS, self.sheet["coins"].rect.center)
            self.timeline.tween(0.7, lambda share: setattr(self, "_coins", round(self._reward.coins * ease_out(share))))
            if self._wallet:
                self._wallet.collect(self.sheet["coins"].rect.center)

    def arrange(self) -> None:
        super().arrange()
        self._lighting.clear()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._lighting.update(seconds)
        self._tidings.update(seconds)
        self._search_on()
        if self._occasion.reward and (reward := self._reward_now()) != self._reward:
            self._reward, self._coins = reward, reward.coins
            self.refresh()
            self.ui.changed()
        if self._wallet:
            self._wallet.update(seconds)

    def draw(self) -> None:
        if self._happy:
            self._draw_glory()
        elif self._ending.result == "lost":
            self._draw_rain()
        self._lighting.draw()
        super().draw()

    def _draw_glory(self) -> None:
        """A drum's face turns behind the title."""
        now, at = self.timeline.now, Vector2(self.sheet["ribbon"].rect.center)
        risen = ease_out(min(1, now / RISE_SECONDS))
        self._lighting.light("rays", at, 11 * risen, "#F8A828", 0.8, now * -8)
        self._lighting.light("duel_seal", at, 5.6 * risen, "#F8A828", 0.6, now * 10)

    def _draw_rain(self) -> None:
        now, canvas = self.timeline.now, self.ui.space.canvas
        for drop in range(RAINDROPS):
            fallen = (now * (0.55 + drop % 3 * 0.12) + drop * 0.618) % 1
            at = Vector2(
                (drop + 0.5) / RAINDROPS * canvas.width - fallen * canvas.height * 0.05, fallen * canvas.height
            )
            self._lighting.light("dart", at, 0.9, "#7FA8FF", min(1, now / RISE_SECONDS) * 0.7, -93, 0.12)

    def _draw_feats(self, area: Widget) -> None:
        painter, cell = self.ui.painter, area.rect.move_to(width=area.rect.width // len(FEATS), left=area.rect.left)
        for feat in FEATS:
            value = str(round(getattr(self._ending, feat) * self._counted))
            painter.number(value, "ink", area.font_size, cell.centerx, cell.top + cell.height * 0.34)
            name = cell.move_to(height=cell.height * 2 // 5, bottom=cell.bottom)
            painter.text(self.ui.words(f"duel.feat.{feat}"), "body", area.font_size * 4 // 7, name)
            cell = cell.move(cell.width, 0)

    def _draw_offer(self, button: Widget) -> None:
        assert isinstance(button, Button)
        painter, face, size = self.ui.painter, button.face, button.font_size
        painter.sprite("icons/undo", face.left + face.height * 0.55, face.centery, round(face.height * 0.62))
        line = face.move_to(size=(face.width - face.height * 1.3, face.height * 0.34), left=face.left + face.height)
        painter.text(self._offer, "ink", size * 2 // 3, line.move_to(top=face.top + face.height * 0.14))
        painter.text(self.ui.words("missed.try"), "title", size, line.move_to(top=face.top + face.height * 0.48))

    def _draw_coins(self, area: Widget) -> None:
        rect = area.rect
        self.ui.painter.sprite("mantimon/coin", rect.left + rect.height / 2, rect.centery, rect.height)
        self.ui.painter.number(f"+{self._coins}", "gold", area.font_size, rect.centerx + rect.height / 2, rect.centery)
