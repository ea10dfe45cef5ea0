"""Simulated sensors."""

from datetime import date, datetime
from typing import Any, override

from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorStateClass,
)
from homeassistant.util import dt as dt_util

from ..values import (
    Values,
    list_of,
    member,
    word,
)
from .entity import SimulatedEntity, platform_for


class SimulatedSensor(SimulatedEntity, SensorEntity):
    """A sensor with a fixed reading."""

    @override
    def _configure(self, values: Values) -> None:
        self._attr_device_class = values.optional(
            "device_class", member(SensorDeviceClass)
        )
        self._attr_state_class = values.optional(
            "state_class", member(SensorStateClass)
        )
        self._attr_native_unit_of_measurement = values.optional(
            "unit_of_measurement", word
        )
        self._attr_options = values.optional("options", list_of(word))
        self._attr_native_value = values.optional("state", self._reading)

    def _reading(self, value: Any) -> str | date | datetime:
        text = word(value)
        if self._attr_device_class is SensorDeviceClass.DATE:
            return date.fromisoformat(text)
        if self._attr_device_class is SensorDeviceClass.TIMESTAMP:
            return dt_util.as_local(datetime.fromisoformat(text))
        if self._attr_native_unit_of_measurement or self._attr_state_class:
            float(text)  # Refuse now what Home Assistant would refuse to publish.
        return text


async_setup_entry = platform_for(SimulatedSensor)
