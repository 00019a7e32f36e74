"""The options that `build` and `serve` share."""

import re
from typing import Annotated

import typer

from game.tools.site.assemble import Runtime
from game.tools.support.errors import ToolError

RuntimeOption = Annotated[
    Runtime | None,
    typer.Option(help="bundled (the default) is copied into the site; pygbag comes from a CDN at play time."),
]
CdnOption = Annotated[
    str | None,
    typer.Option(metavar="URL", help="Where the pygbag runtime comes from: the folder that holds pythons.js."),
]


def runtime_and_cdn(runtime: Runtime | None, cdn: str | None) -> tuple[Runtime, str | None]:
    if cdn is None:
        return runtime or Runtime.BUNDLED, None
    if runtime is Runtime.BUNDLED:
        raise ToolError("--cdn is for --runtime pygbag: the bundled runtime uses no CDN.")
    if not re.fullmatch(r"""https?://[^\s"'<>\\?#/][^\s"'<>\\?#]*""", cdn):
        raise ToolError(f'--cdn must be the http or https address of a folder, not "{cdn}".')
    return Runtime.PYGBAG, cdn.rstrip("/") + "/"
