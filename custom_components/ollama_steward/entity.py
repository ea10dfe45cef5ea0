"""What the entities of an agent's device have in common."""

from collections.abc import Callable, Iterable
from typing import override

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_MODEL
from homeassistant.helpers.device_registry import DeviceEntryType, DeviceInfo
from homeassistant.helpers.entity import Entity, EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import DOMAIN
from .health import Health
from .runtime import StewardConfigEntry


def device_of(agent: ConfigSubentry) -> DeviceInfo:
    """Describe an agent as a device."""
    return DeviceInfo(
        identifiers={(DOMAIN, agent.subentry_id)},
        name=agent.title,
        model=agent.data[CONF_MODEL],
        entry_type=DeviceEntryType.SERVICE,
    )


def add_to_each_agent(
    entry: StewardConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
    entities: Callable[[Health], Iterable[Entity]],
) -> None:
    """Add entities under the subentry of their agent."""
    for subentry_id, health in entry.runtime_data.health.items():
        async_add_entities(entities(health), config_subentry_id=subentry_id)


class HealthEntity(Entity):
    """Shows one thing about an agent. It stays available while the server is down."""

    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, health: Health, description: EntityDescription) -> None:
        self._health = health
        self.entity_description = description
        self._attr_translation_key = description.key
        self._attr_unique_id = f"{health.subentry.subentry_id}_{description.key}"
        self._attr_device_info = device_of(health.subentry)

    @override
    async def async_added_to_hass(self) -> None:
        """Follow the agent."""
        self.async_on_remove(self._health.async_listen(self.async_write_ha_state))
