"""The requests. Only a match of the whole sentence, or the model, makes one."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal

from .when import NOW, When


@dataclass(frozen=True)
class Target:
    """The entities that some words name."""

    entity_ids: tuple[str, ...]
    one_of: bool = False
    """Only one of them is meant, or those of one area if `by_area`."""
    by_area: bool = False


@dataclass(frozen=True)
class Amount:
    """A number, with "%", "°", "°C", "°F", "K", "x" for a factor, or no unit."""

    number: float
    unit: str = ""
    rough: bool = False
    """It stands for a word such as "max", so the nearest possible value will do."""


@dataclass(frozen=True)
class SameAs:
    """The value that another entity has."""

    entity_id: str


type Setting = Amount | SameAs | tuple[float, float] | str | Mapping[str, Any]


@dataclass(frozen=True)
class Test:
    """What may be true of an entity."""

    kind: Literal["is", "called", "above", "below", "at_least", "at_most"]
    value: str | float
    """A state such as "open", an entity's own word for one, or a number."""
    negated: bool = False


@dataclass(frozen=True)
class Check:
    """A test of any of some entities, or of all. With no test, it cannot be judged."""

    entity_ids: tuple[str, ...]
    test: Test | None
    of_all: bool = False
    words: str = ""
    """How it was said, to be quoted if it cannot be judged."""


@dataclass(frozen=True)
class Condition:
    """Checks that must all hold, or `either` of which must."""

    checks: tuple[Check, ...]
    either: bool = False
    negated: bool = False


@dataclass(frozen=True)
class Control:
    """A change."""

    target: Target
    verb: str
    value: Setting | None = None
    when: When = NOW
    until: When = NOW
    """Its length or its end."""
    condition: Condition | None = None


class Ask(StrEnum):
    """What a query wants to know."""

    STATE = "state"
    WHETHER = "whether"
    ALL = "all"
    WHICH = "which"
    COUNT = "count"
    HIGHEST = "highest"
    LOWEST = "lowest"
    MEAN = "mean"
    DIFFERENCE = "difference"
    WHEN = "when"
    DURATION = "duration"
    NEXT = "next"


@dataclass(frozen=True)
class Query:
    """A question about the home."""

    entity_ids: tuple[str, ...]
    ask: Ask = Ask.STATE
    test: Test | None = None
    sought: str = ""
    """An item or an event to look for."""
    when: When = NOW
    past: bool = False
    unit: str | None = None


@dataclass(frozen=True)
class Note:
    """Keeping, finding or dropping a note."""

    verb: Literal["remember", "recall", "forget", "forget_all", "unlearn"]
    text: str = ""


@dataclass(frozen=True)
class Review:
    """A request about what the agent did, or is going to do."""

    verb: Literal[
        "undo",
        "report",
        "cause",
        "list",
        "cancel",
        "cancel_all",
        "pause",
        "resume",
        "routine",
    ]
    entity_ids: tuple[str, ...] | None = None
    when: When = NOW
    words: str = ""
    """Words of a reminder's text or a routine's phrase."""


@dataclass(frozen=True)
class Say:
    """Something to tell the speaker, a room or the house, or a person."""

    verb: Literal["remind", "wake", "timer", "announce", "message"]
    text: str = ""
    to: str = ""
    """An area's id or a person's entity id."""
    when: When = NOW


@dataclass(frozen=True)
class External:
    """A call of another integration's tool."""

    key: str
    arguments: Mapping[str, Any]


type Request = Control | Query | Say | Note | Review | External
