"""The time that turns are measured in. It stands still while no instance can reach the database, as nobody can move."""

import time

from sqlalchemy import case, update

from game.server.settings import Settings
from game.server.storage.database import Database
from game.server.storage.tables import play_clock

BEAT_SECONDS = 0.9  # at least, between an instance's beats
SLACK_SECONDS = 2  # a beat may be this late before it counts as an outage


class PlayClock:
    """Every instance notes a beat in one row. A gap between two beats is added to the time that play has stopped."""

    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._longest_gap = max(settings.sweep_seconds, 1) + SLACK_SECONDS
        self._beat_at = 0.0
        self.stopped = 0.0  # seconds in all, as of this instance's last beat

    async def now(self) -> float:
        """Never call this inside a transaction."""
        return await self._read(self._longest_gap)

    async def beat(self) -> float:
        return await self._read(BEAT_SECONDS)

    async def _read(self, stale_after: float) -> float:
        # Taken before the statement, which may itself wait out an outage that only the next beat can count.
        wall = time.time()
        if wall - self._beat_at > stale_after:
            gap = wall - play_clock.c.beat_at
            beat = update(play_clock).values(
                stopped=play_clock.c.stopped + case((gap > self._longest_gap, gap), else_=0.0),
                beat_at=case((gap > 0, wall), else_=play_clock.c.beat_at),
            )
            self.stopped = (await self._database.run(beat.returning(play_clock.c.stopped))).scalar_one()
            self._beat_at = wall
        return wall - self.stopped
