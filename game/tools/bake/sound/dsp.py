"""Envelopes, noise, filters and meters. Time runs along the last axis of every array."""

import numpy as np
from numpy.typing import NDArray

RATE = 32000  # the encoders would drop everything above 16 kHz at our sizes anyway
FILTER_LENGTH = 4096

Samples = NDArray[np.floating]
Random = np.random.Generator


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Samples:
    return np.arange(frames(seconds), dtype=np.float32) / RATE


def smoothstep(x: Samples) -> Samples:
    x = np.clip(x, 0, 1)
    return x * x * (3 - 2 * x)


def faded(samples: Samples, attack: float, release: float) -> Samples:
    """Starts and ends at zero, so that it cannot click."""
    result = samples.astype(np.float32)
    for edge, seconds in ((result, attack), (result[..., ::-1], release)):
        count = min(frames(seconds), samples.shape[-1])
        edge[..., :count] *= smoothstep(np.linspace(0, 1, count))
    return result


def phase_of(hertz: Samples) -> Samples:
    """Wrapped to one turn before it is narrowed to 32 bits, whose sine is much faster."""
    turns = np.cumsum(hertz / RATE, dtype=np.float64)
    return (2 * np.pi * (turns - np.floor(turns))).astype(np.float32)


def fft_size(count: int) -> int:
    return min(odd << (count // odd).bit_length() for odd in (1, 3, 5, 9, 15))


def band(samples: Samples, low: float, high: float) -> Samples:
    """Falls by 12 dB an octave below `low` and above `high`."""
    # The second half holds what rings before time zero, which would be heard as a late tick.
    response = np.fft.irfft(_band_gains(2 * FILTER_LENGTH, low, high))[:FILTER_LENGTH]
    return convolved(samples, response - response.mean())[: len(samples)]


def _band_gains(count: int, low: float, high: float) -> NDArray[np.complexfloating]:
    s = 1j * np.fft.rfftfreq(count, 1 / RATE).astype(np.float32)
    high_pass = s * s / (s * s + 1.414 * low * s + low**2)
    return np.asarray(high_pass * high**2 / (s * s + 1.414 * high * s + high**2))


def noise(count: int, low: float, high: float, random: Random) -> Samples:
    """Noise between two frequencies, with an RMS of 1."""
    size = fft_size(max(count, 2048))
    hiss = np.fft.irfft(np.fft.rfft(random.standard_normal(size, dtype=np.float32)) * _band_gains(size, low, high))
    return hiss[:count] / float(hiss.std())


def swept_noise(hertz: Samples, octaves: float, random: Random) -> Samples:
    """A band of noise whose middle follows `hertz`: a fixed band, played back at a changing speed."""
    middle = 1000
    places = np.cumsum(hertz / middle, dtype=np.float64)
    size = fft_size(int(places[-1]) + 2048)
    distance = np.log2(np.fft.rfftfreq(size, 1 / RATE) / middle + 1e-6) / octaves
    hiss = np.fft.irfft(np.fft.rfft(random.standard_normal(size)) * np.exp(-2 * distance**2))
    return np.asarray(np.interp(places, np.arange(size), hiss / hiss.std()), dtype=np.float32)


def convolved(samples: Samples, response: Samples) -> Samples:
    """In blocks, because a transform that fits the processor's cache is several times faster."""
    reach = response.shape[-1]
    size = fft_size(min(len(samples), 3 * reach) + reach)
    spectrum = np.fft.rfft(response, size)
    result = np.zeros((*response.shape[:-1], len(samples) + reach), dtype=np.float32)
    for start in range(0, len(samples), size - reach):
        block = np.fft.rfft(samples[start : start + size - reach], size)
        add(result[..., start:], np.fft.irfft(block * spectrum, size), 0)
    return result


def add(track: Samples, sound: Samples, seconds: float) -> None:
    """Mixes `sound` in at that time, as far as the track reaches."""
    place = track[..., max(0, frames(seconds)) :][..., : sound.shape[-1]]
    place += sound[..., : place.shape[-1]]


def loudness(samples: Samples, window: float) -> float:
    """The RMS in dB of the loudest `window` seconds, without the bass that a phone cannot play."""
    mono = np.atleast_2d(samples).mean(axis=0)
    count = frames(window)
    heard = band(np.pad(mono, (1, max(0, count - len(mono)))), 250, 9000)
    energy = np.cumsum(heard**2, dtype=np.float64)
    return float(10 * np.log10((energy[count:] - energy[:-count]).max() / count + 1e-12))
