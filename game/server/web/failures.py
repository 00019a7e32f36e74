"""What a client is told of an exception, so that it knows whether to try again."""

from concurrent.futures.process import BrokenProcessPool

from game.server.logs import log
from game.server.refusals import RefusalError
from game.server.storage.database import is_outage


def as_refusal(error: Exception) -> RefusalError:
    if isinstance(error, RefusalError):
        return error
    if is_outage(error) or isinstance(error, BrokenProcessPool):
        log.warning("unavailable", cause=repr(error))
        return RefusalError("unavailable")
    log.error("server_error", exc_info=error)
    return RefusalError("server_error")
