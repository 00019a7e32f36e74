"""Rate limits. Redis holds the counts for all instances; without it, or while it is down, each counts for itself."""

import asyncio
import ipaddress
import math
import time
from typing import Literal, get_args

import limits
from limits.aio.storage import MemoryStorage, RedisStorage
from limits.aio.strategies import FixedWindowRateLimiter
from redis.asyncio import Redis
from redis.exceptions import RedisError

from game.server.logs import log
from game.server.refusals import RefusalError
from game.server.settings import Settings

Kind = Literal["register", "login", "password", "request", "message", "heavy"]

REDIS_PATIENCE_SECONDS = 1
REDIS_REST_SECONDS = 2


class Rates:
    def __init__(self, settings: Settings) -> None:
        self._limits = {kind: limits.parse(getattr(settings, f"{kind}_rate")) for kind in get_args(Kind)}
        self._own = FixedWindowRateLimiter(MemoryStorage())
        self._redis: Redis | None = None
        self._shared = None
        self._resting_until = 0.0
        if settings.redis_url:
            self._redis = Redis.from_url(settings.redis_url)
            pool = self._redis.connection_pool
            storage = RedisStorage("async+redis://", implementation="redispy", connection_pool=pool)  # type: ignore[arg-type]
            self._shared = FixedWindowRateLimiter(storage)

    async def spend(self, kind: Kind, who: str) -> None:
        if self._shared and time.monotonic() >= self._resting_until:
            try:
                async with asyncio.timeout(REDIS_PATIENCE_SECONDS):
                    return await self._spend(self._shared, kind, who)
            except (RedisError, OSError) as error:
                self._resting_until = time.monotonic() + REDIS_REST_SECONDS
                log.warning("redis_unreachable", cause=repr(error))
        return await self._spend(self._own, kind, who)

    async def _spend(self, limiter: FixedWindowRateLimiter, kind: Kind, who: str) -> None:
        limit = self._limits[kind]
        if not await limiter.hit(limit, kind, who):
            window = await limiter.get_window_stats(limit, kind, who)
            raise RefusalError("rate_limited", retry_after=max(1, math.ceil(window.reset_time - time.time())))

    async def redis_health(self) -> Literal["ok", "down", "off"]:
        if self._redis is None:
            return "off"
        try:
            async with asyncio.timeout(REDIS_PATIENCE_SECONDS):
                await self._redis.execute_command("PING")  # type: ignore[no-untyped-call]
        except (RedisError, OSError):
            return "down"
        return "ok"

    async def close(self) -> None:
        if self._redis:
            await self._redis.aclose()


def network_of(client: tuple[str, int] | None) -> str:
    """Whom to count against. One household has a whole IPv6 /64."""
    try:
        address = ipaddress.ip_address(client[0] if client else "")
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address)
