"""The error that the tools report in one line."""


class UsageError(Exception):
    """Something the user can put right; the message says what."""
