"""`python -m game.tools.browser` makes sure that there is a Chromium which starts."""

import sys

from game.tools.browser.chromium import chromium
from game.tools.support.errors import ToolError

try:
    with chromium() as browser:
        print(f"Chromium {browser.version}")
except ToolError as error:
    sys.exit(str(error))
