"""Where the game's data lives, in a checkout, an installed wheel and the browser alike."""

from pathlib import Path

PACKAGE = Path(__file__).parent.parent
# A wheel carries the data folders inside the package.
ROOT = PACKAGE / "_data" if (PACKAGE / "_data").is_dir() else PACKAGE.parent

ASSETS = ROOT / "assets"
STAGES = ROOT / "stages"
BAKED = ASSETS / "baked"  # needed for the first frame, so packed with the code
STATIC = ROOT / "static"  # fetched by the page when wanted: pictures, late sprites and sound
