"""A screen's composition, read from assets/layouts. docs/screens.md describes the format."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from game.core.checked import Field, read_json
from game.core.paths import ASSETS
from game.core.words import FALLBACK_LANGUAGE, texts_of
from game.render.atlas import sprite_index
from game.render.typesetter import STYLES, Align

LAYOUTS = ASSETS / "layouts"
TYPES = ("image", "strip", "text", "button", "switch", "slider", "area")
ALIGNMENTS: tuple[Align, ...] = ("centre", "left", "right")
ANCHORS = {
    "centre": (0, 0),
    "top": (0, -1),
    "bottom": (0, 1),
    "left": (-1, 0),
    "right": (1, 0),
    "top left": (-1, -1),
    "top right": (1, -1),
    "bottom left": (-1, 1),
    "bottom right": (1, 1),
}
LARGEST = 4000


@dataclass(frozen=True)
class Box:
    """A centre and a size in design units, and the edges that it follows on a screen with room to spare."""

    x: float
    y: float
    width: float
    height: float
    anchor: str = "centre"


@dataclass(frozen=True)
class Placement:
    tall: Box
    wide: Box


@dataclass(frozen=True)
class Element:
    type: str
    id: str
    placement: Placement
    image: str = ""
    icon: str = ""
    text: str = ""  # a key of the texts, shown
    label: str = ""  # a key of the texts, only spoken
    style: str = "title"
    font_size: float = 56
    align: Align = "centre"
    costly: bool = False  # it spends or destroys, so a finger that was already tapping there does not press it
    still: bool = False  # painted into the backdrop once, under all else


@dataclass(frozen=True)
class Layout:
    file: str
    design: tuple[int, int]  # when tall; the wide design is the same turned on its side
    background: str
    elements: tuple[Element, ...]
    grid: Placement | None


@cache
def load_layout(name: str) -> Layout:
    return parse_layout(read_json(LAYOUTS / f"{name}.json"))


def parse_layout(document: Field) -> Layout:
    design = document["designWidth"].integer(1, LARGEST), document["designHeight"].integer(1, LARGEST)
    elements: dict[str, Element] = {}
    for field in document["elements"].items():
        element = _element(field)
        if element.id and element.id in elements:
            field["id"].report(f"repeats {element.id}")
        elements[element.id] = element
    grid = _placement(document["gridRect"]) if document["gridRect"].present else None
    background = document["background"].text(default="")
    document.raise_problems()
    return Layout(document.file, design, background, tuple(elements.values()), grid)


def _element(field: Field) -> Element:
    texts = texts_of(FALLBACK_LANGUAGE)
    element = Element(
        type=field["type"].choice(TYPES),
        id=field["id"].text(),
        placement=_placement(field),
        image=_known(field["image"], sprite_index(), "a drawing in assets/art"),
        icon=_known(field["icon"], sprite_index(), "a drawing in assets/art"),
        text=_known(field["text"], texts, "a key in assets/texts"),
        label=_known(field["label"], texts, "a key in assets/texts"),
        style=field["style"].choice(STYLES, default=Element.style),
        font_size=field["fontSize"].number(8, 400, default=Element.font_size),
        align=field["align"].choice(ALIGNMENTS, default=Element.align),
        costly=field["costly"].flag(default=False),
        still=field["still"].flag(default=False),
    )
    if field["type"].value in ("image", "strip") and not element.image:
        field["image"].report("is missing; it must name a drawing in assets/art")
    if element.still and element.type not in ("image", "strip"):
        field["still"].report("is only for an image or a strip")
    return element


def _known(field: Field, names: Collection[str], kind: str) -> str:
    name = field.text(default="")
    if name and name not in names:
        field.report(f"must name {kind}, and there is no {name}")
    return name


def _placement(field: Field) -> Placement:
    tall = _box(field)
    if field["wide"].present:
        return Placement(tall, _box(field["wide"]))
    return Placement(tall, tall)


def _box(field: Field) -> Box:
    x, y = (field["position"][axis].number(-LARGEST, LARGEST) for axis in "xy")
    width, height = (field["size"][side].number(1, LARGEST) for side in "wh")
    return Box(x, y, width, height, field["anchor"].choice(ANCHORS, default="centre"))
