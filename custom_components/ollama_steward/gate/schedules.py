"""The store of what is to be done later."""

import asyncio
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..home.action import Action, Timing
from ..home.entity import ExposedEntity
from ..home.index import ref_of
from ..home.kinds import KINDS
from ..home.rule import Rule
from ..home.view import HomeView
from ..request.evidence import PLAIN
from . import telling
from .stored import Data, Stored, storable

MOST_JOBS = 1000
NEVER = 1e11
"""When a job is due that only an event or a phrase sets off, and that has no end."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Job:
    """One action that waits for its time. Each field is stored under its own name."""

    agent: str
    """The agent's unique id."""
    plan_id: str
    due: float
    """A Unix time."""
    restores: bool
    """It is the second half of "for five minutes"."""
    lasts: float
    entity: str
    """The registry id, which survives a rename; the entity id if there is none."""
    name: str
    verb: str
    value: Any
    label: str
    data: dict[str, Any]
    responder: str
    members: list[str]
    """What else it moves, referred to in the same way."""
    decision: str
    """What the gate decided, and so what the user has consented to."""
    sentence: str
    conversation_id: str
    language: str
    user_id: str | None
    device_id: str | None
    satellite_id: str | None
    rule: Rule | None = None
    paused: bool = False

    @property
    def key(self) -> tuple[str, Rule]:
        """Return what the jobs of one rule share."""
        return self.plan_id, self.rule or Rule()

    @property
    def is_saying(self) -> bool:
        """Tell whether it only tells someone something."""
        return self.entity.startswith(f"{telling.DOMAIN}.")

    def find(self, view: HomeView) -> Action | None:
        """Return its action for now, unless the caller can no longer see its entity."""
        if self.is_saying:
            return telling.saying(
                self.verb, self.value, self.data["to"], self.name, self.data["kind"]
            )
        entity = view.find(self.entity)
        return self.action(entity) if entity else None

    @property
    def time(self) -> datetime:
        """Return when it is due, in local time."""
        return dt_util.as_local(dt_util.utc_from_timestamp(self.due))

    def action(self, entity: ExposedEntity) -> Action:
        """Return what is to be done, as an action for now."""
        verb = next(
            verb for verb in KINDS[entity.domain].verbs if verb.name == self.verb
        )
        value = tuple(self.value) if isinstance(self.value, list) else self.value
        return Action(
            entity,
            verb,
            value,
            Timing(lasts=self.lasts),
            self.label,
            self.data,
            self.responder,
            evidence=PLAIN,
        )


class Schedules:
    """The jobs of all agents. Each change is on disk before anything acts on it."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._store = Stored(hass, "schedules", self._snapshot, self._from_version_1)
        self._writing = asyncio.Lock()
        self.loaded_at = dt_util.utcnow().timestamp()
        self.jobs: list[Job] = []
        self.under_way: set[Job] = set()
        """Jobs that are being stored or run. Restoring halves stay stored meanwhile."""

    async def async_load(self) -> None:
        """Read the stored jobs."""
        self.jobs = await self._store.async_read(_read) or []

    def has_room_for(self, count: int) -> bool:
        """Tell whether more jobs can be kept across a restart."""
        return not self._store.damaged and len(self.jobs) + count <= MOST_JOBS

    async def async_add(self, jobs: list[Job], replacing: Iterable[Job]) -> bool:
        """Add jobs, and tell whether they are stored. If not, nothing has changed."""
        async with self._writing:
            before = self.jobs
            jobs = _read(storable({"jobs": list(map(_row, jobs))}))
            self.jobs = sorted([*self._without(replacing), *jobs], key=lambda j: j.due)
            self.under_way.update(jobs)
            if not (stored := await self._store.async_write()):
                self.jobs = before
            self.under_way.difference_update(jobs)
            return stored

    async def async_remove(
        self, jobs: Collection[Job], adding: Iterable[Job] = ()
    ) -> bool:
        """Drop or replace jobs, and tell whether a restart would find that done too."""
        # Claimed at once, so that none falls due while another write goes on.
        self.under_way.update(jobs)
        async with self._writing:
            # A rule that was deleted meanwhile is not brought back.
            plans = {job.plan_id for job in self.jobs}
            kept = [job for job in adding if job.plan_id in plans]
            self.jobs = sorted([*self._without(jobs), *kept], key=lambda job: job.due)
            self.under_way.difference_update(jobs)
            return await self._store.async_write()

    def _without(self, jobs: Iterable[Job]) -> list[Job]:
        gone = set(jobs)
        return [job for job in self.jobs if job not in gone]

    def _snapshot(self) -> Data:
        return {"jobs": list(map(_row, self.jobs))}

    def _from_version_1(self, data: Data) -> Data:
        """Version 1 went by entity ids."""
        for job in data["jobs"]:
            job["entity"] = ref_of(self._hass, job.pop("entity_id"))
            job["members"] = [ref_of(self._hass, each) for each in job["members"]]
        return data


def _row(job: Job) -> Data:
    return vars(job) | {"rule": job.rule and vars(job.rule)}


def _read(data: Data) -> list[Job]:
    return [
        Job(
            **job
            | {
                "due": float(job["due"]),
                "rule": job.get("rule") and Rule(**job["rule"]),
            }
        )
        for job in data["jobs"]
    ]
