"""The `new-pack` command."""

import json
import re
from pathlib import Path
from typing import Annotated

import typer

from game.cards.spelling import file_stem
from game.core.content_packs import LONGEST_NAME, PACK_ID
from game.core.phrases import Phrase
from game.tools.content import MANIFEST
from game.tools.content.schemas import schema_files
from game.tools.support.errors import ToolError
from game.tools.support.files import read_files, write_files

EXAMPLE = Path(__file__).parent.parent / "content" / "example"


def new_pack(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    pack_id: Annotated[str, typer.Option("--id", help="By default, it is made from the folder's name.")] = "",
) -> None:
    """Start a content pack from a small working example."""
    folder = folder.expanduser()
    title = " ".join(re.split(r"[\s_-]+", folder.resolve().name)).strip()
    pack_id = pack_id or file_stem(title).replace("-", "_")[:20]
    if not PACK_ID.fullmatch(pack_id):
        raise ToolError(f'The id "{pack_id}" {Phrase("pack_id")}. Choose one with --id.')
    if folder.is_file() or any(folder.glob("[!.]*")):
        raise ToolError(f"{folder} is not a new or empty folder.")
    name = title[:1].upper() + title[1:LONGEST_NAME]
    manifest = {"$schema": "schemas/pack.schema.json", "id": pack_id, "name": {"en": name}}
    files = read_files(EXAMPLE) | {f"schemas/{file}": data for file, data in schema_files().items()}
    write_files(folder, files | {MANIFEST: (json.dumps(manifest, indent=2, ensure_ascii=False) + "\n").encode()})
    typer.echo(f'Started the pack "{pack_id}" in {folder}. To play it: pho-logic serve --content "{folder}"')
