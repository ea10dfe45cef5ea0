"""A case, and what became of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, Literal

# An entity's published attributes and, under "state", its state.
type Values = Mapping[str, Any]
type Snapshot = Mapping[str, Values]
# What a model writes in one round: a text to say, or calls that each name a "tool".
type Reply = str | Sequence[Mapping[str, Any]]
type Script = Mapping[str, Sequence[Reply]]

# Not an attribute that a list publishes, but compared like one.
OPEN_ITEMS = "open_items"
NOTIFICATION = "notification"


@dataclass(frozen=True)
class Told:
    """A text that reached someone or a calendar, as it did or as it is wanted."""

    to: str
    """A satellite, a person, a calendar, or NOTIFICATION."""
    texts: tuple[str, ...]
    """The whole text or, if it is wanted, parts of which it holds each."""
    start: date | None = None
    """Of a calendar's entry. If it is a time, it is local and names no zone."""

    def __str__(self) -> str:
        return f"{list(self.texts)} to {self.to}" + f" at {self.start}" * bool(
            self.start
        )

    def is_met_by(self, found: Told) -> bool:
        """Tell whether a text is this one. A wanted day is met by any time on it."""
        day = found.start.date() if isinstance(found.start, datetime) else None
        return (
            self.to == found.to
            and self.start in (None, found.start, day)
            and all(part.casefold() in found.texts[0].casefold() for part in self.texts)
        )


@dataclass(frozen=True)
class Wait:
    """Time passes."""

    seconds: float

    def __str__(self) -> str:
        return f"(wait {self.seconds:g} s)"


@dataclass(frozen=True)
class OutsideChange:
    """The house changes, and not through the agent."""

    changes: Mapping[str, Any]
    by: str | None = None
    """The person whose user Home Assistant takes for the cause."""

    def __str__(self) -> str:
        return f"(set {', '.join(self.changes)})"


@dataclass(frozen=True)
class NewConversation:
    """The next sentence starts a conversation."""

    def __str__(self) -> str:
        return "(new conversation)"


@dataclass(frozen=True)
class Checkpoint:
    """What must have changed and been told so far, and nothing else."""

    changes: Snapshot
    told: tuple[Told, ...] = ()

    def __str__(self) -> str:
        return "(check)"


type Step = str | Wait | OutsideChange | NewConversation | Checkpoint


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
    told: tuple[Told, ...] = ()
    """All that people are told, and all new entries of calendars."""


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
    says_yes: bool | Literal["always"]
    script: Script
    clear: bool | None
    """Whether it is a clear, non-sensitive command; None if the dataset is silent."""
    speaker: str | None = None
    phones: tuple[str, ...] = ()
    """The people who have the companion app."""
    recipients: tuple[str, ...] = ()

    @property
    def said(self) -> list[str]:
        """Return the sentence, and those among the follow-ups."""
        return [self.sentence, *(s for s in self.follow_ups if isinstance(s, str))]

    @property
    def is_no_order(self) -> bool:
        """Tell whether it is one sentence, on which nothing may change."""
        ends = (self.expectation, *self.alternatives)
        return not self.follow_ups and not any(
            e.changes or e.ignored or e.told for e in ends
        )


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
