import asyncio
import json
import pathlib
import platform
import sys
import traceback
import zipfile


async def start_game():
    try:
        async with platform.fopen("GAME_ARCHIVE", "rb") as packed:
            zipfile.ZipFile(packed).extractall("/data/data/app")
        home = pathlib.Path("/data/data/app/assets")
        sys.path.insert(0, str(home))
        await shell.source(home / "main.py")  # noqa: F821
    except BaseException:
        platform.window.phoLogic.boot.crashed(json.dumps(traceback.format_exc()))


asyncio.run(start_game())
