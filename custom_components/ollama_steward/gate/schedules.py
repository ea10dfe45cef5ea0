"""The store of what is to be done later."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from ..home.action import Action, Timing
from ..home.device import Device
from ..home.kinds import KINDS
from .stored import Data, Stored

MOST_JOBS = 200


@dataclass(frozen=True, kw_only=True)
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
    entity_id: str
    name: str
    verb: str
    value: Any
    label: str
    data: dict[str, Any]
    responder: str
    members: list[str]
    decision: str
    """What the gate decided, and so what the user has consented to."""
    sentence: str
    conversation_id: str
    language: str
    user_id: str | None
    device_id: str | None
    satellite_id: str | None

    @property
    def time(self) -> datetime:
        """Return when it is due, in local time."""
        return dt_util.as_local(dt_util.utc_from_timestamp(self.due))

    def action(self, device: Device) -> Action:
        """Return what is to be done, as an action for now."""
        verb = next(
            verb for verb in KINDS[device.domain].verbs if verb.name == self.verb
        )
        value = tuple(self.value) if isinstance(self.value, list) else self.value
        return Action(
            device,
            verb,
            value,
            Timing(lasts=self.lasts),
            self.label,
            self.data,
            self.responder,
        )


class Schedules:
    """The jobs of all agents. Each change is on disk before anything acts on it."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._store = Stored(hass, "schedules")
        self.jobs: list[Job] = []
        self.under_way: list[Job] = []
        """Restoring halves that are running. They stay stored until they have run."""

    async def async_load(self) -> None:
        """Read the stored jobs."""
        self.jobs = await self._store.async_load(_read) or []

    def has_room_for(self, count: int) -> bool:
        """Tell whether more jobs can be kept across a restart."""
        return not self._store.damaged and len(self.jobs) + count <= MOST_JOBS

    async def async_change(
        self, add: Iterable[Job] = (), remove: Iterable[Job] = ()
    ) -> None:
        """Add and remove jobs."""
        gone = set(map(id, remove))
        jobs = [*(job for job in self.jobs if id(job) not in gone), *add]
        self.jobs = sorted(jobs, key=lambda job: job.due)
        await self._store.async_save({"jobs": [asdict(job) for job in self.jobs]})


def _read(data: Data) -> list[Job]:
    return [Job(**{**job, "due": float(job["due"])}) for job in data["jobs"]]
