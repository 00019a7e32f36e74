"""Turns an atlas into a 256-colour image, which is about a quarter of the bytes to download."""

import imagequant
import numpy as np
from PIL import Image

DITHER = 0.5


def reduce(image: Image.Image) -> Image.Image:
    """Opaque pixels stay opaque and clear ones clear: each kind gets its own share of the palette.

    Both kinds draw much faster than translucent pixels, and a quantiser left to itself would mix them.
    """
    pixels = np.array(image)
    alpha = pixels[..., 3]
    indices = np.zeros(alpha.shape, np.uint8)
    palette: list[int] = []
    for chosen, colours, fixed_alpha, dither in (
        (alpha == 255, 184, 255, DITHER),
        ((alpha > 0) & (alpha < 255), 64, None, DITHER),
        (alpha == 0, 8, 0, 0),
    ):
        layer = np.zeros_like(pixels)
        layer[chosen] = pixels[chosen]
        if fixed_alpha is not None:
            layer[chosen, 3] = 255
        data, entries = imagequant.quantize_raw_rgba_bytes(
            layer.tobytes(), *image.size, dithering_level=dither, max_colors=colours
        )
        entries = entries[: 4 * colours]
        if fixed_alpha is not None:
            entries[3::4] = [fixed_alpha] * colours
        indices[chosen] = np.frombuffer(data, np.uint8).reshape(alpha.shape)[chosen] + len(palette) // 4
        palette += entries
    reduced = Image.frombytes("P", image.size, indices.tobytes())
    reduced.putpalette(palette, "RGBA")
    return reduced
