"""How far a cover or a valve is open."""

from ..values import Values, either, percent

CLOSED = 0
OPEN = 100


def starting_position(values: Values) -> int:
    """Return the fixture's position; where its state disagrees, the state wins."""
    position = values.take("current_position", percent, CLOSED)
    is_open = values.take("state", either("open", "closed"), position != CLOSED)
    return (position or OPEN) if is_open else CLOSED
