"""A rival's round portrait, as a composition for the painter to make and keep."""

from typing import NamedTuple

import pygame

from game.render.composer import Composer
from game.render.painter import Steps

ROUND = pygame.Rect(0, 0, 320, 320)


class Portrait(NamedTuple):
    rival: str
    width: int

    @property
    def units(self) -> tuple[int, int]:
        return ROUND.size

    @property
    def size(self) -> tuple[int, int]:
        return self.width, self.width

    @property
    def likeness(self) -> object:
        return "rival", self.rival

    @property
    def photo(self) -> tuple[str, pygame.Rect]:
        return f"rivals/{self.rival}", ROUND

    def sketch(self, composer: Composer) -> None:
        composer.sprite("kit/ring", *ROUND.center, ROUND.width)
        composer.round_corners(ROUND.width / 2)

    def compose(self, composer: Composer) -> Steps:
        if not composer.photo(ROUND):
            composer.sprite("cat/happy", *ROUND.center, ROUND.width * 0.7)
        yield
        self.sketch(composer)
