"""Simulated fans."""

from typing import Any, override

from homeassistant.components.fan import FanEntity, FanEntityFeature
from homeassistant.helpers import config_validation as cv

from ..values import (
    Values,
    between,
    flags,
    list_of,
    on_or_off,
    percent,
    word,
)
from .entity import SimulatedEntity, platform_for

_FULL_SPEED = 100


class SimulatedFan(SimulatedEntity, FanEntity):
    """A fan that comes back on at its last speed."""

    @override
    def _configure(self, values: Values) -> None:
        implied = (
            FanEntityFeature.SET_SPEED
            if "percentage" in values
            else FanEntityFeature(0)
        )
        # Fixtures predate the features for turning on and off.
        self._attr_supported_features = (
            values.take("supported_features", flags(FanEntityFeature), implied)
            | FanEntityFeature.TURN_ON
            | FanEntityFeature.TURN_OFF
        )
        speed = values.take("percentage", percent, 0)
        self._last_speed = speed or _FULL_SPEED
        is_on = values.take("state", on_or_off, speed > 0)
        self._attr_percentage = self._last_speed if is_on else 0
        self._attr_speed_count = values.take("speed_count", between(1, 100), 100)
        self._attr_oscillating = values.optional("oscillating", cv.boolean)
        self._attr_current_direction = values.optional("direction", word)
        self._attr_preset_modes = values.optional("preset_modes", list_of(word))
        self._attr_preset_mode = values.optional("preset_mode", word)

    @override
    async def async_turn_on(
        self,
        percentage: int | None = None,
        preset_mode: str | None = None,
        **kwargs: Any,
    ) -> None:
        if preset_mode is not None:
            await self.async_set_preset_mode(preset_mode)
        else:
            await self.async_set_percentage(
                self._last_speed if percentage is None else percentage
            )

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        await self.async_set_percentage(0)

    @override
    async def async_set_percentage(self, percentage: int) -> None:
        self._attr_percentage = percentage
        self._attr_preset_mode = None
        self._last_speed = percentage or self._last_speed
        self.async_write_ha_state()

    @override
    async def async_set_preset_mode(self, preset_mode: str) -> None:
        self._attr_percentage = self._last_speed
        self._attr_preset_mode = preset_mode
        self.async_write_ha_state()

    @override
    async def async_oscillate(self, oscillating: bool) -> None:
        self._attr_oscillating = oscillating
        self.async_write_ha_state()

    @override
    async def async_set_direction(self, direction: str) -> None:
        self._attr_current_direction = direction
        self.async_write_ha_state()


async_setup_entry = platform_for(SimulatedFan)
