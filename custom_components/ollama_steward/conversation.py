"""The conversation entity of each agent."""

from dataclasses import replace
import logging
from typing import Literal, override

from homeassistant.components.conversation import (
    ChatLog,
    ConversationEntity,
    ConversationEntityFeature,
    ConversationInput,
    ConversationResult,
)
from homeassistant.const import CONF_MODEL, MATCH_ALL
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.start import async_at_started

from .agent.steward import Steward
from .const import CONF_ALLOW_CLOUD
from .entity import add_to_each_agent, device_of
from .flows.pipelines import async_create_if_ordered
from .gate.journal import EVENT_PLAN
from .gate.orphans import async_wind_up_orphans
from .gate.pipelines import PipelineGuard
from .gate.policy import Policy
from .health import Health
from .model.errors import Fault, ModelError
from .other_assistants import OtherAssistants
from .runtime import StewardConfigEntry
from .speech.language import async_get_language

_LOGGER = logging.getLogger(__name__)

PARALLEL_UPDATES = 0


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: StewardConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add an entity for each agent."""
    add_to_each_agent(
        entry, async_add_entities, lambda health: [StewardEntity(entry, health)]
    )


class StewardEntity(ConversationEntity):
    """An agent that Assist pipelines can select."""

    _attr_has_entity_name = True
    _attr_name = None
    _attr_supports_streaming = True
    _attr_supported_features = ConversationEntityFeature.CONTROL
    _read_only: bool
    steward: Steward

    def __init__(self, entry: StewardConfigEntry, health: Health) -> None:
        self._entry = entry
        self._health = health
        self._model_was_lost = False
        self.subentry = subentry = health.subentry
        server = replace(
            entry.runtime_data.server,
            allows_cloud=subentry.data.get(CONF_ALLOW_CLOUD, False),
        )
        self.shared = replace(entry.runtime_data, server=server)
        self._attr_unique_id = subentry.subentry_id
        self._attr_device_info = device_of(subentry)

    @property
    @override
    def supported_languages(self) -> Literal["*"]:
        """Take every language: the fast path and the model know many."""
        return MATCH_ALL

    @override
    async def async_added_to_hass(self) -> None:
        """Start the agent, guard its pipelines, and warm the model."""
        hass, health = self.hass, self._health
        self.steward = Steward(self, self.shared, lambda: self.subentry.data)
        self._read_only = False
        self._follow_switch()
        self.async_on_remove(self.steward.gate.async_close)
        self.async_on_remove(health.async_listen(self._follow_switch))
        self.async_on_remove(health.coordinator.async_add_listener(self._follow_server))
        self.async_on_remove(hass.bus.async_listen(EVENT_PLAN, self._follow_journal))
        self._entry.async_on_unload(health.async_stop)

        opted_out = Policy.from_data(self.subentry.data).allow_local_intents
        guard = PipelineGuard(
            self,
            await async_get_language(hass, hass.config.language),
            opted_out=opted_out,
        )
        self.async_on_remove(guard.async_stop)
        await guard.async_start()
        others = OtherAssistants(hass, self.subentry, self.shared)
        self.async_on_remove(others.async_stop)
        await others.async_start()
        await async_create_if_ordered(hass, self.subentry, self.entity_id)
        self.async_on_remove(async_at_started(hass, self._warm_soon))

    @override
    async def async_will_remove_from_hass(self) -> None:
        """End the timed changes if the entity is being disabled."""
        await async_wind_up_orphans(self.hass)

    @callback
    def _follow_switch(self) -> None:
        if self._read_only != self._health.read_only:
            self._read_only = self._health.read_only
            self.steward.gate.async_set_read_only(read_only=self._read_only)

    @callback
    def _follow_server(self) -> None:
        usable = self._health.async_note_server()
        if usable and self._model_was_lost:
            self._warm_soon(self.hass)
        self._model_was_lost = not usable

    @callback
    def _follow_journal(self, event: Event) -> None:
        if event.data.get("agent_id") == self.entity_id:
            self._health.async_note_plan(event.data)

    @callback
    def _warm_soon(self, hass: HomeAssistant) -> None:
        self._entry.async_create_background_task(
            hass, self.async_prepare(), "warm the model"
        )

    @override
    async def async_prepare(self, language: str | None = None) -> None:
        """Warm the model while the user is still speaking."""
        try:
            await self.steward.async_warm(language or self.hass.config.language)
        except ModelError as error:
            # The coordinator logs an outage, once.
            _LOGGER.log(
                logging.DEBUG if error.fault is Fault.UNREACHABLE else logging.WARNING,
                "Could not load %s: %s",
                self.subentry.data[CONF_MODEL],
                error,
            )
            self._health.async_note_model(error.fault)

    @override
    async def _async_handle_message(
        self, user_input: ConversationInput, chat_log: ChatLog
    ) -> ConversationResult:
        started = self.hass.loop.time()
        result, usage = await self.steward.async_take_turn(user_input, chat_log)
        self._health.async_note_turn(
            round(self.hass.loop.time() - started, 3),
            usage,
        )
        return result
