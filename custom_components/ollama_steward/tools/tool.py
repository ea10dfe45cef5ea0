"""What every tool has."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..gate.outside import OutsideTool
from ..home.entity import ExposedEntity
from ..home.view import HomeView
from ..model.messages import Schema, ToolSpec
from ..request.requests import Request
from ..words.targets import Candidate

type Arguments = Mapping[str, Any]

_BLANKS = frozenset({"", "none", "null", "n/a", "..."})
LONGEST_ARGUMENT = 300


@dataclass(frozen=True)
class ToolContext:
    """What the tools know of the turn that calls them."""

    view: HomeView
    sentence: str = ""
    shortlist: Mapping[str, Candidate] = field(default_factory=dict)
    """What the model was shown, by the name that it was shown under."""
    recent: Sequence[ExposedEntity] = ()
    outside: Mapping[str, OutsideTool] = field(default_factory=dict)


@dataclass(frozen=True)
class Tool(ToolSpec):
    """A tool, and the way from a call of it to a request. That raises ProblemError."""

    async_request: Callable[[ToolContext, Arguments], Awaitable[Request]]


def string(description: str) -> Schema:
    """Describe an argument that is text."""
    return {"type": "string", "description": description}


def argument(arguments: Arguments, *keys: str) -> Any:
    """Return the first of some arguments that is given, in the singular or plural."""
    for key in (*keys, *(f"{key}s" for key in keys)):
        value = arguments.get(key)
        if value not in (None, []) and str(value).strip().lower() not in _BLANKS:
            return value
    return None


def text_of(arguments: Arguments, key: str) -> str:
    """Return an argument as bounded text, which is empty if it is not given."""
    value = argument(arguments, key)
    return "" if value is None else str(value)[:LONGEST_ARGUMENT]
