"""Runs the game on Pyodide the way that Pygbag's runtime does. The build compiles it into the standard library."""

import asyncio
import collections
import dataclasses
import importlib.util
import json
import marshal
import os
import sys
import traceback
import zipimport

import js

SPARE_LIBRARY = "/lib/spare.zip"
WRITTEN = "written.bin"


class FrameLoop(asyncio.BaseEventLoop):
    """An event loop that the page turns once a display frame, so that `sleep(0)` lasts exactly one."""

    class NoSockets:
        def select(self, timeout):
            return []

    _selector = NoSockets()

    def _process_events(self, events):
        pass

    def _write_to_self(self):
        pass

    def turn(self):
        self.stop()
        self.run_forever()


class SpareModules:
    """Finds what the build pruned from the standard library, such as a codec that is imported only on first use."""

    def __init__(self, names):
        self.names = frozenset(names)

    def find_spec(self, name, path=None, target=None):
        if name not in self.names:
            return None
        if not os.path.exists(SPARE_LIBRARY):
            js.phoLogic.runtimes.bundled.fetchSpareLibrary(SPARE_LIBRARY)
        return zipimport.zipimporter("/".join([SPARE_LIBRARY, *name.split(".")[:-1]])).find_spec(name)


def report(error):
    js.phoLogic.boot.crashed(json.dumps("".join(traceback.format_exception(error))))


def find_spare(names):
    sys.meta_path.append(SpareModules(names.split()))


def reuse_written_code():
    """Dataclasses and named tuples write their methods as source, which the build has compiled already."""
    with open(WRITTEN, "rb") as file:
        written = marshal.load(file)

    def compiled(source):
        code = written.get(importlib.util.source_hash(source.encode()))
        return marshal.loads(code) if code else source

    dataclasses.exec = lambda source, *scopes: exec(compiled(source), *scopes)
    collections.eval = lambda source, *scopes: eval(compiled(source), *scopes)


def start(home, pygame_folder):
    """Runs the game's main.py, and returns the function to call on every frame."""
    os.chdir(home)
    sys.path[:0] = [home, pygame_folder]
    reuse_written_code()

    loop = FrameLoop()
    tasks = []

    def finished(task):
        if not task.cancelled() and task.exception():
            report(task.exception())

    def run(coroutine, **_):
        tasks.append(loop.create_task(coroutine))
        tasks[-1].add_done_callback(finished)

    asyncio._set_running_loop(None)
    asyncio.run = run
    main = sys.modules["__main__"]
    main.__file__ = f"{home}/main.py"
    with open(main.__file__, "rb") as source:
        exec(compile(source.read(), main.__file__, "exec"), vars(main))
    return loop.turn
