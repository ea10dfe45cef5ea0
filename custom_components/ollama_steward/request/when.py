"""A time as it was meant, before any clock is consulted."""

from dataclasses import dataclass, fields, replace
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .requests import Condition


@dataclass(frozen=True, slots=True)
class When:
    """Lengths are in seconds. What was not said is None."""

    delay: float | None = None
    """From now or, with `sun`, from that event. Negative for "ago" and "before"."""
    span: float | None = None
    """So long. Negative for "the last two hours"."""
    clock: tuple[int, int] | None = None
    sun: str | None = None
    half: str | None = None
    """am or pm."""
    part: str | None = None
    """Morning, afternoon, evening or night."""
    day: int | None = None
    """Days from today."""
    weekday: int | None = None
    date: tuple[int, int] | None = None
    stretch: str | None = None
    """Week, weekend, month or year."""
    shift: int | None = None
    """-1 for the last weekday or stretch, and 1 for the next."""
    since: bool | None = None
    repeat: frozenset[int] | None = None
    """The weekdays on which it comes again."""
    event: Condition | None = None
    """It waits for this to become true, and to stay so for `span`."""
    entry: str | None = None
    """It waits for the calendar event with this title."""
    at_its_end: bool | None = None
    phrase: str | None = None
    """It runs whenever this is said."""
    unclear: bool | None = None

    def __or__(self, other: When) -> When:
        said = {field.name: getattr(other, field.name) for field in fields(other)}
        return replace(self, **{k: v for k, v in said.items() if v is not None})

    def __bool__(self) -> bool:
        return self != NOW

    @property
    def is_past(self) -> bool:
        """Tell whether it can only mean the past."""
        signed = (
            None if self.sun or self.entry else self.delay,
            self.span,
            self.day,
            self.shift,
        )
        return bool(self.since) or any((number or 0) < 0 for number in signed)


NOW = When()
TODAY = When(day=0)
UNCLEAR = When(unclear=True)
