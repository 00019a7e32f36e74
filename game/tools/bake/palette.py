"""Turns an atlas into a 256-colour image, which is about a quarter of the bytes to download."""

import bisect
import itertools

import numpy as np
from numpy.typing import NDArray
from PIL import Image

DITHER = 0.6  # the share of a pixel's error that its neighbours make up for; more costs bytes
EDGE = 18  # a bend in the shading of this many levels halves a pixel's smoothness
LEAST_WEIGHT = 0.3  # of a pixel in choosing the palette; its smoothness is added
SAMPLE = 40_000  # pixels from which a palette is chosen
REFINEMENTS = 6
CHANNEL_WEIGHTS = np.array([0.85, 1, 0.75, 0.6], np.float32)  # how well the eye sees an error in each

Floats = NDArray[np.floating]
Indices = NDArray[np.intp]


def reduce(image: Image.Image) -> Image.Image:
    """Opaque pixels stay opaque and clear ones clear: each kind gets its own share of the palette.

    Both kinds draw much faster than translucent pixels, and a quantiser left to itself would mix them.
    """
    pixels = np.asarray(image).reshape(-1, 4)
    alpha = pixels[:, 3]
    colours = pixels * _visibility(alpha)
    smoothness = _smoothness(colours.reshape(image.height, image.width, 4)).ravel()
    indices = np.zeros(len(pixels), np.uint8)
    palette: Floats = np.empty((0, 4))
    for kind, count, dither in ((alpha == 255, 184, True), (alpha % 255 > 0, 64, True), (alpha == 0, 8, False)):
        places = np.flatnonzero(kind)
        if not len(places):
            continue
        sample = places if len(places) <= SAMPLE else np.random.default_rng(0).choice(places, SAMPLE)
        _, first, twins = np.unique(pixels.view(np.uint32)[sample, 0], return_index=True, return_inverse=True)
        weights = np.bincount(twins, LEAST_WEIGHT + smoothness[sample]).astype(float)
        entries = _palette(colours[sample[first]], weights, count)
        if dither:
            indices[places] = len(palette) + _dithered(colours, smoothness, places, image.width, entries)
        else:
            indices[places] = len(palette) + _nearest(colours.take(places, 0), entries)
        palette = np.vstack([palette, entries])
    palette /= _visibility((palette[:, 3] / CHANNEL_WEIGHTS[3]).round().astype(np.uint8))
    reduced = Image.frombytes("P", image.size, indices.tobytes())
    reduced.putpalette(palette.round().clip(0, 255).astype(np.uint8).tobytes(), "RGBA")
    return reduced


def _visibility(alpha: NDArray[np.uint8]) -> Floats:
    """How much each channel of a pixel shows. A clear one's colour counts in full, because a scaler blends it in."""
    by_alpha = np.tile(CHANNEL_WEIGHTS, (256, 1))
    by_alpha[1:, :3] *= np.arange(1, 256)[:, None] / 255
    return by_alpha.take(alpha, 0)


def _smoothness(colours: Floats) -> Floats:
    """1 on a gradient, where bands would show, and nearly 0 on an edge, which hides an error."""
    around = np.pad(colours, ((1, 1), (1, 1), (0, 0)), "edge")
    bend = -4 * colours
    for neighbours in (around[:-2, 1:-1], around[2:, 1:-1], around[1:-1, :-2], around[1:-1, 2:]):
        bend += neighbours
    return np.asarray(1 / (1 + np.einsum("yxc,yxc->yx", bend, bend) / EDGE**2))


def _palette(colours: Floats, weights: Floats, count: int) -> Floats:
    """Splits the cluster with the most error until there are `count`, then refines them by k-means."""

    def cluster(members: Indices) -> tuple[float, Floats, list[Indices]]:
        """Its error along its longest axis, its centre, and its two halves."""
        own, shares = colours.take(members, 0), weights[members]
        centre = shares @ own / shares.sum()
        offsets = own - centre
        errors, axes = np.linalg.eigh(offsets.T * shares @ offsets)
        side = offsets @ axes[:, -1] > 0
        return errors[-1] if len(members) > 1 else 0, centre, [members[side], members[~side]]

    clusters = [cluster(np.arange(len(colours)))]
    while len(clusters) < min(count, len(colours)):
        for half in clusters.pop()[2]:
            bisect.insort(clusters, cluster(half), key=lambda one: one[0])
    entries = np.array([centre for _, centre, _ in clusters], np.float32)
    for _ in range(REFINEMENTS):
        nearest = _nearest(colours, entries)
        sums = np.stack([np.bincount(nearest, channel * weights) for channel in colours.T], 1)
        totals = np.bincount(nearest, weights)
        entries = (sums[totals > 0] / totals[totals > 0, None]).astype(np.float32)
    return entries


def _nearest(colours: Floats, entries: Floats) -> Indices:
    closeness = colours @ np.ascontiguousarray(entries.T)
    closeness -= np.einsum("ec,ec->e", entries, entries) / 2
    return np.asarray(closeness.argmax(1))


def _dithered(colours: Floats, smoothness: Floats, places: Indices, width: int, entries: Floats) -> Indices:
    """Floyd and Steinberg's error diffusion. No pixel on a line x + 2y = n waits for another, so a line is one step."""
    rows, columns = np.divmod(places, width)
    lines = columns + 2 * rows
    order = np.argsort(lines, kind="stable")
    own, smooth = colours.take(places[order], 0), smoothness[places[order], None]
    stride = width + 2  # the errors have a margin
    errors = np.zeros(((rows[-1] + 2) * stride, 4), np.float32)
    error_places = ((rows + 1) * stride + columns + 1)[order]
    behind = np.array([[1], [stride - 1], [stride], [stride + 1]])
    shares = np.array([7, 3, 5, 1], np.float32) * (DITHER / 16)
    found = np.empty_like(places)
    for start, end in itertools.pairwise(np.unique([0, *np.bincount(lines).cumsum()])):
        line = np.s_[start:end]
        carried = shares @ errors.take(error_places[line] - behind, 0).reshape(4, -1)
        wanted = own[line] + carried.reshape(-1, 4) * smooth[line]
        found[order[line]] = nearest = _nearest(wanted, entries)
        errors[error_places[line]] = (wanted - entries.take(nearest, 0)) * smooth[line]
    return found
