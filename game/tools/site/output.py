"""Writes a site to a folder or a zip. It replaces or deletes only what an earlier build says that it wrote."""

import contextlib
import zipfile
from pathlib import Path

from game.tools.support.errors import ToolError
from game.tools.support.files import Files, write_files, zipped

RECEIPT = "pho-logic-files.txt"


def check_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise ToolError(f"{folder} is a file. Give --out a folder.")
    # Hidden files, such as a .git, are in nobody's way.
    if folder.is_dir() and not (folder / RECEIPT).is_file() and any(folder.glob("[!.]*")):
        raise ToolError(f"{folder} holds files that are not a Pho Logic site. Give --out a new or empty folder.")


def check_zip(path: Path) -> None:
    if path.exists() and not (zipfile.is_zipfile(path) and zipfile.Path(path, RECEIPT).exists()):
        raise ToolError(f"{path} exists and is not a Pho Logic site. Move it, or give --out another name.")


def write_folder(folder: Path, site: Files) -> None:
    check_folder(folder)
    receipt = folder / RECEIPT
    earlier = receipt.read_text(encoding="utf-8-sig", errors="replace").splitlines() if receipt.is_file() else []
    # In this order, a build that is cut short leaves a site that still plays and a folder that is still known as ours.
    write_files(folder, _receipt([*earlier, *site]))
    write_files(folder, {name: data for name, data in site.items() if name != "index.html"})
    write_files(folder, site)
    stale = set(earlier) - set(site)
    for path in [path for path in folder.rglob("*") if path.relative_to(folder).as_posix() in stale]:
        path.unlink()
        with contextlib.suppress(OSError):
            path.parent.rmdir()
    write_files(folder, _receipt(list(site)))


def write_zip(path: Path, site: Files) -> None:
    check_zip(path)
    write_files(path.parent, {path.name: zipped(site | _receipt(list(site)))})


def _receipt(names: list[str]) -> Files:
    return {RECEIPT: "".join(f"{name}\n" for name in sorted(set(names))).encode()}
