"""Alembic's scripts, which the server runs as it starts."""
