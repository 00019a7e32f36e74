"""Makes the runtime where only package registries can be reached: Pyodide from npm, and pygame-ce from source."""

import shutil
import tarfile
import tempfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from game.tools.runtime import pins
from game.tools.runtime.pygame_wheel import Toolchain, build_wheel
from game.tools.support.console import console, say
from game.tools.support.errors import ToolError
from game.tools.support.files import Files, write_files
from game.tools.support.programs import run

NEEDED = {
    "npm": "it comes with Node.js, and fetches Pyodide",
    "micromamba": "it fetches the Emscripten compiler from conda-forge",
    "apt-get": "it comes with Debian, and fetches SDL's source",
}


def build_from_registries(folder: Path, alternative: str = "") -> None:
    """`alternative` is what else a user who lacks the programs could do."""
    if missing := [f"  {program}: {why}" for program, why in NEEDED.items() if not shutil.which(program)]:
        raise ToolError("\n".join([alternative, "To build the runtime from source, install:", *missing]).strip())
    mirror = _debian_mirror(folder)
    say("Building the browser runtime from package registries. This happens once, and takes about two minutes.")
    with tempfile.TemporaryDirectory(prefix="pho-logic-") as scratch:
        work = Path(scratch)
        with console.status("Fetching Pyodide, the compiler and the sources"), ThreadPoolExecutor() as pool:
            fetches = [pool.submit(_fetch_pyodide, work, folder), pool.submit(_fetch_sdl, work, mirror)]
            toolchain = Toolchain.install(work)
            # `pip download` would start building the source, where unearth only downloads it.
            toolchain.run("pip", "install", "unearth")
            toolchain.run("unearth", "--no-binary", "--download", work, f"pygame-ce=={pins.PYGAME}")
            for fetch in fetches:
                fetch.result()
        for name, sha256 in pins.SOURCES.items():
            if not (work / name).is_file():
                raise ToolError(f"The registries no longer offer {name}.")
            pins.verified(name, (work / name).read_bytes(), sha256)
            run("tar", "--no-same-owner", "-xf", name, cwd=work)
        build_wheel(toolchain, work, folder)


def _fetch_pyodide(work: Path, folder: Path) -> None:
    write_files(folder, from_npm(f"pyodide@{pins.PYODIDE}", pins.PYODIDE_FILES, work))


def from_npm(package: str, pinned: Mapping[str, str], work: Path, *options: str) -> Files:
    """Those files of a package whose SHA-256 is given."""
    archive = run(shutil.which("npm") or "npm", "pack", "--loglevel=error", *options, package, cwd=work).split()[-1]
    with tarfile.open(work / archive) as packed:
        found = {name: packed.extractfile(f"package/{name}") for name in pinned}
        return {name: pins.verified(name, file.read() if file else b"", pinned[name]) for name, file in found.items()}


def _debian_mirror(folder: Path) -> str:
    mirrors = run("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian", cwd=folder).split()
    if not mirrors:
        raise ToolError("Building the browser runtime needs a Debian mirror. On Debian, run `apt-get update` first.")
    return mirrors[0]


def _fetch_sdl(work: Path, mirror: str) -> None:
    """Leaves the machine's own apt state alone. The pinned checksums stand in for the release's key."""
    (work / "lists/partial").mkdir(parents=True)
    (work / "sources.list").write_text(f"deb-src [trusted=yes] {mirror} {pins.DEBIAN_RELEASE} main\n")
    apt = ["apt-get", "-qq", f"-oDir::Etc::SourceList={work}/sources.list", "-oDir::Etc::SourceParts=-"]
    apt += [f"-oDir::State::Lists={work}/lists", f"-oDir::Cache={work}", "-oAcquire::Retries=3"]
    run(*apt, "update", cwd=work)
    run(*apt, "source", "--download-only", "--tar-only", *pins.DEBIAN_PACKAGES, cwd=work)
