"""The `server` command. It works without the `server` extra as far as saying that it needs it."""

import asyncio
import contextlib
import secrets
from collections.abc import Iterator
from typing import Annotated

import typer

from game.tools.content.installing import ContentOption, install
from game.tools.site.assemble import build_site
from game.tools.site.server import media_type
from game.tools.support.errors import ToolError

DEFAULT_PORT = 8001


@contextlib.contextmanager
def explained() -> Iterator[None]:
    """Turns a missing extra, a bad setting or an unusable database or port into a message."""
    try:
        import game.server.running  # noqa: F401
        from game.server.refusals import StartError
    except ModuleNotFoundError as error:
        raise ToolError(
            f'The server needs the "server" extra ({error.name} is missing). In the clone, run: pip install ".[server]"'
        ) from error
    try:
        yield
    except StartError as error:
        raise ToolError(str(error)) from error


def server(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other machines connect.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = DEFAULT_PORT,
    site: Annotated[bool, typer.Option("--site", help="Also serve the game at /, pointed at this server.")] = False,
    reset_password: Annotated[
        str | None, typer.Option(metavar="NAME", help="Print a new password for that account, and do not serve.")
    ] = None,
    content: ContentOption = None,
) -> None:
    """Run the online duel server. Its settings are environment variables: see docs/server.md."""
    install(content)
    with explained():
        from game.server import logs, running
        from game.server.refusals import RefusalError
        from game.server.settings import read_settings
        from game.server.web.site import File

        settings = read_settings()
        if reset_password is None:
            listener = running.listen(host, port)
            built = build_site(server_url="/") if site else {}
            logs.start_logging()
            running.run(settings, listener, site={name: File(media_type(name), data) for name, data in built.items()})
            return
        password = secrets.token_hex(8)
        try:
            asyncio.run(running.reset_password(settings, reset_password, password))
        except RefusalError:
            raise ToolError(f'No account is named "{reset_password}".') from None
        typer.echo(f"The account is signed out everywhere. Its new password is {password}")
