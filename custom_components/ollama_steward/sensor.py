"""An agent's speed, its use of the model, and its refusals."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import override

from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
    SensorStateClass,
)
from homeassistant.const import PERCENTAGE, EntityCategory, UnitOfTime
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import HealthEntity, add_to_each_agent
from .health import Counts
from .runtime import StewardConfigEntry

PARALLEL_UPDATES = 0


@dataclass(frozen=True, kw_only=True)
class CountDescription(SensorEntityDescription):
    """A sensor, and the way to its value."""

    value: Callable[[Counts], float | None]


_SENSORS = (
    CountDescription(
        key="response_time",
        device_class=SensorDeviceClass.DURATION,
        native_unit_of_measurement=UnitOfTime.SECONDS,
        state_class=SensorStateClass.MEASUREMENT,
        suggested_display_precision=2,
        value=lambda counts: counts.response_seconds,
    ),
    CountDescription(
        key="prompt_tokens",
        state_class=SensorStateClass.TOTAL_INCREASING,
        value=lambda counts: counts.prompt_tokens,
    ),
    CountDescription(
        key="output_tokens",
        state_class=SensorStateClass.TOTAL_INCREASING,
        value=lambda counts: counts.output_tokens,
    ),
    CountDescription(
        key="without_model",
        native_unit_of_measurement=PERCENTAGE,
        state_class=SensorStateClass.MEASUREMENT,
        value=lambda counts: (
            round(100 * counts.turns_without_model / counts.turns)
            if counts.turns
            else None
        ),
    ),
    CountDescription(
        key="refused_actions",
        state_class=SensorStateClass.TOTAL_INCREASING,
        value=lambda counts: counts.refused_actions,
    ),
)


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: StewardConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the sensors to each agent."""
    add_to_each_agent(
        entry,
        async_add_entities,
        lambda health: [CountSensor(health, sensor) for sensor in _SENSORS],
    )


class CountSensor(HealthEntity, SensorEntity):
    """One of an agent's counts."""

    _attr_entity_category = EntityCategory.DIAGNOSTIC
    entity_description: CountDescription

    @property
    @override
    def native_value(self) -> float | None:
        """Return the count."""
        return self.entity_description.value(self._health.counts)
