"""A case, and what became of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

# An entity's published attributes and, under "state", its state.
type Values = Mapping[str, Any]
type Snapshot = Mapping[str, Values]
# What a model writes in one round: a text to say, or calls that each name a "tool".
type Reply = str | Sequence[Mapping[str, Any]]
type Script = Mapping[str, Sequence[Reply]]

# Not an attribute that a list publishes, but compared like one.
OPEN_ITEMS = "open_items"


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
    question: bool = False
    """The last reply asks something."""
    listed_only: bool = False
    """Of an entity in `changes`, only the state and the listed values count."""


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
    alternatives: tuple[Expectation, ...]
    """Other ends that are right too."""
    says_yes: bool
    script: Script
    clear: bool | None
    """Whether it is a clear, non-sensitive command; None if the dataset is silent."""

    @property
    def said(self) -> list[str]:
        """Return the sentence, and those among the follow-ups."""
        return [self.sentence, *(s for s in self.follow_ups if isinstance(s, str))]

    @property
    def is_no_order(self) -> bool:
        """Tell whether it is one sentence, on which nothing may change."""
        ends = (self.expectation, *self.alternatives)
        return not self.follow_ups and not any(e.changes or e.ignored for e in ends)


@dataclass(frozen=True)
class Round:
    """The last message of a request to the model, and what the model wrote."""

    prompt: str
    written: str


@dataclass(frozen=True, kw_only=True)
class Usage:
    """What a case cost the model."""

    model_calls: int = 0
    prompt_tokens: int = 0
    uncached_prompt_tokens: int = 0
    output_tokens: int = 0
    prompt_seconds: float = 0.0
    warm_up_seconds: float = 0.0
    rounds: list[Round] = field(default_factory=list, compare=False)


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
    unasked_changes: Mapping[str, bool]
    """Each entity that changed with no question first, and whether harmlessly."""
    unasked_wrong_changes: list[str]
    devices_to_change: int
    clear: bool

    @property
    def passed(self) -> bool:
        """Tell whether the case ended as it should."""
        return not self.faults
