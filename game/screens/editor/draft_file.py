"""A draft as a stage file, on its way out of the game and back in."""

from __future__ import annotations

import json

from game.core.checked import ContentError, parse_json
from game.screens.editor.draft import Draft, read_draft


def write_draft(draft: Draft) -> str:
    lines = (f"  {json.dumps(key)}: {_spelled(value)}" for key, value in draft.to_document().items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def read_export(data: bytes) -> Draft | None:
    """For a file with a problem, which is taken only if the editor can hold all of it, as it can its own exports."""
    try:
        document = parse_json(data, "")
        draft = read_draft(document)
    except ContentError:
        return None
    return draft if draft.to_document() == document.value else None


def _spelled(value: object) -> str:
    """JSON with each row of a map on a line of its own."""
    if isinstance(value, list) and value and isinstance(value[0], list | dict):
        return "[\n" + ",\n".join(f"    {json.dumps(item)}" for item in value) + "\n  ]"
    if isinstance(value, dict) and "cells" in value:
        return f'{{"cells": {_spelled(value["cells"])}}}'
    return json.dumps(value, ensure_ascii=False)
