"""The switch that makes an agent read-only."""

from typing import Any, override

from homeassistant.components.switch import SwitchEntity, SwitchEntityDescription
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import HealthEntity, add_to_each_agent
from .runtime import StewardConfigEntry

PARALLEL_UPDATES = 0

# The category also keeps Home Assistant from exposing it to Assist.
_READ_ONLY = SwitchEntityDescription(
    key="read_only", entity_category=EntityCategory.CONFIG
)


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: StewardConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the switch to each agent."""
    add_to_each_agent(
        entry, async_add_entities, lambda health: [ReadOnlySwitch(health, _READ_ONLY)]
    )


class ReadOnlySwitch(HealthEntity, SwitchEntity):
    """While it is on, the agent answers questions and changes nothing."""

    @property
    @override
    def is_on(self) -> bool:
        """Tell whether the agent is read-only."""
        return self._health.read_only

    @override
    async def async_turn_on(self, **_kwargs: Any) -> None:
        """Refuse every change, and cancel what is waiting."""
        self._health.async_set_read_only(read_only=True)

    @override
    async def async_turn_off(self, **_kwargs: Any) -> None:
        """Go by the allowlist again."""
        self._health.async_set_read_only(read_only=False)
