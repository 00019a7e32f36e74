"""The versions that the runtime is made from, and the SHA-256 of every file that is downloaded for it."""

import hashlib

from game.tools.support.errors import ToolError

PYODIDE = "0.29.5"
PYODIDE_FILES = {
    "pyodide.mjs": "510ca14305230018f50c40fb81be673afd68080e70ce7733fcce6600dd6a1714",
    "pyodide.asm.js": "356c42f69e1695397e9d8670bd3c2e678248cde76e18bdae1731e848537b47d7",
    "pyodide.asm.wasm": "54309a5a2cfd757b1f0fdbc9093c92503f7b341500110329d932487183912718",
    "python_stdlib.zip": "831fd1e535084b972f87c6a35275de3d236efd5166f5e77ce89497710635e73c",
    "pyodide-lock.json": "14d2c2dba101277999e17135e653d8f15389ad1437f53eae213bf0c3cdff723d",
}

# The rest is for building pygame-ce, which must use the Emscripten and the Python that Pyodide was built with.
TOOLCHAIN = ("emscripten=4.0.9", "python=3.13", "cython", "pip")
PYGAME = "2.5.8"
DEBIAN_RELEASE = "trixie"
DEBIAN_PACKAGES = ("libsdl2", "libsdl2-image", "libsdl2-mixer", "libsdl2-ttf", "freetype")
SOURCES = {
    "libsdl2_2.32.4+dfsg.orig.tar.gz": "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277",
    "libsdl2-image_2.8.8+dfsg.orig.tar.gz": "3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759",
    "libsdl2-mixer_2.8.1+dfsg.orig.tar.gz": "8029c1a0484eda9cabb517ed715989dbcb66c896a2f07e300a196ba81f888fa4",
    "libsdl2-ttf_2.24.0+dfsg.orig.tar.gz": "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8",
    "freetype_2.13.3+dfsg.orig.tar.xz": "686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de",
    f"pygame_ce-{PYGAME}.tar.gz": "3c8e69088ead310037972c391306ea58e74d7296b35d1890067749235fd554ba",
}
# SDL_image never frees the indices of a PNG whose palette has alpha, and every page of sprites is one.
IMAGE_LEAK = "surface = converted;", "surface = converted; stbi_image_free(pixels); pixels = NULL;"


def verified(name: str, data: bytes, sha256: str) -> bytes:
    if hashlib.sha256(data).hexdigest() != sha256:
        raise ToolError(f"{name} is not the file that was expected: its SHA-256 should be {sha256}.")
    return data
