"""`pho-logic screenshots`: the README's pictures, from the real build in Chromium."""

import base64
import io
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated

import typer
from PIL import Image

from game.core.chance import Chance
from game.match3.pieces import FIRECRACKER, RICE_BOMB
from game.profile.night import Night
from game.profile.save import Save, StageResult
from game.run import saving
from game.run.run import Run
from game.tools.browser.chromium import chromium, new_player
from game.tools.browser.driver import Driver
from game.tools.browser.duels import play_duel
from game.tools.browser.plays import PAIR_CELLS, follow, pair_link, store_save, tap
from game.tools.commands.stage_argument import journey_stages
from game.tools.night_run.bots import planned_action
from game.tools.site.assemble import build_site
from game.tools.site.server import serving

VIEWPORT, RATIO = (360, 640), 2
GAP = 16
PICTURED_STAGES = 32  # cleared
NIGHT_MOMENTS: dict[str, Callable[[Run], bool]] = {
    "street": lambda run: run.scene == "street" and run.night == 2 and len(run.path) == 1,
    "fight": lambda run: bool(run.fight and run.night == 2 and run.fight.rival.rank == "boss" and run.fight.swaps == 4),
    "reward": lambda run: run.scene == "reward" and run.night == 2 and run.offers[0].kind == "evolve",
    "tale": lambda run: run.scene == "tale" and run.night == 2,
}
FILM_FRAMES, FILM_STEP_MS = 64, 50
# While it is filmed, the game's clock moves by one step a frame, however long the frame takes.
FILM = """async ([count, step]) => {
    let now = document.timeline.currentTime;
    Object.defineProperty(document.timeline, "currentTime", { get: () => now });
    const frames = [];
    while (frames.length < count) {
        now += step;
        await new Promise(requestAnimationFrame);
        frames.push(document.getElementById("canvas").toDataURL());
    }
    return frames;
}"""


def screenshots(out: Annotated[Path, typer.Option(file_okay=False, help="A folder.")] = Path("docs")) -> None:
    """Play the game in Chromium, and write screens.webp, night-run.webp and blast.webp."""
    out.mkdir(parents=True, exist_ok=True)
    with serving(build_site()) as server, chromium() as browser:
        game = Driver(new_player(browser, VIEWPORT, scale=RATIO).new_page())
        game.open(f"{server.url}?painter=gpu")
        game.page.evaluate("phoLogic.pinResolution", RATIO)
        pictures = [_picture(game) for _ in _sights(game)]
        night = [_picture(game) for _ in _night_sights(game)]
        first, *rest = _film(game)
    _save_row(pictures, out / "screens.webp")
    _save_row(night, out / "night-run.webp")
    first.save(out / "blast.webp", save_all=True, append_images=rest, duration=FILM_STEP_MS, quality=35, method=6)
    typer.echo(f"Wrote screens.webp, night-run.webp and blast.webp in {out}")


def _save_row(pictures: list[Image.Image], path: Path) -> None:
    width, height = pictures[0].size
    row = Image.new("RGBA", ((width + GAP) * len(pictures) - GAP, height))
    for place, picture in enumerate(pictures):
        row.paste(picture, (place * (width + GAP), 0))
    row.reduce(RATIO).save(path, quality=90)


def _sights(game: Driver) -> Iterator[object]:
    game.wait_for("menu")
    store_save(game, _save_on_the_road())
    game.reload()
    yield game.wait_for("menu")
    follow(game, "road=wharf", "map")
    game.page.wait_for_timeout(4000)
    yield game.wait_for()
    yield follow(game, "stage=117&seed=1", "stage")
    follow(game, "duel=medium&seed=5", "duel")
    yield play_duel(game, lambda now: now["duel"]["turn"] > 4 and not now["duel"]["choice"])
    follow(game, "mantimon", "starter")
    yield tap(game, "take", "close", "shop", "buy", *["reveal"] * 5)


def _night_sights(game: Driver) -> Iterator[object]:
    yield follow(game, "run=7", "run_start")
    for screen, is_there in NIGHT_MOMENTS.items():
        follow(game, "night", "night")
        store_save(game, Save(night=Night(saving.to_json(_run_until(is_there)))))
        yield follow(game, "run", screen)


def _run_until(is_there: Callable[[Run], bool]) -> Run:
    """The planner plays seed after seed."""
    run, chance = Run(1), Chance(1)
    while run.is_over or not is_there(run):
        if run.is_over:
            run = Run(run.seed + 1)
        run.apply(planned_action(run, chance))
    return run


def _save_on_the_road() -> Save:
    stages = {stage.key: StageResult("won", stage.stars[1], 3) for stage in journey_stages()[:PICTURED_STAGES]}
    return Save(stages=stages)


def _picture(game: Driver) -> Image.Image:
    game.page.wait_for_timeout(1200)
    return Image.open(io.BytesIO(game.page.screenshot()))


def _film(game: Driver) -> list[Image.Image]:
    follow(game, pair_link(RICE_BOMB, FIRECRACKER, "festival"), "stage")
    game.page.wait_for_timeout(1500)
    game.swipe(*PAIR_CELLS)
    frames = game.page.evaluate(FILM, [FILM_FRAMES, FILM_STEP_MS])
    return [Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2]))).convert("RGB").reduce(3) for url in frames]
