"""Whether an agent's server answers."""

from typing import override

from homeassistant.components.binary_sensor import (
    BinarySensorDeviceClass,
    BinarySensorEntity,
    BinarySensorEntityDescription,
)
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import HealthEntity, add_to_each_agent
from .runtime import StewardConfigEntry

PARALLEL_UPDATES = 0

_SERVER = BinarySensorEntityDescription(
    key="server",
    device_class=BinarySensorDeviceClass.CONNECTIVITY,
    entity_category=EntityCategory.DIAGNOSTIC,
)


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: StewardConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the sensor to each agent."""
    add_to_each_agent(
        entry, async_add_entities, lambda health: [ServerSensor(health, _SERVER)]
    )


class ServerSensor(HealthEntity, BinarySensorEntity):
    """On while the server answers."""

    @override
    async def async_added_to_hass(self) -> None:
        """Follow the server."""
        self.async_on_remove(
            self._health.coordinator.async_add_listener(self.async_write_ha_state)
        )

    @property
    @override
    def is_on(self) -> bool | None:
        """Return what the last look found."""
        return self._health.coordinator.reachable
