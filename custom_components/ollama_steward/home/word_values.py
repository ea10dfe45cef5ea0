"""The types of value that are words: an entity's own options, free text, a time."""

from dataclasses import dataclass
import re
from typing import Any, override

from homeassistant.core import State

from ..request.requests import Amount
from ..speech.language import Language
from ..speech.text import one_line
from .problem import ProblemError
from .values import ValueType

_TIME = re.compile(r"([01]?\d|2[0-3]):([0-5]\d)(?::00)?")
_MOST_OPTIONS = 8


@dataclass(frozen=True)
class OneOf(ValueType):
    """One of the options that an entity lists."""

    field: str
    listed_in: str
    attribute: str | None = None
    """The attribute that shows the chosen one; else the state does."""
    named_by: str | None = None
    """The kind whose word must be said: "fan" in "fan to auto"."""

    def options(self, state: State) -> list[str]:
        """Return what the entity offers."""
        return [str(option) for option in state.attributes.get(self.listed_in) or ()]

    @override
    def parse(self, raw: object, state: State, name: str, language: Language) -> str:
        options = self.options(state)
        if isinstance(raw, Amount):
            raw = f"{raw.number:g}"
        if raw in options:
            return str(raw)
        for option in options:
            if language.stems(option) == language.stems(str(raw)) != ():
                return option
        spoken = [self.spoken(option, language) for option in options[:_MOST_OPTIONS]]
        raise ProblemError(
            "bad_option", name=name, value=raw, options=language.join(spoken)
        )

    @override
    def data(self, value: str) -> dict[str, Any]:
        return {self.field: value}

    @override
    def current(self, state: State) -> str | None:
        return state.attributes.get(self.attribute) if self.attribute else state.state

    @override
    def spoken(self, value: str, language: Language) -> str:
        return one_line(str(value).replace("_", " "))


@dataclass(frozen=True)
class Text(ValueType):
    """Free text, such as a list item."""

    field: str | None
    """With none, the text names something that has to be looked up."""
    by_set: bool = False

    @override
    def parse(self, raw: object, state: State, name: str, language: Language) -> str:
        if not (text := one_line(str(raw), 200)):
            raise ProblemError("needs_value", name=name)
        return text

    @override
    def data(self, value: str) -> dict[str, Any]:
        return {self.field: value} if self.field else {}

    @override
    def reached(self, state: State, value: str) -> None:
        return None


class TimeOfDay(ValueType):
    """A time as HH:MM."""

    @override
    def parse(self, raw: object, state: State, name: str, language: Language) -> str:
        if not (match := _TIME.fullmatch(str(raw).strip())):
            raise ProblemError("bad_value", name=name, value=raw)
        return f"{match[1]:0>2}:{match[2]}"

    @override
    def data(self, value: str) -> dict[str, Any]:
        return {"time": value}

    @override
    def current(self, state: State) -> str:
        return state.state[:5]
