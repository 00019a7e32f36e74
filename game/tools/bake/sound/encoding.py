"""Writes OGG, and MP3 for browsers that cannot decode it."""

import io
import zlib

import numpy as np
import soundfile

from game.tools.bake.sound.dsp import RATE, Samples, faded, frames
from game.tools.support.files import Files

LOOP_START = 0.2
LOOP_OVERRUN = 0.2
BEFORE_DOWNBEAT = 0.02  # the join falls just before a note, which masks the change in coding noise
BLOCK = 16384  # libsndfile's Vorbis encoder puts each write on the stack
MIRRORED_BYTES = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def with_margins(loop: Samples) -> Samples:
    """Carries on the loop before and after its points, so that they hold even if a decoder shifts the sound."""
    places = np.arange(frames(LOOP_START) + loop.shape[-1] + frames(LOOP_OVERRUN))
    return faded(loop.take(places - frames(LOOP_START + BEFORE_DOWNBEAT), axis=-1, mode="wrap"), 0.05, 0.05)


def encode(name: str, samples: Samples) -> Files:
    is_music = samples.ndim == 2
    return {
        f"{name}.ogg": _without_serial(_compressed(samples, "OGG", 0.86 if is_music else 0.7)),
        f"{name}.mp3": _compressed(samples, "MP3", 0.86 if is_music else 0.5),
    }


def _compressed(samples: Samples, kind: str, level: float) -> bytes:
    buffer = io.BytesIO()
    mode = "VARIABLE" if kind == "MP3" else None
    with soundfile.SoundFile(
        buffer, "w", RATE, samples.ndim, format=kind, compression_level=level, bitrate_mode=mode
    ) as file:
        for start in range(0, samples.shape[-1], BLOCK):
            file.write(samples[..., start : start + BLOCK].T)
    return buffer.getvalue()


def _without_serial(ogg: bytes) -> bytes:
    """libsndfile numbers each stream at random, which would give the same sound new bytes at every bake."""
    pages = []
    start = 0
    while start < len(ogg):
        body = start + 27 + ogg[start + 26]
        page = bytearray(ogg[start : body + sum(ogg[start + 27 : body])])
        page[14:18] = (1).to_bytes(4, "little")
        page[22:26] = bytes(4)
        # Ogg's checksum is zlib's with every bit mirrored and no inversion.
        checksum = zlib.crc32(page.translate(MIRRORED_BYTES), 0xFFFFFFFF) ^ 0xFFFFFFFF
        page[22:26] = checksum.to_bytes(4, "big").translate(MIRRORED_BYTES)
        pages.append(page)
        start += len(page)
    return b"".join(pages)
