"""Contact sheets: a folder of drawings side by side, to judge them by eye."""

from pathlib import Path
from typing import Annotated

import typer
from PIL import Image, ImageDraw, ImageFont, ImageOps

from game.core.checked import ContentError, Problem
from game.core.paths import ASSETS
from game.tools.bake import figures, svg

ART = ASSETS / "art"
SHEET_WIDTH = 1400
GAP = 12
LABEL_HEIGHT = 18
NIGHT = "#1D1850"
PAPER = "#FFF4DC"
ON_THE_BOARD = {"pieces", "obstacles"}


def sheets(
    group: Annotated[str, typer.Argument(help="A folder of assets/art, such as pieces; or figures.")],
    out: Annotated[Path, typer.Option(help="The PNG to write.")] = Path("sheet.png"),
    size: Annotated[
        int | None, typer.Option(min=8, max=4096, help="Each drawing's longer side in pixels; its own by default.")
    ] = None,
    grey: Annotated[bool, typer.Option(help="Drop the colour, to check shapes and tones.")] = False,
) -> None:
    """Draw a labelled contact sheet of one group of drawings."""
    if group == "figures":
        paths, draw = [path for path in svg.drawings(ART / "cards") if figures.is_marked(svg.parse(path))], _figure
    else:
        paths, draw = svg.drawings(ART / group), picture
    if not paths:
        known = ", ".join(sorted(folder.name for folder in ART.iterdir() if svg.drawings(folder)))
        raise ContentError(Problem(group, "", f"is not a group of drawings; choose one of {known}"))
    sheet = _lay_out({path.stem: draw(path, size) for path in paths})
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        (sheet.convert("L") if grey else sheet).save(out, "PNG")
    except OSError as error:
        raise ContentError(Problem(str(out), "", f"cannot be written: {error.strerror}")) from error
    typer.echo(f"{out}: {len(paths)} drawings")


def picture(path: Path, size: int | None = None) -> Image.Image:
    """The drawing as a player sees it: shrunk from its baked size, and on a cell if it stands on the board."""
    image = svg.render(path)
    cell = ART / "board" / "cell_light.svg"
    if path.parent.name in ON_THE_BOARD:
        image = Image.alpha_composite(svg.render(cell).resize(image.size), image)
    if size is None:
        return image
    width, height = (max(1, round(side * size / max(image.size))) for side in image.size)
    if width > image.width and path.parent.name not in ON_THE_BOARD:
        return svg.render(path, width)
    return image.resize((width, height), Image.Resampling.BOX if width < image.width else Image.Resampling.BICUBIC)


def _figure(path: Path, size: int | None = None) -> Image.Image:
    image = figures.render(path)
    return ImageOps.contain(image, (size, size)) if size else image


def _lay_out(pictures: dict[str, Image.Image]) -> Image.Image:
    font = ImageFont.load_default(12)
    places: dict[str, tuple[int, int]] = {}
    x = y = right = bottom = GAP
    for name, image in pictures.items():
        width = max(image.width, round(font.getlength(name)))
        if x > GAP and x + width + GAP > SHEET_WIDTH:
            x, y = GAP, bottom
        places[name] = x, y
        x += width + GAP
        right, bottom = max(right, x), max(bottom, y + LABEL_HEIGHT + image.height + GAP)
    sheet = Image.new("RGBA", (right, bottom), NIGHT)
    for name, (x, y) in places.items():
        ImageDraw.Draw(sheet).text((x, y), name, PAPER, font)
        sheet.alpha_composite(pictures[name], (x, y + LABEL_HEIGHT))
    return sheet.convert("RGB")
