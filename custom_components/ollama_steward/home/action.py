"""An action: one device, one verb and maybe a value. It maps to one service call."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.core import State

from ..language.language import Language
from .device import Device
from .kinds import KINDS, verbs_of
from .problem import ProblemError
from .values import Number, Value
from .verb import Verb


@dataclass(frozen=True)
class Timing:
    """When an action runs, and for how long. Lengths are in seconds."""

    at: datetime | None = None
    after: float = 0
    lasts: float = 0
    until: datetime | None = None

    @property
    def waits(self) -> bool:
        """Tell whether it starts later."""
        return bool(self.at or self.after)

    @property
    def ends(self) -> bool:
        """Tell whether it is taken back."""
        return bool(self.lasts or self.until)


NOW = Timing()


@dataclass(frozen=True)
class Action:
    """A validated change to one device."""

    device: Device
    verb: Verb
    value: Value | None = None
    timing: Timing = NOW
    label: str = ""
    """What the value was found to be, such as a song's full title."""
    data: Mapping[str, Any] = field(default_factory=dict, repr=False, compare=False)
    """Service fields that were looked up. A panel's code is here, and nowhere else."""
    responder: str = ""
    """The script to call by name, so that its response comes back."""

    @property
    def key(self) -> tuple[str, str, Value | None, Timing]:
        """Return what makes two actions the same."""
        return self.device.entity_id, self.verb.name, self.value, self.timing

    def direction(self, state: State) -> int:
        """Return 1 if it makes more of what the entity does, -1 if less, else 0."""
        if not isinstance(self.verb.value, Number):
            return self.verb.direction
        current = self.verb.value.current(state)
        if current is None or not isinstance(self.value, int | float):
            return 0
        return (self.value > current) - (self.value < current)

    def service_call(self) -> tuple[str, str, dict[str, Any]]:
        """Return the domain, service and data that carry it out."""
        if self.responder:
            return self.device.domain, self.responder, dict(self.data)
        data = {ATTR_ENTITY_ID: self.device.entity_id, **self.verb.data}
        if self.verb.value and self.value is not None:
            data |= self.verb.value.data(self.value)
        domain = KINDS[self.device.domain].service_domain or self.device.domain
        return domain, self.verb.service, {**data, **self.data}

    def reached(self, state: State) -> bool | None:
        """Tell whether a state shows it done; None if no state could."""
        if self.verb.value:
            return self.verb.value.reached(state, self.value)
        return self.verb.shows_done(state)


def build_action(
    device: Device, state: State, verb_name: str, raw: object, language: Language
) -> Action:
    """Check a verb and a value against the entity itself, or raise ProblemError."""
    verbs = verbs_of(state)
    if not verbs:
        raise ProblemError("read_only_device", name=device.name)
    if (verb := verbs.get(verb_name)) is None:
        raise ProblemError("unsupported", name=device.name)
    if verb.steps and isinstance(number := verb.steps.value, Number):
        amount = None if raw is None else abs(number.read(raw, device.name, language))
        value = _stepped(
            number, state, verb.direction * (amount or number.step_of(state))
        )
        value = number.parse(value, state, device.name, language)
        return Action(device, verb.steps, value)
    if verb.value is None:
        return Action(device, verb)
    if raw is None:
        raise ProblemError("needs_value", name=device.name)
    return Action(device, verb, verb.value.parse(raw, state, device.name, language))


def _stepped(number: Number, state: State, step: float) -> float | None:
    if (current := number.current(state)) is None:
        return None
    low, high = number.bounds(state)
    # "Dimmer" should not end in the dark.
    floor = max(low, min(current, 1)) if number.unit == "percent" else low
    return min(max(current + step, floor), high)
