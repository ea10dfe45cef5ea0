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

    @property
    def subject(self) -> str:
        """Return the name of the argument that a call is mostly about."""
        return next(key for key in self.parameters if key != "action")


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
    images: tuple[bytes, ...] = ()
    """Each a JPEG."""


@dataclass(frozen=True)
class Shape:
    """One form that a call may take: a tool, and a schema for each argument."""

    tool: str
    arguments: Mapping[str, Schema]


@dataclass(frozen=True)
class Offer:
    """What the next reply may be. Only the constrained dialect can enforce it."""

    wants_text: bool = True
    """The model may always speak. If not this, it is stopped as soon as it begins."""
    must_call: bool = False
    shapes: Sequence[Shape] = ()
    """Up to `most_calls` calls, of any of these shapes."""
    most_calls: int = 1
    slots: Sequence[Sequence[Shape]] = ()
    """Or exactly one call for each slot."""
    last: bool = False
    """The model is to answer now. It keeps its tools, which are in the cache."""

    @property
    def only_calls(self) -> list[Call]:
        """Return the calls, if they leave nothing to choose or to write."""
        slots = [*self.slots, *([self.shapes] if self.shapes else [])]
        shapes = [each for slot in slots for each in slot]
        fixed = all("const" in s for each in shapes for s in each.arguments.values())
        if not fixed or len(shapes) != len(slots) or (self.slots and self.shapes):
            return []
        return [
            Call(each.tool, {key: s["const"] for key, s in each.arguments.items()})
            for each in shapes
        ]


@dataclass
class Reply:
    """A model's reply, filled in as it arrives."""

    text: str = ""
    calls: list[Call] = field(default_factory=list)
    prompt_tokens: int = 0
    output_tokens: int = 0
    complete: bool = False
    """False if the model ran into the output limit."""
    swallowed: bool = False
    """Tokens were written but none arrived, as when a call names no offered tool."""
    odds: dict[str, float] = field(default_factory=dict)
    """The model's own choices for the latest token, from before any grammar."""
    first_words: dict[str, float] = field(default_factory=dict)
    """Those odds at the word that tells what kind of reply it is."""
