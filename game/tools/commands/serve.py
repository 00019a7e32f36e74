"""The `serve` command."""

import contextlib
import threading
import webbrowser
from collections.abc import Callable
from functools import partial
from typing import Annotated

import typer

from game.tools.commands.server import explained
from game.tools.content.installing import ContentOption, install
from game.tools.site.assemble import build_site
from game.tools.site.options import CdnOption, RuntimeOption, runtime_and_cdn
from game.tools.site.server import SiteServer
from game.tools.support.errors import ToolError
from game.tools.support.files import Files


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="The browser keeps a separate save for each.")] = 8000,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open the browser.")] = False,
    online: Annotated[bool, typer.Option("--online", help="Also run a duel server, on the next port.")] = False,
    runtime: RuntimeOption = None,
    cdn: CdnOption = None,
    content: ContentOption = None,
) -> None:
    """Build the site, serve it on 127.0.0.1 and open it in the browser."""
    install(content)
    runtime, cdn = runtime_and_cdn(runtime, cdn)
    try:
        server = SiteServer({}, port)
    except OSError as error:
        raise ToolError(f"Port {port} cannot be used: {error.strerror}. Choose another with --port.") from error

    def announce() -> None:
        typer.echo(f"Pho Logic is at {server.url} (Ctrl+C stops it)")
        if not no_open:
            # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()

    with server, contextlib.suppress(KeyboardInterrupt):
        if online:
            _serve_online(server, partial(build_site, runtime, cdn), 0 if port in (0, 65535) else port + 1, announce)
        else:
            server.files = build_site(runtime, cdn)
            announce()
            server.serve_forever()


def _serve_online(site: SiteServer, build: Callable[..., Files], port: int, announce: Callable[[], None]) -> None:
    with explained():
        from game.server import logs, running
        from game.server.settings import read_settings

        settings = read_settings()
        if settings.origins:
            settings.origins += (site.url.rstrip("/"),)
        listener = running.listen("127.0.0.1", port)
        site.files = build(server_url=running.address_of(listener))
        logs.start_logging()
        threading.Thread(target=site.serve_forever, daemon=True).start()
        try:
            running.run(settings, listener, announce)
        finally:
            site.shutdown()
