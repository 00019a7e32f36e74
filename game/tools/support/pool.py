"""Spreads work over the cores."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from multiprocessing import get_context
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


def spread(work: Callable[[Job], Result], jobs: Sequence[Job], chunk: int = 1) -> Iterator[Result]:
    """The results come in the jobs' order."""
    cores = min(len(jobs), os.cpu_count() or 1)
    if cores <= 1:
        yield from map(work, jobs)
        return
    # Workers leave Ctrl-C to this process, which ends them without a traceback from each.
    with get_context("spawn").Pool(cores, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(work, jobs, chunk)
