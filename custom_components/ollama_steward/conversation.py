"""The conversation entity of each agent."""

import logging
from typing import Literal, override

from homeassistant.components.conversation import (
    ChatLog,
    ConversationEntity,
    ConversationEntityFeature,
    ConversationInput,
    ConversationResult,
)
from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_MODEL, MATCH_ALL
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.start import async_at_started

from . import StewardConfigEntry
from .agent.steward import Steward
from .const import DOMAIN
from .gate.pipelines import PipelineGuard
from .gate.policy import Policy
from .model.errors import ModelError

_LOGGER = logging.getLogger(__name__)

PARALLEL_UPDATES = 0


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: StewardConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add an entity for each agent."""
    for subentry in entry.subentries.values():
        async_add_entities(
            [StewardEntity(entry, subentry)], config_subentry_id=subentry.subentry_id
        )


class StewardEntity(ConversationEntity):
    """An agent that Assist pipelines can select."""

    _attr_has_entity_name = True
    _attr_name = None
    _attr_supports_streaming = True
    _attr_supported_features = ConversationEntityFeature.CONTROL
    steward: Steward

    def __init__(self, entry: StewardConfigEntry, subentry: ConfigSubentry) -> None:
        self._entry = entry
        self._subentry = subentry
        self._attr_unique_id = subentry.subentry_id
        self._attr_device_info = DeviceInfo(
            identifiers={(DOMAIN, subentry.subentry_id)},
            name=subentry.title,
            model=subentry.data[CONF_MODEL],
            entry_type=DeviceEntryType.SERVICE,
        )

    @property
    @override
    def supported_languages(self) -> Literal["*"]:
        """Take every language: the fast path and the model know many."""
        return MATCH_ALL

    @override
    async def async_added_to_hass(self) -> None:
        """Start the agent, guard its pipelines, and warm the model."""
        hass, shared = self.hass, self._entry.runtime_data
        self.steward = Steward(self, shared, lambda: self._subentry.data)
        self.async_on_remove(self.steward.gate.async_close)

        opted_out = Policy.from_data(self._subentry.data).allow_local_intents
        guard = PipelineGuard(
            self, shared.language(hass.config.language), opted_out=opted_out
        )
        self.async_on_remove(guard.async_stop)
        await guard.async_start()

        @callback
        def warm(_hass: HomeAssistant) -> None:
            self._entry.async_create_background_task(
                hass, self.async_prepare(), "warm the model"
            )

        self.async_on_remove(async_at_started(hass, warm))

    @override
    async def async_prepare(self, language: str | None = None) -> None:
        """Warm the model while the user is still speaking."""
        try:
            await self.steward.async_warm(language or self.hass.config.language)
        except ModelError as error:
            _LOGGER.warning(
                "Could not load %s: %s", self._subentry.data[CONF_MODEL], error
            )

    @override
    async def _async_handle_message(
        self, user_input: ConversationInput, chat_log: ChatLog
    ) -> ConversationResult:
        return await self.steward.async_take_turn(user_input, chat_log)
