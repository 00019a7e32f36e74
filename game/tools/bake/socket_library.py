"""Puts socket.io-client in the site. It is the one step that downloads, and the game is whole without it."""

from pathlib import Path

from game.tools.runtime.stock import npm_files
from game.tools.support.files import write_files

PACKAGE = "socket.io-client@4.8.4"
SCRIPT, LICENCE = "dist/socket.io.esm.min.js", "LICENSE"
SHA256 = {
    SCRIPT: "771c3872e7d9bf81020615fda67ef0fd2aa61fcaf1990100714a46fa2c39f8a1",
    LICENCE: "73cb68c437d59e066f9386ef97be57298df4db119fdbd7d7150817c6dbd9f189",
}


def bake(root: Path) -> None:
    files = npm_files(PACKAGE, SHA256)
    script = files[SCRIPT].partition(b"//# sourceMappingURL")[0]
    write_files(root, {"static/online/socket.io.js": b"/*\n" + files[LICENCE] + b"*/\n" + script})
