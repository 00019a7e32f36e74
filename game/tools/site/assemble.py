"""Turns what Pygbag packed into a release: hashed names and, for the bundled runtime, Pyodide and offline play."""

import html
import json
import re
from enum import StrEnum
from importlib.resources import files
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import urljoin, urlsplit

from game.core.paths import ROOT
from game.host import late_code
from game.tools.bake.runner import bake_changed
from game.tools.runtime.stock import stock_runtime
from game.tools.runtime.trim import trim
from game.tools.site.pack import ARCHIVE, pack
from game.tools.support.cache import fingerprint
from game.tools.support.console import say
from game.tools.support.files import Files, unzipped, zipped

TEMPLATE = ROOT / "web_template"
CONFIG = re.compile(r'(?<=<script type="application/json" id="pho-config">).*?(?=</script>)')
# It is fetched only as the player nears it, and the game plays without it.
FAR_ART = ("sprites/district_", "sprites/boss_", "scenery/district_", "scenery/run_")
ONLINE_ONLY = "online/"  # fetched when online play opens, and of no use offline
SERVICE_WORKER = "service_worker.js"
MANIFEST = "manifest.json"
LICENCES = "licences.txt"
PREVIEW = "preview.jpg"
RUNTIME_LICENCES = ("MPL-2.0", "Python-2.0", "MIT", "LGPL-2.1", "Zlib", "FTL")


class Runtime(StrEnum):
    BUNDLED = "bundled"
    PYGBAG = "pygbag"


def build_site(runtime: Runtime = Runtime.BUNDLED, cdn: str | None = None, **addresses: str) -> Files:
    bake_changed(ROOT, say)
    return assemble(pack(cdn), runtime, **addresses)


def assemble(
    packed: Files, runtime: Runtime, feedback_url: str = "", server_url: str = "", site_url: str = ""
) -> Files:
    static = dict(packed)
    page, game = static.pop("index.html").decode(), unzipped(static.pop(ARCHIVE))
    notices = static.pop(LICENCES)
    site: Files = {}
    names = {name: _add(site, name, data) for name, data in static.items()}
    far = {name: hashed for name, hashed in names.items() if name.startswith(FAR_ART)}
    page = page.replace('href="favicon.png"', f'href="{names["favicon.png"]}"')
    page = _with_preview(page, names[PREVIEW], site_url)
    config = page_config(page) | {
        "runtime": runtime,
        "files": names,
        "farArt": list(far),
        "feedbackUrl": feedback_url,
        "serverUrl": server_url,
        "siteUrl": site_url,
    }

    if runtime is Runtime.PYGBAG:
        config["archive"] = _add(site, ARCHIVE, zipped(game))
    else:
        del config["cdn"], config["archive"]
        config |= _add_pyodide(site, game, names)
        notices += _runtime_notices()
        page = _make_installable(site, page, names)
        worker = (TEMPLATE / SERVICE_WORKER).read_text(encoding="utf-8")
        release = fingerprint([page, worker, json.dumps(config), *site.values()])
        config |= {"release": release, "serviceWorker": SERVICE_WORKER}
        unkept = {*far.values(), names[PREVIEW]}
        near = [name for name in site if name not in unkept and not name.startswith(ONLINE_ONLY)]
        kept = {"files": near, "farArt": list(far.values())}
        site[SERVICE_WORKER] = worker.replace("RELEASE", json.dumps({"release": release, **kept})).encode()

    site[LICENCES] = notices
    # An escaped "<" cannot end the script element, whatever the feedback address holds.
    site["index.html"] = CONFIG.sub(lambda _: json.dumps(config).replace("<", r"\u003c"), page).encode()
    return site


def page_config(page: str) -> dict[str, Any]:
    return dict(json.loads(CONFIG.findall(page)[0]))


def _with_preview(page: str, picture: str, site_url: str) -> str:
    """Most apps show a link's picture only if its address is whole."""
    if not site_url:
        return page.replace(f'content="{PREVIEW}"', f'content="{picture}"')
    # A last part with no dot in it is a folder, with or without its slash.
    path = urlsplit(site_url).path
    folder = site_url if "." in path.rpartition("/")[2] else urljoin(site_url, f"{path.rstrip('/')}/")
    page = page.replace(f'content="{PREVIEW}"', f'content="{html.escape(urljoin(folder, picture))}"')
    return page.replace("</head>", f'<meta property="og:url" content="{html.escape(site_url)}">\n</head>', 1)


def _add(site: Files, name: str, data: bytes) -> str:
    """Adds a file with its content's hash in its name, and returns that name."""
    path = PurePosixPath(name)
    hashed = str(path.with_stem(f"{path.stem}.{fingerprint([data], 10)}"))
    site[hashed] = data
    return hashed


def _add_pyodide(site: Files, game: Files, names: dict[str, str]) -> dict[str, Any]:
    """`names` gains the late code, which the game asks for as it does for art."""
    runtime = stock_runtime()
    trimmed = trim(runtime, game, (TEMPLATE / "boot/bundled_start.py").read_bytes())
    names[late_code.ARCHIVE] = _add(site, late_code.ARCHIVE, trimmed.late_game)
    parts = {
        # Not every server knows that an .mjs file is JavaScript.
        "loader": ("runtime/pyodide.js", (runtime / "pyodide.mjs").read_bytes()),
        "glue": ("runtime/pyodide.asm.js", (runtime / "pyodide.asm.js").read_bytes()),
        "wasm": ("runtime/pyodide.asm.wasm", (runtime / "pyodide.asm.wasm").read_bytes()),
        "library": ("runtime/python_stdlib.zip", trimmed.library),
        "pygame": ("runtime/pygame_ce.whl", trimmed.pygame),
        "game": (ARCHIVE, trimmed.game),
    }
    return {
        "parts": {part: {"url": _add(site, name, data), "bytes": len(data)} for part, (name, data) in parts.items()},
        "lock": {"info": json.loads((runtime / "pyodide-lock.json").read_bytes())["info"], "packages": {}},
        "spareLibrary": _add(site, "runtime/python_spare.zip", trimmed.spare_library),
        "spareModules": " ".join(trimmed.spare_modules),
    }


def _runtime_notices() -> bytes:
    texts = {name: (files("spdx") / f"data/{name}.txt").read_bytes() for name in RUNTIME_LICENCES}
    sections = {"The runtime": (TEMPLATE / "runtime_notices.txt").read_bytes(), **texts}
    return b"".join(f"\n\n===== {name} =====\n\n".encode() + text for name, text in sections.items())


def _make_installable(site: Files, page: str, names: dict[str, str]) -> str:
    """Adds the manifest, whose name must stay the same for an installed app to follow it, and links the page to it."""
    manifest = json.loads((TEMPLATE / MANIFEST).read_bytes())
    for icon in manifest["icons"]:
        icon["src"] = names[icon["src"]]
    site[MANIFEST] = json.dumps(manifest, indent=2).encode()
    links = (
        f'<link rel="manifest" href="{MANIFEST}">\n<link rel="apple-touch-icon" href="{names["icons/apple.png"]}">\n'
    )
    return page.replace("</head>", f"{links}</head>", 1)
