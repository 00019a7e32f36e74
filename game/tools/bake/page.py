"""Bakes Pygbag's template from web_template/, and with it the favicon, the app's icons and the font's notice."""

import base64
import io
import json
import re
from importlib import resources
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib import instancer
from PIL import Image

from game.core.checked import read_json
from game.tools.bake.svg import render
from game.tools.support.files import write_files

BOOT_SCRIPTS = ("screen", "downloads", "archives", "pygbag", "bundled", "offline", "boot")
FONT = resources.files("fontpkg_baloo_2")
NIGHT = "#1d1850"


def bake(root: Path) -> None:
    brand = root / "assets/art/brand"
    icon = render(brand / "app_icon.svg", 512)
    files = {
        "default.tmpl": _template(root / "web_template", brand).encode(),
        "favicon.png": _png(icon, 96),
        "static/licences.txt": _font_notice().encode("utf-8-sig"),  # the mark tells a browser the encoding
        "static/online/line.js": _joined(sorted(root.glob("web_template/online/*.js"))).encode(),
        "static/icons/192.png": _png(icon, 192),
        "static/icons/512.png": _png(icon, 512),
        "static/icons/maskable.png": _png(_on_night(icon, 0.8), 512),
        "static/icons/apple.png": _png(_on_night(icon, 1), 180),
    }
    write_files(root, files)


def _template(folder: Path, brand: Path) -> str:
    """One file holds the whole loading screen, so that it shows with the first response."""
    scripts = [*(folder / f"boot/{name}.js" for name in BOOT_SCRIPTS), *sorted(folder.glob("bridge/*.js"))]
    texts = json.dumps(read_json(folder / "texts.json").value, ensure_ascii=False)
    parts = {
        "styles": _joined([folder / "page.css", *sorted(folder.glob("bridge/*.css"))]),
        "failure": _joined([folder / "boot/failure.js"]),
        "scripts": _joined(scripts),
        "pygbag_start": _joined([folder / "boot/pygbag_start.py"]),
        "texts": texts,
        "font": _inline_font(texts),
        "rooftops": _data_url("image/svg+xml", (folder / "rooftops.svg").read_bytes()),
        "logo": _inline_picture(brand / "logo.svg", 720),
        "lantern": _inline_picture(brand / "lantern.svg", 144),
    }
    page = (folder / "page.html").read_text(encoding="utf-8")
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: parts[slot[1]], page)


def _font_notice() -> str:
    licence = (FONT / "LICENSE").read_text(encoding="utf-8-sig")
    return f"The game's fonts are made from Baloo 2, under this licence.\n\n{licence}"


def _joined(paths: list[Path]) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in paths).replace("</script", r"<\/script")


def _inline_picture(drawing: Path, width: int) -> str:
    buffer = io.BytesIO()
    render(drawing, width).save(buffer, "WEBP", quality=82, alpha_quality=90)
    return _data_url("image/webp", buffer.getvalue())


def _inline_font(text: str) -> str:
    """The game's typeface, with only the letters of `text`."""
    font = TTFont(io.BytesIO((FONT / "files" / "Baloo2[wght].ttf").read_bytes()), recalcTimestamp=False)
    subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=["kern"]))
    subsetter.populate(text=text)
    subsetter.subset(font)
    instancer.instantiateVariableFont(font, {"wght": 600}, inplace=True)
    font.flavor = "woff"
    buffer = io.BytesIO()
    font.save(buffer)
    return _data_url("font/woff", buffer.getvalue())


def _data_url(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def _on_night(icon: Image.Image, share: float) -> Image.Image:
    """The icon on an opaque square, for systems that cut their own shape out of it."""
    side = round(icon.width / share)
    square = Image.new("RGBA", (side, side), NIGHT)
    square.alpha_composite(icon, ((side - icon.width) // 2, (side - icon.height) // 2))
    return square.convert("RGB")


def _png(picture: Image.Image, side: int) -> bytes:
    buffer = io.BytesIO()
    picture.resize((side, side), Image.Resampling.LANCZOS).save(buffer, "PNG")
    return buffer.getvalue()
