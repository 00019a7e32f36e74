"""Init scripts that keep the day, the machine's speed and chance out of a test."""

import time

from tests.desktop_player import NOON

# All pages share one running clock, which begins at the same moment as the desktop host's.
FIXED_DATE = f"""{{
    const Real = Date, shift = {round((NOON - time.time()) * 1000)};
    window.Date = class extends Real {{
        constructor(...parts) {{ super(...(parts.length ? parts : [Real.now() + shift])); }}
        static now() {{ return Real.now() + shift; }}
    }};
}}"""
FIXED_RESOLUTION = 'addEventListener("DOMContentLoaded", () => window.phoLogic?.pinResolution?.(devicePixelRatio));'


def counted_seeds(start):
    """The host's fresh seeds count up from there, and go on counting after a reload."""
    return f"""{{
        const real = crypto.getRandomValues.bind(crypto);
        const next = () => (sessionStorage.seed = Number(sessionStorage.seed ?? {start}) + 1) << 1;
        crypto.getRandomValues = (array) =>
            array instanceof Uint32Array && array.length === 1 ? array.fill(next()) : real(array);
    }}"""
