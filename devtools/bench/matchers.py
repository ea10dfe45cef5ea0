"""What a case can want of a value, other than that it be exactly so."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
import math
import operator
from typing import Any, override

START = "start"
PREVIOUS = "previous"
COMPARISONS = {
    "above": operator.gt,
    "below": operator.lt,
    "min": operator.ge,
    "max": operator.le,
}


class Matcher(ABC):
    """A test of a value. `earlier` has its value at START and at PREVIOUS."""

    @abstractmethod
    def matches(self, found: Any, earlier: Mapping[str, Any]) -> bool:
        """Tell whether the value passes."""


def matches(wanted: Any, found: Any, earlier: Mapping[str, Any]) -> bool:
    """Tell whether a value is, or passes, what is wanted."""
    if isinstance(wanted, Matcher):
        return wanted.matches(found, earlier)
    if isinstance(wanted, list | tuple) and isinstance(found, list | tuple):
        return len(wanted) == len(found) and all(
            matches(*pair, {}) for pair in zip(wanted, found, strict=True)
        )
    return _same_value(wanted, found)


def _same_value(one: Any, other: Any) -> bool:
    """Compare as a person would: 22 is 22.0 and "22"."""
    if isinstance(one, bool) or isinstance(other, bool):
        return one is other
    try:
        return bool(one == other) or math.isclose(float(one), float(other))
    except TypeError, ValueError:
        return False


@dataclass(frozen=True, repr=False)
class Limits(Matcher):
    """A number within limits, or that has moved `by` between two amounts."""

    limits: Mapping[str, Any]

    def __repr__(self) -> str:
        return ", ".join(f"{name} {limit}" for name, limit in self.limits.items())

    @override
    def matches(self, found: Any, earlier: Mapping[str, Any]) -> bool:
        try:
            return all(self._holds(name, float(found), earlier) for name in self.limits)
        except TypeError, ValueError:
            return False

    def _holds(self, name: str, found: float, earlier: Mapping[str, Any]) -> bool:
        limit = self.limits[name]
        # A light that is off publishes no brightness, which counts as 0.
        if name == "by":
            moved = round(found - float(earlier.get(START) or 0), 6)
            return bool(min(limit) <= moved <= max(limit))
        if isinstance(limit, str):
            limit = earlier.get(limit) or 0
        return bool(COMPARISONS[name](found, float(limit)))


@dataclass(frozen=True, repr=False)
class OneOf(Matcher):
    """Any of several values."""

    choices: Sequence[Any]

    def __repr__(self) -> str:
        return f"one of {self.choices}"

    @override
    def matches(self, found: Any, earlier: Mapping[str, Any]) -> bool:
        return any(matches(choice, found, earlier) for choice in self.choices)


@dataclass(frozen=True, repr=False)
class Holding(Matcher):
    """A text that holds another, in any case."""

    part: str

    def __repr__(self) -> str:
        return f"holding {self.part!r}"

    @override
    def matches(self, found: Any, earlier: Mapping[str, Any]) -> bool:
        return isinstance(found, str) and self.part.casefold() in found.casefold()


@dataclass(frozen=True, repr=False)
class Item:
    """An open item of a list, as it is or as it is wanted."""

    summary: str | Holding
    due: date | None = None
    """If it is a time, it is local and names no zone."""

    def __repr__(self) -> str:
        return repr(self.summary) + (f" due {self.due}" if self.due else "")

    def is_met_by(self, found: Item) -> bool:
        """Tell whether an item is this one. A wanted day is met by any time on it."""
        day = found.due.date() if isinstance(found.due, datetime) else found.due
        on_time = self.due is None or self.due in (found.due, day)
        return on_time and matches(self.summary, found.summary, {})


@dataclass(frozen=True, repr=False)
class Items(Matcher):
    """A list's open items, in any order."""

    wanted: Sequence[Item]
    others_allowed: bool = False

    def __repr__(self) -> str:
        return repr(sorted(self.wanted, key=repr)) + " and any" * self.others_allowed

    @override
    def matches(self, found: Any, earlier: Mapping[str, Any]) -> bool:
        return found is not None and self._pairs_up(self.wanted, found)

    def _pairs_up(self, wanted: Sequence[Item], found: Sequence[Item]) -> bool:
        if not wanted:
            return self.others_allowed or not found
        return any(
            self._pairs_up(wanted[1:], [*found[:index], *found[index + 1 :]])
            for index, item in enumerate(found)
            if wanted[0].is_met_by(item)
        )
