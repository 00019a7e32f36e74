"""Finds the parts of the canvas in which one frame differs from the last, so that only those are painted."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

import pygame

Area = tuple[int, int, int, int]
Mark = tuple[Hashable, Area, int, int, int]  # what is drawn, the part of the canvas that it touches, and how

MOST_PATCHES = 8
MOST_CHANGES = 160
WORTHWHILE_SHARE = 0.8  # of the canvas; past this, all is painted in one go


def damage(before: Sequence[Mark], after: Sequence[Mark], canvas: pygame.Rect) -> list[pygame.Rect]:
    """Rectangles that do not overlap."""
    old, new = set(before), set(after)
    changed = old ^ new
    if len(changed) > MOST_CHANGES or list(filter(new.__contains__, before)) != list(filter(old.__contains__, after)):
        return [canvas]
    patches: list[pygame.Rect] = []
    for mark in changed:
        patch = pygame.Rect(mark[1])
        while (met := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(met))
        patches.append(patch)
    if len(patches) > MOST_PATCHES:
        patches = [patches[0].unionall(patches)]
    is_worthwhile = sum(patch.w * patch.h for patch in patches) < WORTHWHILE_SHARE * canvas.w * canvas.h
    return patches if is_worthwhile else [canvas]
