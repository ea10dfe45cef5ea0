"""What goes into the gate, and what comes out."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Protocol

from homeassistant.core import State
from homeassistant.util.ulid import ulid_now

from ..home.action import Action
from ..home.entity import ExposedEntity


class Agent(Protocol):
    """Whose gate it is."""

    @property
    def entity_id(self) -> str:
        """Return what the journal calls it."""

    @property
    def unique_id(self) -> str | None:
        """Return what its jobs are stored under."""


class Source(StrEnum):
    """Who chose the actions."""

    MODEL = "model"
    SENTENCE = "sentence"
    OWNER_SENTENCE = "owner_sentence"
    WORDS = "words"
    LEARNED = "learned"
    AGENT = "agent"
    UNDO = "undo"
    SCHEDULE = "schedule"
    ROUTINE = "routine"


@dataclass(frozen=True)
class Plan:
    """The actions of one request."""

    actions: tuple[Action, ...]
    source: Source
    sentence: str
    id: str = field(default_factory=ulid_now)


@dataclass(frozen=True)
class Refusal:
    """An action that will not run, and the key of the phrase that says why."""

    action: Action
    reason: str


class Decision(StrEnum):
    """What has to happen before the permitted actions run."""

    RUN = "run"
    ASK = "ask"
    ASK_PIN = "ask_pin"
    ASK_PHONE = "ask_phone"
    REFUSE = "refuse"


@dataclass(frozen=True)
class Verdict:
    """The gate's judgement of a plan."""

    plan: Plan
    decision: Decision
    permitted: tuple[Action, ...]
    refusals: tuple[Refusal, ...]
    grounds: tuple[str, ...]
    """Why it asks."""
    members: dict[str, frozenset[str]]
    """What else each named entity moves, by references that survive a rename."""
    singled_out: tuple[ExposedEntity, ...]
    """Sensitive or doubtful devices, which a question must name and not just count."""

    @property
    def reasons(self) -> list[str]:
        """Return every ground for asking or refusing."""
        return list(dict.fromkeys([*self.grounds, *(r.reason for r in self.refusals)]))


def refused(verdict: Verdict, reason: str) -> Verdict:
    """Return a verdict that permits nothing."""
    refusals = (
        *verdict.refusals,
        *(Refusal(action, reason) for action in verdict.permitted),
    )
    return replace(verdict, decision=Decision.REFUSE, permitted=(), refusals=refusals)


def still_covered(
    now: Verdict,
    then: Decision,
    members: dict[str, frozenset[str]],
    *,
    asked: bool = True,
) -> Verdict:
    """Refuse a plan that would now move more, or need more consent, than it did."""
    covered = {Decision.RUN, Decision.REFUSE, then, *([Decision.ASK] if asked else [])}
    same = all(members[key] == moved for key, moved in now.members.items())
    return now if now.decision in covered and same else refused(now, "changed")


class Status(StrEnum):
    """What was seen after a call."""

    DONE = "done"
    UNDER_WAY = "under_way"
    ALREADY = "already"
    NOT_RESPONDING = "not_responding"
    FAILED = "failed"


WORKED = frozenset({Status.DONE, Status.UNDER_WAY, Status.ALREADY})


@dataclass(frozen=True)
class Outcome:
    """One action, and the entity before and after it."""

    action: Action
    status: Status
    before: State
    after: State
    members_differed: bool = False
    """The entity is a group whose members were not all in one state before."""
    response: dict[str, Any] | None = None
    """What a script gave back."""

    @property
    def changed(self) -> bool:
        """Tell whether the action had an effect."""
        return self.status in {Status.DONE, Status.UNDER_WAY}


@dataclass(frozen=True)
class Report:
    """What code tells the user."""

    speech: str
    asks: bool = False
    """The speaker is to answer."""
    waits: bool = False
    """The plan waits for consent, from the speaker or from a phone."""
    outcomes: tuple[Outcome, ...] = ()
    refusals: tuple[Refusal, ...] = ()
    plan: Plan | None = None
    """The plan, once it has run or been scheduled."""
