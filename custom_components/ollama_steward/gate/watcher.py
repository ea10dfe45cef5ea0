"""Home Assistant's own triggers and conditions, for rules."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Collection, Coroutine, Hashable
import logging
from typing import Any

from homeassistant.core import CALLBACK_TYPE, Context, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import condition, trigger
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.entity_registry import (
    EVENT_ENTITY_REGISTRY_UPDATED,
    EventEntityRegistryUpdatedData,
)
from homeassistant.util import dt as dt_util
from lru import LRU
import probatio

from ..const import DOMAIN
from ..home.index import entity_id_of
from ..home.pacing import paced
from ..home.rule import Config, Rule
from ..home.triggers import SILENT
from .schedules import NEVER, Job, Schedules

_LOGGER = logging.getLogger(__name__)

MOST_RUNS_A_MINUTE = 30
_MINUTE = 60
_LOADING_SECONDS = 300
_CHAINS_KEPT = 500

type Key = tuple[str, Rule]
"""A plan's id, and one of its rules."""


def with_entity_ids(hass: HomeAssistant, config: Any) -> Any:
    """Return a trigger or a condition with each reference as it reads today."""
    if isinstance(config, list):
        return [with_entity_ids(hass, each) for each in config]
    if not isinstance(config, dict):
        return config
    return {
        key: entity_id_of(hass, value)
        if key == "entity_id"
        else with_entity_ids(hass, value)
        for key, value in config.items()
    }


async def async_is_met(hass: HomeAssistant, rule: Rule) -> bool:
    """Tell whether a rule's conditions hold now. One that cannot be judged does not."""
    if not rule.conditions:
        return True
    try:
        config: Any = cv.CONDITIONS_SCHEMA(with_entity_ids(hass, rule.conditions))
        config = await condition.async_validate_conditions_config(hass, config)
        check = await condition.async_conditions_from_config(
            hass, config, _LOGGER, DOMAIN
        )
    except HomeAssistantError, probatio.Invalid:
        return False
    return check.async_check()


class Watcher:
    """Keeps one agent's triggers attached, and spots rules that cannot go on."""

    def __init__(
        self,
        hass: HomeAssistant,
        schedules: Schedules,
        rules: Callable[[], list[Job]],
        fire: Callable[[Key, Context], Awaitable[None]],
        stop: Callable[[Collection[Key], str, str], Coroutine[Any, Any, None]],
    ) -> None:
        """`stop` takes rules, the phrase that says why, and a name for that."""
        self._hass, self._schedules = hass, schedules
        self._rules, self._fire, self._stop = rules, fire, stop
        self._updating = asyncio.Lock()
        self._attached: dict[Hashable, CALLBACK_TYPE] = {}
        self._chains: LRU[str, tuple[Key, ...]] = LRU(_CHAINS_KEPT)
        self._runs: dict[Key, deque[float]] = {}
        self.stop_listening = hass.bus.async_listen(
            EVENT_ENTITY_REGISTRY_UPDATED, self.update, callback(_moves_an_id)
        )

    @callback
    def update(self, _event: object = None) -> None:
        """Follow the rules as they are now."""
        self._hass.async_create_task(self._async_update())

    async def _async_update(self) -> None:
        hass = self._hass
        async with self._updating:
            jobs = self._rules()
            lost = {job.key: name for job in jobs if (name := self._lost(job))}
            keys = {job.key for job in jobs if job.key[1].triggers} - lost.keys()
            # A rule whose entity was renamed is attached anew.
            wanted: dict[Hashable, Key] = {
                (key, *(entity_id_of(hass, ref) for ref in key[1].watched)): key
                for key in keys
            }
            for known in self._attached.keys() - wanted.keys():
                self._attached.pop(known)()
            self._runs = {key: runs for key, runs in self._runs.items() if key in keys}
            async for known in paced(wanted.keys() - self._attached.keys()):
                if detach := await self._async_attach(wanted[known]):
                    self._attached[known] = detach
            for key, name in lost.items():
                await self._stop([key], "rule.gone", name)

    def _lost(self, job: Job) -> str | None:
        """Return the name of an entity that a rule needs, and that is gone for good."""
        needed = job.key[1].watched | ({} if job.is_saying else {job.entity: job.name})
        # One that is not in the registry may only be slow to load.
        waited = (
            dt_util.utcnow().timestamp() - self._schedules.loaded_at > _LOADING_SECONDS
        )
        for ref, name in needed.items():
            entity_id = entity_id_of(self._hass, ref)
            if not entity_id or (
                waited and entity_id == ref and not self._hass.states.get(ref)
            ):
                return name
        return None

    async def _async_attach(self, key: Key) -> CALLBACK_TYPE | None:
        hass = self._hass
        try:
            config = cv.TRIGGER_SCHEMA(with_entity_ids(hass, key[1].triggers))
            config = await trigger.async_validate_trigger_config(hass, config)
        except HomeAssistantError, probatio.Invalid:
            return None

        async def fired(variables: Config, context: Context | None = None) -> None:
            await self._async_fired(key, variables["trigger"], context or Context())

        return await trigger.async_initialize_triggers(
            hass, config, fired, DOMAIN, "rule", _LOGGER.log
        )

    async def _async_fired(self, key: Key, event: Config, context: Context) -> None:
        rule, now = key[1], dt_util.utcnow().timestamp()
        if rule.entry:
            is_meant = event["calendar_event"]["summary"] == rule.entry
        else:
            # A device that has only come back has not changed.
            before = event["from_state"]
            is_meant = before is not None and before.state not in SILENT
        in_time = rule.starts <= now < (rule.ends or NEVER)
        if not (is_meant and in_time and await async_is_met(self._hass, rule)):
            return
        chain = self._chains.get(context.id, ())
        runs = self._runs.setdefault(key, deque(maxlen=MOST_RUNS_A_MINUTE))
        # A device may report too late for its change to be traced, so runs are counted.
        if key in chain or (len(runs) == runs.maxlen and now - runs[0] < _MINUTE):
            await self._stop({*chain, key}, "rule.loop", "")
            return
        runs.append(now)
        own = Context()
        self._chains[own.id] = (*chain, key)
        await self._fire(key, own)


def _moves_an_id(data: EventEntityRegistryUpdatedData) -> bool:
    return data["action"] == "remove" or "old_entity_id" in data
