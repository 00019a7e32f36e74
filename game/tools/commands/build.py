"""The `build` command."""

import re
from pathlib import Path
from typing import Annotated

import typer

from game.tools.content.installing import ContentOption, install
from game.tools.site import output
from game.tools.site.assemble import build_site
from game.tools.site.options import CdnOption, RuntimeOption, runtime_and_cdn
from game.tools.support.errors import ToolError


def build(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder, or one that holds an earlier build.")] = Path(
        "site"
    ),
    runtime: RuntimeOption = None,
    cdn: CdnOption = None,
    as_zip: Annotated[bool, typer.Option("--zip", help="Also write DIR.zip, for itch.io.")] = False,
    feedback_url: Annotated[
        str, typer.Option(metavar="URL", help="The https or mailto address that the game's feedback button opens.")
    ] = "",
    server_url: Annotated[
        str, typer.Option(metavar="URL", help="The address of a `pho-logic server`, for online duels.")
    ] = "",
    site_url: Annotated[
        str, typer.Option(metavar="URL", help="Where the site is published, for shared links and their previews.")
    ] = "",
    content: ContentOption = None,
) -> None:
    """Build the static site."""
    install(content)
    runtime, cdn = runtime_and_cdn(runtime, cdn)
    if feedback_url and not re.fullmatch(r"(https?://|mailto:)\S+", feedback_url):
        raise ToolError(f'--feedback-url must be an http, https or mailto address, not "{feedback_url}".')
    if server_url and not re.fullmatch(r"https?://[^\s/?#][^\s?#]*", server_url):
        raise ToolError(f'--server-url must be an http or https address with no "?" or "#", not "{server_url}".')
    if site_url and not re.fullmatch(r"https?://[^\s/?#\[\]][^\s#\[\]]*", site_url):
        raise ToolError(f'--site-url must be an http or https address with no "#", not "{site_url}".')
    folder = out.expanduser().resolve()
    archive = Path(f"{folder}.zip")
    output.check_folder(folder)
    if as_zip:
        output.check_zip(archive)

    site = build_site(runtime, cdn, feedback_url=feedback_url, server_url=server_url.rstrip("/"), site_url=site_url)
    output.write_folder(folder, site)
    typer.echo(f"Built {folder}: {sum(map(len, site.values())) / 1e6:.1f} MB, on the {runtime} runtime.")
    if as_zip:
        output.write_zip(archive, site)
        typer.echo(f"Zipped it as {archive}.")
