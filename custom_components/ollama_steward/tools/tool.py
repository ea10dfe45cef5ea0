"""What every tool has."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..gate.outside import OutsideTool
from ..home.request import Request
from ..home.shortlist import Shortlist
from ..home.view import HomeView

_BLANKS = frozenset({"", "none", "null", "n/a", "..."})


@dataclass(frozen=True)
class Situation:
    """What the tools know of the turn that calls them."""

    view: HomeView
    request: Request
    shortlist: Shortlist
    outside: Mapping[str, OutsideTool] = field(default_factory=dict)
    """The shortlisted tools of other integrations, by the name that the model sees."""


@dataclass(frozen=True)
class Tool:
    """A tool's name and flat arguments."""

    name: str
    description: str
    parameters: Mapping[str, dict[str, Any]]
    required: tuple[str, ...]


@dataclass(frozen=True)
class Reader(Tool):
    """A tool that changes nothing. It returns text, or raises ProblemError."""

    run: Callable[[Situation, Mapping[str, Any]], Awaitable[str]]


def argument(arguments: Mapping[str, Any], *keys: str) -> Any:
    """Return the first of some arguments that is given, in the singular or plural."""
    for key in (*keys, *(f"{key}s" for key in keys)):
        value = arguments.get(key)
        if (
            value is not None
            and value != []
            and str(value).strip().lower() not in _BLANKS
        ):
            return value
    return None
