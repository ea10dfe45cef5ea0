"""What a sentence says about time, before any clock is consulted."""

from dataclasses import dataclass, fields, replace


@dataclass(frozen=True, slots=True)
class When:
    """Lengths are in seconds. What was not said is None."""

    delay: float | None = None
    span: float | None = None
    ago: float | None = None
    within: float | None = None
    """The next so long, or the last so long if negative."""
    clock: tuple[int, int] | None = None
    sun: str | None = None
    edge: str | None = None
    """"until" or "since": the time is one end of a stretch."""
    half: str | None = None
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

    def __or__(self, other: When) -> When:
        said = {field.name: getattr(other, field.name) for field in fields(other)}
        return replace(self, **{k: v for k, v in said.items() if v is not None})

    def __bool__(self) -> bool:
        return self != NO_TIME

    @property
    def puts_off(self) -> bool:
        """Tell whether an order with these words is more than an order for now."""
        return self not in {NO_TIME, TODAY}

    @property
    def is_past(self) -> bool:
        """Tell whether the words can only mean the past."""
        signed = (self.within, self.day, self.shift)
        return (
            bool(self.ago) or self.edge == "since" or any((n or 0) < 0 for n in signed)
        )


NO_TIME = When()
TODAY = When(day=0)
