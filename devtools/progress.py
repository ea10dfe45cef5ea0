"""Tell the user what is taking time."""

import sys


def report(message: str) -> None:
    """Write to standard error, which leaves standard output to the results."""
    print(message, file=sys.stderr)
