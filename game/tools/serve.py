"""The `serve` command."""

import contextlib
import threading
import webbrowser
from typing import Annotated

import typer

from game.tools.errors import ToolError
from game.tools.site.assemble import build_site
from game.tools.site.options import CdnOption, RuntimeOption, runtime_and_cdn
from game.tools.site.server import SiteServer


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The browser keeps a separate save for each.")] = 8000,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open the browser.")] = False,
    runtime: RuntimeOption = None,
    cdn: CdnOption = None,
) -> None:
    """Build the site, serve it on 127.0.0.1 and open it in the browser."""
    site = build_site(*runtime_and_cdn(runtime, cdn))
    try:
        server = SiteServer(site, port)
    except OSError as error:
        raise ToolError(f"Port {port} cannot be used: {error.strerror}. Choose another with --port.") from error
    with server, contextlib.suppress(KeyboardInterrupt):
        typer.echo(f"Pho Logic is at {server.url} (Ctrl+C stops it)")
        if not no_open:
            # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
