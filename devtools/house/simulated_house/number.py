"""Simulated numeric settings."""

from typing import override

from homeassistant.components.number import (
    DEFAULT_MAX_VALUE,
    DEFAULT_MIN_VALUE,
    DEFAULT_STEP,
    NumberDeviceClass,
    NumberEntity,
)

from ..values import Values, member, word
from .entity import SimulatedEntity, platform_for


class SimulatedNumber(SimulatedEntity, NumberEntity):
    """A number, at its lowest unless its fixture says otherwise."""

    @override
    def _configure(self, values: Values) -> None:
        lowest = values.take("min", float, DEFAULT_MIN_VALUE)
        self._attr_native_min_value = lowest
        self._attr_native_max_value = values.take("max", float, DEFAULT_MAX_VALUE)
        self._attr_native_step = values.take("step", float, DEFAULT_STEP)
        self._attr_native_value = values.take("state", float, lowest)
        self._attr_native_unit_of_measurement = values.optional(
            "unit_of_measurement", word
        )
        self._attr_device_class = values.optional(
            "device_class", member(NumberDeviceClass)
        )

    @override
    async def async_set_native_value(self, value: float) -> None:
        self._attr_native_value = value
        self.async_write_ha_state()


async_setup_entry = platform_for(SimulatedNumber)
