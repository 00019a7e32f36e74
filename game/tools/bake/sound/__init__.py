"""Synthesises the scores in assets/sound into static/sounds and static/music."""

import json
from pathlib import Path

from game.tools.bake.sound.dsp import RATE
from game.tools.bake.sound.encoding import LOOP_START, encode, with_margins
from game.tools.bake.sound.mixing import render_effect, render_loop
from game.tools.bake.sound.scores import read_effects, read_music
from game.tools.support.files import Files, write_files


def bake(root: Path) -> None:
    effects = read_effects(root / "assets/sound/effects.json")
    pieces = {path.stem: read_music(path) for path in sorted(root.glob("assets/sound/music/*.json"))}
    files: Files = {}
    lengths, loops = {}, {}
    for name, score in effects.items():
        samples = render_effect(score)
        files |= encode(f"sounds/{name}", samples)
        lengths[name] = {"seconds": round(len(samples) / RATE, 3)}
    for name, score in pieces.items():
        files |= encode(f"music/{name}", with_margins(render_loop(score)))
        loops[name] = {"start": LOOP_START, "end": round(LOOP_START + score.seconds, 3)}
    files["sounds/index.json"] = json.dumps({"sounds": lengths, "music": loops}).encode()
    write_files(root / "static", files)
