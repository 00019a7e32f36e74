"""Folders as plain dictionaries, from a file's relative name to its bytes."""

import io
import uuid
import zipfile
from collections.abc import Mapping
from pathlib import Path

Files = dict[str, bytes]
PICTURES = ".png", ".jpg", ".webp"  # inflating these again would only cost the player time


def read_files(folder: Path, *patterns: str) -> Files:
    """The files that match, or all of them, in name order and without hidden files or Python's caches."""
    found = {path for pattern in patterns or ["**/*"] for path in folder.glob(pattern) if path.is_file()}
    names = sorted(path.relative_to(folder).as_posix() for path in found)
    return {
        name: (folder / name).read_bytes()
        for name in names
        if not any(part.startswith(".") or part == "__pycache__" for part in name.split("/"))
    }


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes those that differ, each in one step, so that a reader never sees half a file."""
    for name, data in files.items():
        path = folder / name
        if path.is_file() and path.read_bytes() == data:
            continue
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{uuid.uuid4().hex}")
        draft.write_bytes(data)
        draft.replace(path)


def zipped(files: Mapping[str, bytes], *, compress: bool = True) -> bytes:
    """The same files always give the same bytes, so that a content hash changes only with the content."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            entry.external_attr = 0o100644 << 16
            method = zipfile.ZIP_DEFLATED if compress and not name.endswith(PICTURES) else zipfile.ZIP_STORED
            archive.writestr(entry, files[name], method, compresslevel=9)
    return buffer.getvalue()


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}
