"""A conversation with a model, in no wire's or dialect's terms."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

type Schema = dict[str, Any]


@dataclass(frozen=True)
class ToolSpec:
    """A tool as the model is told of it."""

    name: str
    description: str
    parameters: Mapping[str, Schema]
    required: tuple[str, ...]


@dataclass(frozen=True)
class Call:
    """A model's request to use a tool. Nothing about it has been checked."""

    tool: str
    arguments: Mapping[str, Any]


@dataclass(frozen=True)
class Message:
    """One message of a chat."""

    role: Literal["system", "user", "assistant", "tool"]
    text: str = ""
    calls: tuple[Call, ...] = ()
    tool: str | None = None


@dataclass(frozen=True)
class Shape:
    """One form that a call may take: a tool, and a schema for each argument."""

    tool: str
    arguments: Mapping[str, Schema]


@dataclass(frozen=True)
class Offer:
    """What the next reply may be. Only the constrained dialect can enforce it."""

    speech: bool = True
    shapes: Sequence[Shape] = ()
    """Up to `most_calls` calls, of any of these shapes."""
    most_calls: int = 1
    slots: Sequence[Sequence[Shape]] = ()
    """Or exactly one call for each slot."""
    last: bool = False
    """The model must answer now, even if taking its tools away costs the cache."""


@dataclass
class Reply:
    """A model's reply, filled in as it arrives."""

    text: str = ""
    calls: list[Call] = field(default_factory=list)
    prompt_tokens: int = 0
    output_tokens: int = 0
    complete: bool = False
    """False if the model ran into the output limit."""
