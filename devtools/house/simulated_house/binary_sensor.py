"""Simulated binary sensors."""

from typing import override

from homeassistant.components.binary_sensor import (
    BinarySensorDeviceClass,
    BinarySensorEntity,
)
from homeassistant.const import STATE_UNKNOWN

from ..values import Values, member, on_or_off
from .entity import SimulatedEntity, platform_for


class SimulatedBinarySensor(SimulatedEntity, BinarySensorEntity):
    """A binary sensor, off unless its fixture says otherwise."""

    @override
    def _configure(self, values: Values) -> None:
        if self.spec.values.get("state") != STATE_UNKNOWN:
            self._attr_is_on = values.take("state", on_or_off, default=False)
        self._attr_device_class = values.optional(
            "device_class", member(BinarySensorDeviceClass)
        )


async_setup_entry = platform_for(SimulatedBinarySensor)
