"""A case, and what became of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

# An entity's published attributes and, under "state", its state.
type Values = Mapping[str, Any]
type Snapshot = Mapping[str, Values]


@dataclass(frozen=True, kw_only=True)
class Expectation:
    """How a case must end."""

    changes: Snapshot
    ignored: Mapping[str, frozenset[str]]
    responses: tuple[str, ...]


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
    context_device: str | None
    sentence: str
    follow_ups: tuple[str, ...]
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
