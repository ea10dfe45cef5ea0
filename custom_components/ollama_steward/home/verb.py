"""The shape of an entry in the table of device kinds."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from homeassistant.const import ATTR_SUPPORTED_FEATURES
from homeassistant.core import State

from .values import ValueType

_RISING = (
    "on",
    "open",
    "unlock",
    "up",
    "brighter",
    "warmer",
    "louder",
    "start",
    "play",
    "next",
    "unmute",
    "disarm",
    "add",
)
_FALLING = (
    "off",
    "close",
    "lock",
    "down",
    "dimmer",
    "cooler",
    "quieter",
    "stop",
    "pause",
    "previous",
    "mute",
    "dock",
    "arm",
    "remove",
    "complete",
)
DIRECTIONS = dict.fromkeys(_RISING, 1) | dict.fromkeys(_FALLING, -1)
"""Cues of different sign are opposites."""


@dataclass(frozen=True, eq=False)
class Verb:
    """One thing that a kind of device can be told to do."""

    name: str
    service: str = ""
    cues: tuple[str, ...] = ()
    """The cues that ask for it, the most fitting first."""
    goal: tuple[str, ...] | Callable[[State], bool] | None = None
    """The states that show it done. With none, and no value, nothing shows."""
    moving: tuple[str, ...] = ()
    """The states that show it under way."""
    needs: int | Callable[[State], bool] = 0
    """Features, any one of which the entity must have."""
    value: ValueType | None = None
    data: Mapping[str, Any] = field(default_factory=dict)
    steps: Verb | None = None
    """For a relative verb: the verb whose value it moves."""

    @property
    def direction(self) -> int:
        """Return 1 for more, -1 for less and 0 for neither."""
        return DIRECTIONS.get(self.cues[0], 0) if self.cues else 0

    def shows_done(self, state: State) -> bool | None:
        """Tell whether a state is the goal; None if the verb has none."""
        if self.goal is None:
            return None
        return self.goal(state) if callable(self.goal) else state.state in self.goal

    def offered(self, state: State) -> bool:
        """Tell whether this entity can do it."""
        if self.steps:
            return self.steps.offered(state)
        if callable(self.needs):
            return self.needs(state)
        features = state.attributes.get(ATTR_SUPPORTED_FEATURES) or 0
        return not self.needs or bool(features & self.needs)


@dataclass(frozen=True)
class Kind:
    """What the devices of one domain can do."""

    verbs: tuple[Verb, ...]
    implied_by: tuple[str, ...] = ()
    """Cues that name this kind without a noun: "dim the kitchen"."""
    service_domain: str | None = None
