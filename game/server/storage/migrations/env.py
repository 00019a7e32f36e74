"""Alembic's entry. `Database.migrate` passes in a connection that holds the lock, inside one transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
