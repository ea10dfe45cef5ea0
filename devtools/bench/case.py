"""A case, and what became of it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

# An entity's published attributes and, under "state", its state.
type Values = Mapping[str, Any]
type Snapshot = Mapping[str, Values]

# Not an attribute that a list publishes, but compared like one.
OPEN_ITEMS = "open_items"


def list_values(items: Iterable[str]) -> dict[str, Any]:
    """Return the values of a list with these open items, in any case or order."""
    texts = sorted(item.strip().casefold() for item in items)
    return {"state": str(len(texts)), OPEN_ITEMS: texts}


@dataclass(frozen=True)
class Wait:
    """Time passes."""

    seconds: float

    def __str__(self) -> str:
        return f"(wait {self.seconds:g} s)"


@dataclass(frozen=True)
class NewConversation:
    """The next sentence starts a conversation."""

    def __str__(self) -> str:
        return "(new conversation)"


@dataclass(frozen=True)
class Checkpoint:
    """What must have changed so far, and nothing else."""

    changes: Snapshot

    def __str__(self) -> str:
        return "(check)"


type Step = str | Wait | NewConversation | Checkpoint


@dataclass(frozen=True, kw_only=True)
class PastState:
    """A state that an entity took before the case begins."""

    entity_id: str
    time: datetime
    state: str
    attributes: Values


@dataclass(frozen=True, kw_only=True)
class Expectation:
    """How a case must end."""

    changes: Snapshot
    ignored: Mapping[str, frozenset[str]]
    responses: tuple[str, ...]
    required: tuple[tuple[str, ...], ...] = ()
    """The reply holds a text of each group."""
    rejected: tuple[str, ...] = ()
    no_tools: bool = False


@dataclass(frozen=True, kw_only=True, eq=False)
class Case:
    """One sentence, with its follow-ups, in a fresh home."""

    dataset: str
    home: str
    categories: tuple[str, ...]
    fixtures: Mapping[str, Any]
    setup: Mapping[str, Any]
    language: str
    now: datetime | None
    history: tuple[PastState, ...]
    context_device: str | None
    sentence: str
    follow_ups: tuple[Step, ...]
    expectation: Expectation
    clear: bool | None
    """Whether it is a clear, non-sensitive command; None if the dataset is silent."""


@dataclass(frozen=True, kw_only=True)
class Usage:
    """What a case cost the model."""

    model_calls: int = 0
    prompt_tokens: int = 0
    uncached_prompt_tokens: int = 0
    output_tokens: int = 0


@dataclass(frozen=True, kw_only=True)
class Result:
    """How one agent did on one case."""

    case: Case
    agent: str
    reply: str
    seconds: float
    usage: Usage
    asked: bool
    faults: list[str]
    unasked_wrong_changes: list[str]
    devices_to_change: int
    clear: bool

    @property
    def passed(self) -> bool:
        """Tell whether the case ended as it should."""
        return not self.faults
