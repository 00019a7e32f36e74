"""Frames of the GPU painter, and how much they flash."""

import numpy as np
import pygame

from game.render.scene import Dimmed, Group
from tests.desktop_player import on_the_gpu

# WCAG 2.3.1 allows three flashes a second, of two swings each, over a quarter of the screen. A tile that passes
# counts as a flash here too, so this is stricter.
SWING, MOST_SWINGS, MOST_AREA = 0.1, 6, 0.25
FILM_RATE = 30
PATCH = 10  # pixels; the standard leaves out finer patterns


def parts_in(scene):
    for part in scene:
        if isinstance(part, Group | Dimmed):
            yield from parts_in(part.parts)
        else:
            yield part


def unpainted(host):
    """For `prepare`: the GPU painter, which paints only for a picture, as SDL's imitation of a GPU is slow."""
    on_the_gpu(host)
    host.painter._paint = lambda scene: None


def with_lights(play, link):
    player = play(link, prepare=unpainted)
    player.wait(2)
    assert player.host.painter._has_lights
    return player


def film(player, goes_on):
    """The relative luminance of each patch in each frame."""
    frames = []
    while goes_on(len(frames) / FILM_RATE):
        player.frame(1 / FILM_RATE)
        patches = pygame.transform.smoothscale_by(player.picture(), 1 / PATCH)
        frames.append((pygame.surfarray.array3d(patches) / 255) ** 2.2 @ (0.2126, 0.7152, 0.0722))
    return np.array(frames)


def flashing_area(frames):
    """The largest share of the patches that swing too often within one second."""
    low, high, way, swings = frames[0], frames[0], np.zeros(frames[0].shape), []
    for frame in frames:
        low, high = np.minimum(low, frame), np.maximum(high, frame)
        rose, fell = (frame - low >= SWING) & (way <= 0), (high - frame >= SWING) & (way >= 0)
        way = np.where(rose, 1, np.where(fell, -1, way))
        low, high = np.where(rose | fell, frame, low), np.where(rose | fell, frame, high)
        swings.append(rose | fell)
    return max((np.sum(swings[at : at + FILM_RATE], axis=0) > MOST_SWINGS).mean() for at in range(len(frames)))
