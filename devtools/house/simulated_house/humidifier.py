"""Simulated humidifiers."""

from typing import override

from homeassistant.components.humidifier import (
    DEFAULT_MAX_HUMIDITY,
    DEFAULT_MIN_HUMIDITY,
    HumidifierDeviceClass,
    HumidifierEntity,
    HumidifierEntityFeature,
)

from ..values import Values, flags, list_of, member, on_or_off, percent, word
from .entity import platform_for
from .on_off import OnOffEntity


class SimulatedHumidifier(OnOffEntity, HumidifierEntity):
    """A humidifier or dehumidifier."""

    @override
    def _configure(self, values: Values) -> None:
        self._attr_is_on = values.take("state", on_or_off, default=False)
        self._attr_device_class = values.optional(
            "device_class", member(HumidifierDeviceClass)
        )
        implied = (
            HumidifierEntityFeature.MODES
            if "available_modes" in values
            else HumidifierEntityFeature(0)
        )
        self._attr_supported_features = values.take(
            "supported_features", flags(HumidifierEntityFeature), implied
        )
        self._attr_available_modes = values.optional("available_modes", list_of(word))
        self._attr_mode = values.optional("mode", word)
        self._attr_target_humidity = values.take("humidity", percent, 50)
        self._attr_current_humidity = values.optional("current_humidity", percent)
        self._attr_min_humidity = values.take(
            "min_humidity", percent, DEFAULT_MIN_HUMIDITY
        )
        self._attr_max_humidity = values.take(
            "max_humidity", percent, DEFAULT_MAX_HUMIDITY
        )

    @override
    async def async_set_humidity(self, humidity: int) -> None:
        self._attr_target_humidity = humidity
        self.async_write_ha_state()

    @override
    async def async_set_mode(self, mode: str) -> None:
        self._attr_mode = mode
        self.async_write_ha_state()


async_setup_entry = platform_for(SimulatedHumidifier)
