"""The server's settings, read from environment variables."""

import re
from pathlib import Path
from typing import Annotated, Any, Self
from urllib.parse import urlsplit

import limits
import platformdirs
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict, SettingsError
from redis.connection import parse_url
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from game.server.refusals import StartError

PREFIX = "PHO_LOGIC_"
ORIGIN = re.compile(r"(https?://(?:[a-z0-9.-]+|\[[0-9a-f:]+\]))(:\d{1,5})?")
LOOPBACK = ("http://127.0.0.1", "http://localhost", "http://[::1]")
DRIVERS = {"sqlite": "sqlite+aiosqlite", "postgres": "postgresql+asyncpg", "postgresql": "postgresql+asyncpg"}


def _rate(text: str) -> str:
    try:
        limits.parse(text)
    except ValueError:
        raise ValueError('must be a rate such as "10/minute" or "100/10 seconds"') from None
    return text


def _address(text: str) -> str:
    if text and not re.fullmatch(r"https?://[^\s/?#][^\s?#]*", text):
        raise ValueError("must be an http or https address")
    return text.rstrip("/")


Rate = Annotated[str, AfterValidator(_rate)]
Address = Annotated[str, AfterValidator(_address)]
Span = Annotated[float, Field(gt=0, le=100_000)]


class Provider(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    issuer: Annotated[Address, Field(min_length=1)]
    client_id: Annotated[str, Field(min_length=1)]
    client_secret: SecretStr = SecretStr("")
    label: str = ""
    scope: str = ""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_nested_delimiter="__",
        env_ignore_empty=True,
        validate_by_name=True,
        str_strip_whitespace=True,
    )

    database_url: str = Field(default="", validation_alias="DATABASE_URL", repr=False)
    redis_url: str = Field(default="", validation_alias="REDIS_URL", repr=False)
    data: Path = Field(default_factory=lambda: platformdirs.user_data_path("pho-logic", appauthor=False))
    database_connections: int = Field(default=8, ge=1)

    origins: Annotated[tuple[str, ...], NoDecode] = ()
    proxies: str = "127.0.0.1,::1"
    public_url: Address = ""

    providers: dict[str, Provider] = {}
    # The short way to set one, whose id is "oidc".
    oidc_issuer: Address = ""
    oidc_client_id: str = ""
    oidc_client_secret: SecretStr = SecretStr("")
    oidc_label: str = "OpenID"
    oidc_scope: str = ""

    token_days: Span = 30
    turn_seconds: Span = 90
    absent_seconds: Span = 30
    sweep_seconds: Span = 1
    ai_workers: int = Field(default=1, ge=1, le=61)
    most_connections: int = Field(default=2000, ge=1, le=20_000)
    most_guests: int = Field(default=50_000, ge=0)
    matches_kept: int = Field(default=500, ge=1)

    register_rate: Rate = "20/hour"
    login_rate: Rate = "30/minute"
    password_rate: Rate = "10/minute"
    request_rate: Rate = "600/minute"
    message_rate: Rate = "100/10 seconds"
    heavy_rate: Rate = "30/minute"
    emote_rate: Rate = "5/15 seconds"

    @field_validator("origins", mode="before")
    @classmethod
    def _read_origins(cls, value: Any) -> tuple[str, ...]:
        listed = value.replace(",", " ").split() if isinstance(value, str) else value
        origins = tuple(plain_origin(origin) for origin in listed)
        for origin in origins:
            if not ORIGIN.fullmatch(origin):
                raise ValueError(f'"{origin}" is not an origin, such as https://example.org, with no path')
        return origins

    @field_validator("database_url")
    @classmethod
    def _check_database(cls, text: str) -> str:
        try:
            known = not text or make_url(text).get_backend_name() in DRIVERS
        except (ArgumentError, ValueError):
            known = False
        if not known:
            raise ValueError("must look like postgresql://user:password@host/name or sqlite:///file")
        return text

    @field_validator("redis_url")
    @classmethod
    def _check_redis(cls, text: str) -> str:
        if text:
            parse_url(text)  # type: ignore[no-untyped-call]
        return text

    @model_validator(mode="after")
    def _check_provider(self) -> Self:
        if bool(self.oidc_issuer) != bool(self.oidc_client_id):
            raise ValueError(f"{PREFIX}OIDC_ISSUER and {PREFIX}OIDC_CLIENT_ID must be set together")
        if self.oidc_issuer:
            only = Provider(**{name: getattr(self, f"oidc_{name}") for name in Provider.model_fields})
            self.providers = {"oidc": only} | self.providers
        return self

    @property
    def database(self) -> URL:
        if not self.database_url:
            return URL.create(DRIVERS["sqlite"], database=str(self.data.expanduser() / "server.sqlite3"))
        url = make_url(self.database_url)
        return url.set(drivername=DRIVERS[url.get_backend_name()])

    def allows(self, origin: str, host: str | None = None) -> bool:
        """The server's own page is served. With no origins listed, so are pages on the player's own machine."""
        if origin.partition("://")[2] == host or (origin and origin == origin_of(self.public_url)):
            return True
        if self.origins:
            return origin in self.origins
        parts = ORIGIN.fullmatch(origin)
        return parts is not None and parts[1] in LOOPBACK


def plain_origin(origin: str) -> str:
    """As a browser would send it."""
    origin = origin.lower().rstrip("/")
    return origin.removesuffix(":443" if origin.startswith("https:") else ":80")


def origin_of(address: str) -> str:
    try:
        parts = urlsplit(address)
    except ValueError:
        return ""
    return plain_origin(f"{parts.scheme}://{parts.netloc}") if parts.netloc else ""


def read_settings() -> Settings:
    try:
        return Settings()
    except SettingsError:
        raise StartError(
            f"{PREFIX}PROVIDERS: set each part by itself, as in {PREFIX}PROVIDERS__GOOGLE__ISSUER"
        ) from None
    except ValidationError as error:
        lines = []
        for problem in error.errors():
            name = "__".join(map(str, problem["loc"]))
            names = [name if name.isupper() else PREFIX + name.upper()] if name else []
            lines.append(": ".join([*names, problem["msg"].removeprefix("Value error, ")]))
        raise StartError("\n".join(lines)) from None
