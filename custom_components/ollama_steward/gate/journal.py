"""The record of every plan. This is gate rule 10."""

from collections import deque
from collections.abc import Collection
from datetime import datetime
from typing import Any, NotRequired, TypedDict

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util
from lru import LRU

from ..const import DOMAIN
from ..home.action import Action
from ..home.view import Caller, HomeView
from . import wording
from .plan import Outcome, Report, Verdict
from .stored import Data, Stored, storable

EVENT_PLAN = f"{DOMAIN}_plan"
MOST_ENTRIES = 1000
_UNDOABLE_ENTRIES = 64


class Entry(TypedDict):
    """One decision. A plan that asks has two: the question and its end."""

    time: str
    plan_id: str
    agent_id: str
    conversation_id: str
    user_id: str | None
    device_id: str | None
    satellite_id: str | None
    area_id: str | None
    sentence: str
    source: str
    decision: str
    reasons: list[str]
    actions: list[dict[str, Any]]
    speech: str
    understood: NotRequired[str]
    """The actions in words. Entries of version 0.1 lack it."""
    seconds: NotRequired[float]
    """How long its turn took. It is added once the turn has ended."""


def id_of(entry: Entry) -> str:
    """Return what tells an entry from the others of its plan, too."""
    return f"{entry['plan_id']}@{entry['time']}"


def understood(view: HomeView, verdict: Verdict) -> str:
    """Return all that a plan asked for, in words."""
    actions = (*verdict.permitted, *(each.action for each in verdict.refusals))
    return wording.changes(view.language, actions) if actions else ""


def _timing(action: Action) -> dict[str, Any]:
    """Return those of `at`, `after`, `lasts`, `until` and `rule` that are set."""
    return {
        key: value.isoformat() if isinstance(value, datetime) else value
        for key, value in vars(action.timing).items()
        if value
    } | (
        {"rule": f"{rule.words} {rule.proviso}".strip()}
        if (rule := action.timing.rule)
        else {}
    )


def list_actions(
    verdict: Verdict, report: Report | None = None
) -> list[dict[str, Any]]:
    """Return a plan's actions as plain data, each with its fate."""

    def row(action: Action, **fate: str | None) -> dict[str, Any]:
        value = list(action.value) if isinstance(action.value, tuple) else action.value
        entity = action.entity
        return {
            "entity_id": entity.entity_id,
            "name": entity.name,
            "action": action.verb.name,
            "value": action.label or value,
            **_timing(action),
            **fate,
        }

    seen = (
        {outcome.action.key: outcome.status.value for outcome in report.outcomes}
        if report
        else {}
    )
    return [
        *(
            row(action, outcome=seen.get(action.key), refused=None)
            for action in verdict.permitted
        ),
        *(
            row(refusal.action, outcome=None, refused=refusal.reason)
            for refusal in verdict.refusals
        ),
    ]


def _read(data: Data) -> list[Entry]:
    entries: list[Entry] = data["entries"]
    if not all(Entry.__required_keys__ <= entry.keys() for entry in entries):
        raise ValueError("An entry lacks a field")
    return entries


class Journal:
    """The newest entries of all agents, stored."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._store = Stored(hass, "journal", lambda: {"entries": list(self._entries)})
        self._entries: deque[Entry] = deque(maxlen=MOST_ENTRIES)
        self.sources: LRU[str, str] = LRU(MOST_ENTRIES)
        """The source of each plan since the start, by the id of its context."""
        self.changes: LRU[str, list[Outcome]] = LRU(_UNDOABLE_ENTRIES)
        """What the newest entries since the start changed, by their ids."""

    async def async_load(self) -> None:
        """Read the stored entries."""
        self._entries.extend(await self._store.async_read(_read) or ())

    def newest_first(self, agent_ids: Collection[str] | None = None) -> list[Entry]:
        """Return the entries of some agents, or of all."""
        return [
            entry
            for entry in reversed(self._entries)
            if agent_ids is None or entry["agent_id"] in agent_ids
        ]

    def note_seconds(self, caller: Caller, seconds: float) -> None:
        """Add the length of a speaker's turn to the entry that it has just made."""
        for entry in reversed(self._entries):
            if (entry["conversation_id"], entry["user_id"]) == caller.speaker:
                entry.setdefault("seconds", seconds)
                self._store.write_soon()
                return

    def record(
        self,
        agent_id: str,
        view: HomeView,
        verdict: Verdict,
        decision: str,
        report: Report,
    ) -> None:
        """Store a decision, and fire it as an event."""
        caller, area = view.caller, view.area
        entry = Entry(
            time=dt_util.utcnow().isoformat(),
            plan_id=verdict.plan.id,
            agent_id=agent_id,
            conversation_id=caller.conversation_id,
            user_id=caller.context.user_id,
            device_id=caller.device_id,
            satellite_id=caller.satellite_id,
            area_id=area.id if area else None,
            sentence=verdict.plan.sentence,
            source=verdict.plan.source.value,
            decision=decision,
            reasons=verdict.reasons,
            actions=list_actions(verdict, report),
            speech=report.speech,
            understood=understood(view, verdict),
        )
        self._entries.append(entry := storable(entry))
        self._store.write_soon()
        self.sources[caller.context.id] = entry["source"]
        # An alarm panel's code is not kept.
        if changed := [
            o for o in report.outcomes if o.changed and "code" not in o.action.data
        ]:
            self.changes[id_of(entry)] = changed
        # Only administrators can subscribe to this event.
        self._hass.bus.async_fire(EVENT_PLAN, dict(entry), context=caller.context)
