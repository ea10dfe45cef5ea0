"""Simulated water heaters."""

from typing import Any, override

from homeassistant.components.water_heater import (
    ATTR_OPERATION_MODE,
    WaterHeaterEntity,
    WaterHeaterEntityFeature,
)
from homeassistant.const import ATTR_TEMPERATURE, STATE_OFF, STATE_ON, UnitOfTemperature

from ..values import Values, flags, list_of, member, on_or_off, one_of, word
from .entity import SimulatedEntity, platform_for


class SimulatedWaterHeater(SimulatedEntity, WaterHeaterEntity):
    """A water heater that comes back on in its last mode. The water never warms."""

    @override
    def _configure(self, values: Values) -> None:
        implied = (
            WaterHeaterEntityFeature.TARGET_TEMPERATURE
            | WaterHeaterEntityFeature.ON_OFF
        )
        if "operation_list" in values:
            implied |= WaterHeaterEntityFeature.OPERATION_MODE
        if "away_mode" in values:
            implied |= WaterHeaterEntityFeature.AWAY_MODE
        self._attr_supported_features = values.take(
            "supported_features", flags(WaterHeaterEntityFeature), implied
        )
        self._attr_is_away_mode_on = values.optional("away_mode", on_or_off)
        self._attr_operation_list = values.optional("operation_list", list_of(word))
        running = [m for m in self._attr_operation_list or () if m != STATE_OFF]
        running = running or [STATE_ON]
        mode = values.take("state", one_of([*running, STATE_OFF]), running[0])
        self._attr_current_operation = mode
        self._last_mode = running[0] if mode == STATE_OFF else mode
        self._configure_temperatures(values)

    def _configure_temperatures(self, values: Values) -> None:
        self._attr_temperature_unit = values.take(
            "temperature_unit",
            member(UnitOfTemperature),
            UnitOfTemperature(self.spec.home_temperature_unit),
        )
        if (lowest := values.optional("min_temp", float)) is not None:
            self._attr_min_temp = lowest
        if (highest := values.optional("max_temp", float)) is not None:
            self._attr_max_temp = highest
        self._attr_current_temperature = values.optional("current_temperature", float)
        self._attr_target_temperature = values.take(
            ATTR_TEMPERATURE, float, (self.min_temp + self.max_temp) // 2
        )

    @override
    async def async_set_temperature(self, **kwargs: Any) -> None:
        self._attr_target_temperature = kwargs[ATTR_TEMPERATURE]
        if ATTR_OPERATION_MODE in kwargs:
            await self.async_handle_set_operation_mode(kwargs[ATTR_OPERATION_MODE])
        self.async_write_ha_state()

    @override
    async def async_set_operation_mode(self, operation_mode: str) -> None:
        self._attr_current_operation = operation_mode
        if operation_mode != STATE_OFF:
            self._last_mode = operation_mode
        self.async_write_ha_state()

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        await self.async_set_operation_mode(self._last_mode)

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        await self.async_set_operation_mode(STATE_OFF)

    @override
    async def async_turn_away_mode_on(self) -> None:
        self._attr_is_away_mode_on = True
        self.async_write_ha_state()

    @override
    async def async_turn_away_mode_off(self) -> None:
        self._attr_is_away_mode_on = False
        self.async_write_ha_state()


async_setup_entry = platform_for(SimulatedWaterHeater)
