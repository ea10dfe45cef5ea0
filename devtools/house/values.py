"""Convert an entity's fixture values to the types Home Assistant wants."""

from collections.abc import Callable, Mapping, Sequence
from enum import IntFlag, StrEnum
from typing import Any

from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import config_validation as cv
import probatio

from .spec import EntitySpec, FixtureError


class Values:
    """Hands out each of an entity's values once; what is left is extra."""

    def __init__(self, spec: EntitySpec) -> None:
        self._entity_id = spec.id
        self.remaining = without_nulls(spec.values)

    def __contains__(self, key: str) -> bool:
        return key in self.remaining

    def optional[T](self, key: str, convert: Callable[[Any], T]) -> T | None:
        """Return the converted value, or None if the fixture has none."""
        if key not in self.remaining:
            return None
        try:
            return convert(self.remaining.pop(key))
        except (HomeAssistantError, TypeError, ValueError, probatio.Invalid) as err:
            raise FixtureError(f"{self._entity_id}: {key}: {err}") from err

    def take[T](self, key: str, convert: Callable[[Any], T], default: T) -> T:
        """Return the converted value, or the default if the fixture has none."""
        value = self.optional(key, convert)
        return default if value is None else value


def without_nulls(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Drop the fields that a fixture names but leaves empty."""
    return {key: value for key, value in fields.items() if value is not None}


def word(value: Any) -> str:
    """Convert to text, undoing YAML's reading of `on` and `off` as booleans."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return cv.string(value)


def either(true_word: str, false_word: str) -> Callable[[Any], bool]:
    """Convert one of two words, or a boolean, to a boolean."""

    def convert(value: Any) -> bool:
        if value in (True, true_word):
            return True
        if value in (False, false_word):
            return False
        raise ValueError(f"{value!r} is neither {true_word!r} nor {false_word!r}")

    return convert


on_or_off = either("on", "off")


def between(lowest: int, highest: int) -> Callable[[Any], int]:
    """Convert to a whole number within limits."""

    def convert(value: Any) -> int:
        if not lowest <= (number := int(value)) <= highest:
            raise ValueError(f"{value!r} is not between {lowest} and {highest}")
        return number

    return convert


percent = between(0, 100)


def member[E: StrEnum](enum: type[E]) -> Callable[[Any], E]:
    """Convert `garage` or `cover.CoverDeviceClass.GARAGE` to the enum's member."""

    def convert(value: Any) -> E:
        text = word(value)
        return enum.__members__.get(text.rpartition(".")[2]) or enum(text)

    return convert


def one_of(options: Sequence[str]) -> Callable[[Any], str]:
    """Convert to one of these words."""

    def convert(value: Any) -> str:
        if (text := word(value)) not in options:
            raise ValueError(f"{text!r} is not one of {', '.join(options)}")
        return text

    return convert


def flags[F: IntFlag](enum: type[F]) -> Callable[[Any], F]:
    """Convert a bit mask, or a list of features' names, to flags."""

    def convert(value: Any) -> F:
        if isinstance(value, int):
            return enum(value)
        result = enum(0)
        for name in list_of(word)(value):
            if (flag := enum.__members__.get(name.rpartition(".")[2].upper())) is None:
                raise ValueError(f"{name!r} is not a valid {enum.__name__}")
            result |= flag
        return result

    return convert


def list_of[T](convert: Callable[[Any], T]) -> Callable[[Any], list[T]]:
    """Convert a list, or a lone value, item by item."""
    return lambda value: [
        convert(item) for item in (value if isinstance(value, list) else [value])
    ]
