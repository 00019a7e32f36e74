"""Hosting services write a database's address for libpq, or for some other client. asyncpg knows fewer options."""

from urllib.parse import quote, urlencode

from sqlalchemy import URL

from game.server.logs import log

KNOWN = frozenset((
    "host", "port", "dbname", "database", "user", "password", "passfile", "service", "application_name", "options",
    "sslmode", "sslcert", "sslkey", "sslrootcert", "sslcrl", "sslpassword", "sslnegotiation",
    "ssl_min_protocol_version", "ssl_max_protocol_version", "target_session_attrs", "krbsrvname", "gsslib",
))  # fmt: skip


def asyncpg_address(url: URL) -> str:
    """An option that asyncpg lacks is left out with a warning. It would pass it on, for PostgreSQL to refuse."""
    options = {"sslmode" if key == "ssl" else key: values[-1] for key, values in url.normalized_query.items()}
    if options.get("sslmode") == "true" or (options.get("channel_binding") == "require" and "sslmode" not in options):
        options["sslmode"] = "require"
    if ignored := sorted(options.keys() - KNOWN):
        log.warning("database_options_ignored", options=ignored)
    query = urlencode({key: value for key, value in options.items() if key in KNOWN}, quote_via=quote)
    bare = url.set(drivername="postgresql", query={}).render_as_string(hide_password=False)
    return f"{bare}?{query}" if query else bare
