"""The `--content` option: checks the packs that it names, and makes them part of the game in this process."""

from __future__ import annotations

import json
import os
import warnings
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.core import content_packs
from game.core.checked import ContentError, ContentWarning, Problem, listed
from game.core.paths import ASSETS, ROOT, STATIC
from game.tools.content import MANIFEST
from game.tools.support.cache import cached, fingerprint
from game.tools.support.console import say
from game.tools.support.files import Files, write_files

if TYPE_CHECKING:
    from game.tools.content.source import Source

ContentOption = Annotated[
    list[Path] | None, typer.Option("--content", metavar="DIR", help="Add a content pack; may be repeated.")
]


def install(paths: Sequence[Path] | None) -> None:
    """Call it before anything has read the cards."""
    if not paths:
        return
    sources = read_sources(paths)
    if problems := [problem for source in sources for problem in source.problems]:
        raise ContentError(*problems)
    if doubts := [warning for source in sources for warning in source.warnings]:
        warnings.warn(listed(doubts), ContentWarning, stacklevel=1)
    install_sources(sources)


def read_sources(paths: Sequence[Path]) -> list[Source]:
    from game.tools.content.source import read_source  # late: it brings the renderer

    folders = [path.expanduser().parent if path.name == MANIFEST else path.expanduser() for path in paths]
    once = {path.resolve(): path for path in folders}
    sources = [read_source(path) for path in once.values()]
    firsts: dict[str, Source] = {}
    for source in (each for each in sources if not each.problems):
        if (first := firsts.setdefault(source.pack.id, source)) is not source:
            source.problems.append(Problem(str(source.path), "id", f"is also the id of the pack in {first.path}"))
    return sources


def install_sources(sources: Sequence[Source]) -> None:
    """The game reads a copy, so a pack can be edited while a server runs it."""
    # By id, so that a site and its server agree whatever the order of their options.
    sources = sorted(sources, key=lambda source: source.pack.id)
    files = {content_packs.INDEX: json.dumps([source.pack._asdict() for source in sources]).encode()}
    for source in sources:
        files |= source.files | _pictures(source)
    shelf = f"content/{fingerprint(source.pack.id for source in sources)}"
    folder = cached(shelf, fingerprint([*files, *files.values()]), partial(write_files, files=files))
    os.environ[content_packs.VARIABLE] = str(folder)
    content_packs.content_packs.cache_clear()


def _pictures(source: Source) -> Files:
    """A card with no picture in its pack borrows the game's of that name, if there is one."""
    from game.tools.bake.runner import bake_changed
    from game.tools.content.pictures import as_jpeg

    ours = {card.art: ASSETS / "art/cards" / f"{card.art.partition('.')[2]}.svg" for card in source.cards.values()}
    ours = {art: path for art, path in ours.items() if path.exists() and f"cards/{art}" not in source.pictures}
    if ours:
        bake_changed(ROOT, say)
    borrowed = {
        f"static/cards/{art}.jpg": (STATIC / f"cards/{path.stem}.jpg").read_bytes() for art, path in ours.items()
    }
    return borrowed | {f"static/{name}.jpg": as_jpeg(path) for name, path in source.pictures.items()}
