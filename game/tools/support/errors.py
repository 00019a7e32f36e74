"""The error that commands show without a traceback."""


class ToolError(Exception):
    """A command cannot go on, for a reason that its user can put right."""
