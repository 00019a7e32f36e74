"""Bakes when pip installs the project, and puts the game's data inside the package when building a wheel."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

DATA = ["assets", "stages", "static", "web_template", "default.tmpl", "favicon.png", "main.py", "pygbag.ini"]


class BakeHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from game.tools.bake.runner import bake_changed

        bake_changed(Path(self.root), self.app.display_info)
        if version != "editable":
            build_data["force_include"].update({name: f"game/_data/{name}" for name in DATA})
