"""What a change waits for, beyond one moment: a repeat, an event or a phrase."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Any

from homeassistant.core import HomeAssistant

from ..request.when import When
from .moments import moment

type Config = dict[str, Any]

# Past the hour that repeats when the clocks go back.
_CLEAR_OF_THE_LAST = timedelta(hours=2)
# Near the poles the sun may not set for months.
_MOST_DAYS = 366


@dataclass(frozen=True, kw_only=True)
class Rule:
    """Each field is stored under its own name. Entities are given by reference."""

    words: str = ""
    """As it is read back: "every day at 7:00 am"."""
    proviso: str = ""
    """Its condition, as it is read back."""
    repeats: bool = False
    at: Config = field(default_factory=dict, compare=False)
    """The fields of a `When` for its time of day, or for a routine's delay."""
    until: Config = field(default_factory=dict, compare=False)
    """The same, for the time at which each run is taken back."""
    weekdays: list[int] = field(default_factory=list, compare=False)
    triggers: list[Config] = field(default_factory=list, compare=False)
    conditions: list[Config] = field(default_factory=list, compare=False)
    watched: dict[str, str] = field(default_factory=dict, compare=False)
    """The names of the entities in its triggers and conditions."""
    entry: str = ""
    """The title of the calendar event that it waits for."""
    phrase: str = ""
    starts: float = field(default=0, compare=False)
    ends: float | None = field(default=None, compare=False)

    @property
    def is_timed(self) -> bool:
        """Tell whether the clock sets it off."""
        return not (self.triggers or self.phrase)

    def next_after(
        self, hass: HomeAssistant, now: datetime, last: datetime | None = None
    ) -> datetime | None:
        """Return the next time of a rule that repeats by the clock, if it has one."""
        after = max(now, last + _CLEAR_OF_THE_LAST) if last else now
        for _ in range(_MOST_DAYS if self.repeats and self.is_timed else 0):
            found = moment(hass, _when(self.at), after=after)
            if found is None or found <= after:
                after += timedelta(days=1)
            elif self.ends and found.timestamp() >= self.ends:
                break
            elif found.weekday() in self.weekdays and found.timestamp() >= self.starts:
                return found
            else:
                after = found + _CLEAR_OF_THE_LAST
        return None

    def lasts_from(self, hass: HomeAssistant, start: datetime) -> float:
        """Return how long a run lasts, if it ends at a time of day."""
        end = moment(hass, _when(self.until), after=start)
        return max(end.timestamp() - start.timestamp(), 1) if end else 0


def _when(fields: Config) -> When:
    when = When(**fields)
    # JSON has no tuples.
    return replace(when, clock=when.clock and (when.clock[0], when.clock[1]))
