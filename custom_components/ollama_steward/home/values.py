"""The types of value that a verb takes: their limits, units and service fields."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
import math
import re
from typing import Any, override

from homeassistant.core import State
from homeassistant.util.color import (
    color_name_to_rgb,
    color_rgb_to_hex,
    color_RGB_to_hs,
    rgb_hex_to_rgb_list,
)

from ..request.requests import Amount
from ..speech.language import ENGLISH, Language
from ..speech.text import as_number
from .problem import ProblemError

type Value = float | str | tuple[float, float]

_HEX = re.compile(r"#[0-9a-fA-F]{6}")
_BASIC = (
    "white",
    "red",
    "orange",
    "yellow",
    "green",
    "turquoise",
    "blue",
    "purple",
    "pink",
)
_LARGEST = 1e9
_UNITS = {"%": "percent", "°": "degrees", "K": "kelvin"}
_HUE_TOLERANCE = 15
_SATURATION_TOLERANCE = 25


class ValueType(ABC):
    """How one type of value is read, sent, observed and spoken."""

    by_set = True
    """Whether the bare verb "set" can mean it."""

    @abstractmethod
    def parse(self, raw: object, state: State, name: str, language: Language) -> Value:
        """Return a value within the entity's own limits, or raise ProblemError."""

    @abstractmethod
    def data(self, value: Any) -> dict[str, Any]:
        """Return the service's fields."""

    def current(self, state: State) -> Value | None:  # noqa: ARG002
        """Return the value that the entity has now, if it shows one."""
        return None

    def reached(self, state: State, value: Any) -> bool | None:
        """Tell whether the entity has the value; None if that cannot be seen."""
        return bool(self.current(state) == value)

    def spoken(self, value: Any, language: Language) -> str:  # noqa: ARG002
        """Return the value in words."""
        return str(value)


@dataclass(frozen=True)
class Number(ValueType):
    """A number between two limits."""

    field: str
    attribute: str
    unit: str = "percent"
    limits: tuple[str, str] | None = None
    """The attributes that hold the entity's limits; else 0 to 100."""
    field_scale: float = 1
    attribute_scale: float = 1
    tolerance: float = 1.5
    step: float = 10
    """How far "a bit more" goes."""
    sense: int = 1
    """-1 if "more" lowers the number, as with a warmer white."""

    def step_of(self, state: State) -> float:  # noqa: ARG002
        """Return how far "a bit more" moves this entity."""
        return self.step

    def bounds(self, state: State) -> tuple[float, float]:
        """Return the lowest and highest value that the entity takes."""
        low, high = (state.attributes.get(key) for key in self.limits or ("", ""))
        return (0 if low is None else low, 100 if high is None else high)

    def read(self, raw: object, name: str) -> float:
        """Return a number that is in this value's unit, or in none."""
        if isinstance(raw, Amount) and _UNITS.get(raw.unit, self.unit) == self.unit:
            raw = raw.number
        if not isinstance(raw, int | float) or not abs(raw) < _LARGEST:
            shown = f"{raw.number:g}{raw.unit}" if isinstance(raw, Amount) else raw
            raise ProblemError("bad_value", name=name, value=shown)
        return raw

    @override
    def parse(self, raw: object, state: State, name: str, language: Language) -> float:
        number = self.read(raw, name)
        low, high = self.bounds(state)
        if isinstance(raw, Amount) and raw.unit == "x":
            number *= self.current(state) or 0
        if isinstance(raw, Amount) and raw.rough:
            # "Daylight" means as near to it as this light can go.
            number = min(max(number, low), high)
        if not low <= number <= high:
            span = language.say(
                "between", low=f"{low:g}", high=self.spoken(high, language)
            )
            raise ProblemError(
                "out_of_range", name=name, range=span, value=f"{number:g}"
            )
        digits = {"degrees": 1, "plain": 4}.get(self.unit)
        return round(number, digits) if digits else round(number)

    @override
    def data(self, value: float) -> dict[str, Any]:
        return {self.field: value * self.field_scale}

    @override
    def current(self, state: State) -> float | None:
        raw = state.attributes.get(self.attribute)
        if not isinstance(raw, int | float):
            return 0 if state.state == "off" and self.unit == "percent" else None
        return raw if self.unit == "degrees" else round(raw / self.attribute_scale)

    @override
    def reached(self, state: State, value: float) -> bool:
        # A fan with three speeds lands on the step above the one asked for.
        tolerance = max(self.tolerance, state.attributes.get("percentage_step") or 0)
        current = self.current(state)
        return current is not None and abs(current - value) < tolerance

    @override
    def spoken(self, value: float, language: Language) -> str:
        return language.say(self.unit, number=f"{value:g}")


@dataclass(frozen=True)
class Quantity(Number):
    """The state of a number entity, in whatever unit it has."""

    @override
    def read(self, raw: object, name: str) -> float:
        return super().read(raw.number if isinstance(raw, Amount) else raw, name)

    @override
    def step_of(self, state: State) -> float:
        low, high = self.bounds(state)
        step: float = state.attributes.get("step") or 1
        return max(round((high - low) / 10 / step), 1) * step

    @override
    def current(self, state: State) -> float | None:
        return as_number(state.state)


@dataclass(frozen=True)
class Setpoint(Number):
    """A thermostat's single target."""

    @override
    def parse(self, raw: object, state: State, name: str, language: Language) -> float:
        if self.current(state) is None and RANGE.current(state) is not None:
            raise ProblemError("needs_range", name=name)
        return super().parse(raw, state, name, language)


TEMPERATURE = Setpoint(
    "temperature",
    "temperature",
    "degrees",
    ("min_temp", "max_temp"),
    tolerance=0.51,
    step=1,
)


class Range(ValueType):
    """A thermostat's low and high targets."""

    @override
    def parse(
        self, raw: object, state: State, name: str, language: Language
    ) -> tuple[float, float]:
        if not isinstance(raw, tuple):
            raise ProblemError("bad_value", name=name, value=raw)
        low, high = (
            Number.parse(TEMPERATURE, end, state, name, language) for end in sorted(raw)
        )
        return low, high

    @override
    def data(self, value: tuple[float, float]) -> dict[str, Any]:
        return {"target_temp_low": value[0], "target_temp_high": value[1]}

    @override
    def current(self, state: State) -> tuple[float, float] | None:
        low, high = (
            state.attributes.get(f"target_temp_{end}") for end in ("low", "high")
        )
        return None if low is None or high is None else (low, high)

    @override
    def reached(self, state: State, value: tuple[float, float]) -> bool:
        current = self.current(state)
        return current is not None and all(
            abs(have - want) < TEMPERATURE.tolerance
            for have, want in zip(current, value, strict=True)
        )

    @override
    def spoken(self, value: tuple[float, float], language: Language) -> str:
        high = TEMPERATURE.spoken(value[1], language)
        return language.say("between", low=f"{value[0]:g}", high=high)


RANGE = Range()


class Mode(ValueType):
    """One of a thermostat's own modes."""

    @override
    def parse(self, raw: object, state: State, name: str, language: Language) -> str:
        if not isinstance(raw, str):
            raise ProblemError("bad_value", name=name, value=raw)
        text = raw.casefold().replace("_", " ")
        modes = [str(mode) for mode in state.attributes.get("hvac_modes", ())]
        exact = [mode for mode in modes if mode.replace("_", " ") == text]
        called = [mode for mode in modes if (text, mode) == ("auto", "heat_cool")]
        if not (exact or called):
            options = language.join([self.spoken(mode, language) for mode in modes])
            raise ProblemError("bad_option", name=name, value=raw, options=options)
        return (exact or called)[0]

    @override
    def data(self, value: str) -> dict[str, Any]:
        return {"hvac_mode": value}

    @override
    def current(self, state: State) -> str:
        return state.state

    @override
    def spoken(self, value: str, language: Language) -> str:
        return language.phrase(f"modes.{value}") or value.replace("_", " ")


class Colour(ValueType):
    """A CSS colour name, or #rrggbb."""

    @override
    def parse(self, raw: object, state: State, name: str, language: Language) -> str:
        if _HEX.fullmatch(str(raw)):
            return str(raw).lower()
        text = str(raw).casefold()
        if not is_colour(text):
            raise ProblemError("bad_value", name=name, value=raw)
        return text

    @override
    def data(self, value: str) -> dict[str, Any]:
        return {"rgb_color": _rgb(value)}

    @override
    def current(self, state: State) -> str | None:
        rgb = state.attributes.get("rgb_color")
        return f"#{color_rgb_to_hex(*rgb)}" if rgb else None

    @override
    def spoken(self, value: str, language: Language) -> str:
        def distance(name: str) -> float:
            return math.dist(_rgb(name), _rgb(value))

        if language.code == ENGLISH and not _HEX.fullmatch(value):
            return language.word_for(f"value:{value}") or value
        known = [name for name in _BASIC if language.word_for(f"value:{name}")]
        nearest = min(known or _BASIC, key=distance)
        return language.word_for(f"value:{nearest}") or nearest

    @override
    def reached(self, state: State, value: str) -> bool:
        if not (current := state.attributes.get("hs_color")):
            return False
        # Bulbs report the nearest colour that they can make.
        hue, saturation = color_RGB_to_hs(*_rgb(value))
        hue_gap = abs((current[0] - hue + 180) % 360 - 180)
        return bool(
            abs(current[1] - saturation) < _SATURATION_TOLERANCE
            and (hue_gap < _HUE_TOLERANCE or saturation < _SATURATION_TOLERANCE)
        )


def _rgb(colour: str) -> list[int]:
    if _HEX.fullmatch(colour):
        return rgb_hex_to_rgb_list(colour[1:])
    # CSS's green is a dark one, and a light has its own brightness.
    return [0, 255, 0] if colour == "green" else list(color_name_to_rgb(colour))


def is_colour(text: str) -> bool:
    """Tell whether Home Assistant knows a colour by this name."""
    try:
        color_name_to_rgb(text)
    except ValueError:
        return False
    return True
