"""How a subcommand fails."""


class CommandError(Exception):
    """A failure that the person can mend. It is shown as one line, with no traceback."""
