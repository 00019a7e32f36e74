"""Rate limits. Redis holds the counts for all instances; without it, or while it is down, each counts for itself.

A socket's messages are always counted by its own instance, so that no action waits for Redis.
"""

import asyncio
import ipaddress
import math
import time
from typing import Literal, get_args

import limits
from limits.aio.storage import RedisStorage
from limits.aio.strategies import FixedWindowRateLimiter
from redis.asyncio import Redis
from redis.exceptions import RedisError

from game.server.logs import log
from game.server.refusals import RefusalError
from game.server.settings import Settings

Kind = Literal["register", "login", "password", "request", "message", "heavy", "emote"]
OWN_KINDS: tuple[Kind, ...] = ("message", "emote")

REDIS_PATIENCE_SECONDS = 1
REDIS_REST_SECONDS = 2
FEWEST_TO_TIDY = 1000


class _Windows:
    """The library's own memory storage looks through all of its keys again and again, which an action would pay for."""

    def __init__(self) -> None:
        self._windows: dict[object, tuple[float, int]] = {}  # when each ends, and its count
        self._tidy_at = FEWEST_TO_TIDY

    def spend(self, key: object, limit: limits.RateLimitItem) -> None:
        now = time.monotonic()
        end, count = self._windows.get(key, (0, 0))
        if end <= now:
            end, count = now + limit.get_expiry(), 0
        if count >= limit.amount:
            raise _too_soon(end - now)
        self._windows[key] = end, count + 1
        if len(self._windows) > self._tidy_at:
            self._windows = {each: window for each, window in self._windows.items() if window[0] > now}
            self._tidy_at = FEWEST_TO_TIDY + 2 * len(self._windows)


class Rates:
    def __init__(self, settings: Settings) -> None:
        self._limits = {kind: limits.parse(getattr(settings, f"{kind}_rate")) for kind in get_args(Kind)}
        self._own = _Windows()
        self._redis: Redis | None = None
        self._shared = None
        self._resting_until = 0.0
        if settings.redis_url:
            self._redis = Redis.from_url(settings.redis_url)
            pool = self._redis.connection_pool
            storage = RedisStorage("async+redis://", implementation="redispy", connection_pool=pool)  # type: ignore[arg-type]
            self._shared = FixedWindowRateLimiter(storage)

    async def spend(self, kind: Kind, who: str) -> None:
        if self._shared and kind not in OWN_KINDS and time.monotonic() >= self._resting_until:
            try:
                async with asyncio.timeout(REDIS_PATIENCE_SECONDS):
                    return await self._spend(self._shared, kind, who)
            except (RedisError, OSError) as error:
                self._resting_until = time.monotonic() + REDIS_REST_SECONDS
                log.warning("redis_unreachable", cause=repr(error))
        return self._own.spend((kind, who), self._limits[kind])

    async def _spend(self, limiter: FixedWindowRateLimiter, kind: Kind, who: str) -> None:
        limit = self._limits[kind]
        if not await limiter.hit(limit, kind, who):
            window = await limiter.get_window_stats(limit, kind, who)
            raise _too_soon(window.reset_time - time.time())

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


def _too_soon(seconds: float) -> RefusalError:
    return RefusalError("rate_limited", retry_after=max(1, math.ceil(seconds)))


def network_of(client: tuple[str, int] | None) -> str:
    """Whom to count against. One household has a whole IPv6 /64."""
    try:
        address = ipaddress.ip_address(client[0] if client else "")
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address)
