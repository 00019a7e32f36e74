"""Cuts the game's three fonts from the variable font Baloo 2.

They have no hinting and no layout tables, so every FreeType build measures a string alike.
`heading_edge` is `heading` fattened: drawn beneath it, it makes an outline. The two render any
string to surfaces of one size, so both are blitted at the same place.
"""

import io
import math
from importlib import resources
from pathlib import Path

import pathops
from fontTools import subset
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.ttProgram import Program
from fontTools.varLib import instancer

from game.core.letters import CHARACTERS

BODY_WEIGHT = 600
HEADING_WEIGHT = 800
EDGE_EM = 0.085


def bake(root: Path) -> None:
    variable = _trimmed_source()
    fonts = {
        "body": _instance(variable, BODY_WEIGHT),
        "heading": _instance(variable, HEADING_WEIGHT),
        "heading_edge": _instance(variable, HEADING_WEIGHT),
    }
    _fatten(fonts["heading_edge"])
    _match_bounds(fonts["heading"], fonts["heading_edge"])
    ascent, descent = _reach(list(fonts.values()))
    folder = root / "assets" / "baked"
    folder.mkdir(parents=True, exist_ok=True)
    for name, font in fonts.items():
        _set_line(font, ascent, descent)
        _forbid_hinting(font)
        partial = folder / f"{name}.ttf.part"
        font.save(partial)
        partial.replace(folder / f"{name}.ttf")


def _trimmed_source() -> bytes:
    """The variable font, holding only our characters and every name record."""
    source = resources.files("fontpkg_baloo_2") / "files" / "Baloo2[wght].ttf"
    font = TTFont(io.BytesIO(source.read_bytes()), recalcTimestamp=False)
    options = subset.Options(hinting=False, layout_features=[], name_IDs=["*"], notdef_outline=True)
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "STAT", "kern", "gasp"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=map(ord, CHARACTERS))
    subsetter.subset(font)
    trimmed = io.BytesIO()
    font.save(trimmed)
    return trimmed.getvalue()


def _instance(variable: bytes, weight: int) -> TTFont:
    font = TTFont(io.BytesIO(variable), recalcTimestamp=False)
    return instancer.instantiateVariableFont(font, {"wght": weight}, overlap=instancer.OverlapMode.REMOVE)


def _fatten(font: TTFont) -> None:
    """Grow every outline by EDGE_EM, leaving each glyph's origin and advance as they are."""
    radius = EDGE_EM * font["head"].unitsPerEm
    glyphs = font.getGlyphSet()
    # Read all the shapes first: an accented letter refers to glyphs that are about to change.
    shapes = {name: pathops.Path() for name in font.getGlyphOrder()}
    for name, shape in shapes.items():
        glyphs[name].draw(shape.getPen(glyphSet=glyphs))
    for name, shape in shapes.items():
        if not len(shape):
            continue
        pen = TTGlyphPen(None)
        _grown(shape, radius).draw(Cu2QuPen(pen, max_err=1))
        _replace_glyph(font, name, pen)


def _match_bounds(font: TTFont, larger: TTFont) -> None:
    """Give each glyph the bounds of its twin in `larger`, by a contour that encloses nothing.

    SDL_ttf shifts a string whose first glyph overhangs, which would part a text from its outline.
    """
    glyphs = font.getGlyphSet()
    outlines = {name: DecomposingRecordingPen(glyphs) for name in font.getGlyphOrder()}
    for name, outline in outlines.items():
        glyphs[name].draw(outline)
    for name, outline in outlines.items():
        if not outline.value:
            continue
        twin = larger["glyf"][name]
        pen = TTGlyphPen(None)
        outline.replay(pen)
        for x, y in ((twin.xMin, twin.yMin), (twin.xMax, twin.yMax)):
            pen.moveTo((x, y))
            pen.lineTo((x, 0))
            pen.closePath()
        _replace_glyph(font, name, pen)


def _replace_glyph(font: TTFont, name: str, pen: TTGlyphPen) -> None:
    glyph = font["glyf"][name] = pen.glyph()
    glyph.recalcBounds(font["glyf"])
    font["hmtx"][name] = (font["hmtx"][name][0], glyph.xMin)


def _grown(shape: pathops.Path, radius: float) -> pathops.Path:
    # One wide stroke folds over itself in tight curves and leaves pinholes; narrow ones don't.
    grown = shape
    for reach in (radius / 4, radius / 2, radius):
        band = pathops.Path(shape)
        band.stroke(2 * reach, pathops.LineCap.ROUND_CAP, pathops.LineJoin.ROUND_JOIN, 4)
        band.convertConicsToQuads()
        grown = pathops.op(grown, band, pathops.PathOp.UNION, clockwise=True)
    return grown


def _reach(fonts: list[TTFont]) -> tuple[int, int]:
    """The highest and the lowest point of any glyph, rounded outwards."""
    heights = [
        y
        for font in fonts
        for name in font.getGlyphOrder()
        for _, y in font["glyf"][name].getCoordinates(font["glyf"])[0]
    ]
    return math.ceil(max(heights)), math.floor(min(heights))


def _set_line(font: TTFont, ascent: int, descent: int) -> None:
    hhea, os2 = font["hhea"], font["OS/2"]
    hhea.ascent = os2.sTypoAscender = os2.usWinAscent = ascent
    hhea.descent = os2.sTypoDescender = descent
    os2.usWinDescent = -descent
    hhea.lineGap = os2.sTypoLineGap = 0


def _forbid_hinting(font: TTFont) -> None:
    """Keep FreeType's autohinter away: it would move each font's advances differently.

    It takes over any font whose `prep` program is at most seven bytes long.
    """
    smooth_dropouts = ["PUSHW[ ]", "511", "SCANCTRL[ ]", "PUSHB[ ]", "4", "SCANTYPE[ ]"]
    no_grid_fitting = ["PUSHB[ ]", "1", "1", "INSTCTRL[ ]"]
    prep = font["prep"] = newTable("prep")
    prep.program = Program()
    prep.program.fromAssembly(smooth_dropouts + no_grid_fitting)
    font["maxp"].maxStackElements = 2
