"""Simulated thermostats."""

from typing import Any, override

from homeassistant.components.climate import (
    ATTR_HVAC_MODE,
    ATTR_TARGET_TEMP_HIGH,
    ATTR_TARGET_TEMP_LOW,
    ClimateEntity,
    ClimateEntityFeature,
    HVACAction,
    HVACMode,
)
from homeassistant.const import ATTR_TEMPERATURE, UnitOfTemperature

from ..values import (
    Values,
    flags,
    list_of,
    member,
    percent,
    word,
)
from .entity import SimulatedEntity, platform_for

_DEFAULT_MODES = [HVACMode.OFF, HVACMode.HEAT, HVACMode.COOL, HVACMode.AUTO]
_DEFAULT_SETPOINTS = {
    UnitOfTemperature.CELSIUS: 20.0,
    UnitOfTemperature.FAHRENHEIT: 68.0,
}
_DEFAULT_HALF_RANGE = 2


class SimulatedThermostat(SimulatedEntity, ClimateEntity):
    """A thermostat with a setpoint, a range or both. The room never warms up."""

    @override
    def _configure(self, values: Values) -> None:
        mode = values.take("state", member(HVACMode), HVACMode.OFF)
        self._attr_hvac_mode = self._last_mode = mode
        self._attr_hvac_modes = values.take(
            "hvac_modes",
            list_of(member(HVACMode)),
            list(dict.fromkeys([*_DEFAULT_MODES, mode])),
        )
        self._attr_hvac_action = values.optional("hvac_action", member(HVACAction))
        self._attr_supported_features = values.take(
            "supported_features", flags(ClimateEntityFeature), _implied_features(values)
        )
        self._attr_fan_modes = values.take("fan_modes", list_of(word), ["auto", "on"])
        self._attr_fan_mode = values.optional("fan_mode", word)
        self._attr_preset_modes = values.optional("preset_modes", list_of(word))
        self._attr_preset_mode = values.optional("preset_mode", word)
        self._attr_swing_modes = values.optional("swing_modes", list_of(word))
        self._attr_swing_mode = values.optional("swing_mode", word)
        self._attr_current_humidity = values.optional("current_humidity", percent)
        self._configure_temperatures(values)

    def _configure_temperatures(self, values: Values) -> None:
        home_unit = UnitOfTemperature(self.spec.home_temperature_unit)
        unit = values.take("temperature_unit", _unit, home_unit)
        self._attr_temperature_unit = unit
        self._attr_current_temperature = values.optional("current_temperature", float)
        self._attr_target_temperature_step = values.optional("target_temp_step", float)
        if (lowest := values.optional("min_temp", float)) is not None:
            self._attr_min_temp = lowest
        if (highest := values.optional("max_temp", float)) is not None:
            self._attr_max_temp = highest

        low = values.optional(ATTR_TARGET_TEMP_LOW, float)
        high = values.optional(ATTR_TARGET_TEMP_HIGH, float)
        setpoint = values.optional(ATTR_TEMPERATURE, float)
        if low is None and high is None:
            setpoint = _DEFAULT_SETPOINTS[unit] if setpoint is None else setpoint
            if ClimateEntityFeature.TARGET_TEMPERATURE not in self.supported_features:
                low, high = (
                    setpoint - _DEFAULT_HALF_RANGE,
                    setpoint + _DEFAULT_HALF_RANGE,
                )
        self._attr_target_temperature = setpoint
        self._attr_target_temperature_low = low
        self._attr_target_temperature_high = high

    @override
    async def async_set_temperature(self, **kwargs: Any) -> None:
        if ATTR_TEMPERATURE in kwargs:
            self._attr_target_temperature = kwargs[ATTR_TEMPERATURE]
        if ATTR_TARGET_TEMP_LOW in kwargs:
            self._attr_target_temperature_low = kwargs[ATTR_TARGET_TEMP_LOW]
            self._attr_target_temperature_high = kwargs[ATTR_TARGET_TEMP_HIGH]
        if ATTR_HVAC_MODE in kwargs:
            await self.async_handle_set_hvac_mode_service(kwargs[ATTR_HVAC_MODE])
        self.async_write_ha_state()

    @override
    async def async_set_hvac_mode(self, hvac_mode: HVACMode) -> None:
        self._attr_hvac_mode = hvac_mode
        if hvac_mode != HVACMode.OFF:
            self._last_mode = hvac_mode
        self.async_write_ha_state()

    @override
    async def async_turn_on(self) -> None:
        modes = (self._last_mode, *self.hvac_modes)
        await self.async_set_hvac_mode(
            next(mode for mode in modes if mode != HVACMode.OFF)
        )

    @override
    async def async_set_fan_mode(self, fan_mode: str) -> None:
        self._attr_fan_mode = fan_mode
        self.async_write_ha_state()

    @override
    async def async_set_preset_mode(self, preset_mode: str) -> None:
        self._attr_preset_mode = preset_mode
        self.async_write_ha_state()

    @override
    async def async_set_swing_mode(self, swing_mode: str) -> None:
        self._attr_swing_mode = swing_mode
        self.async_write_ha_state()


def _implied_features(values: Values) -> ClimateEntityFeature:
    features = ClimateEntityFeature.TURN_ON | ClimateEntityFeature.TURN_OFF
    if ATTR_TARGET_TEMP_LOW in values:
        features |= ClimateEntityFeature.TARGET_TEMPERATURE_RANGE
    if ATTR_TEMPERATURE in values or ATTR_TARGET_TEMP_LOW not in values:
        features |= ClimateEntityFeature.TARGET_TEMPERATURE
    if "fan_modes" in values:
        features |= ClimateEntityFeature.FAN_MODE
    if "preset_modes" in values:
        features |= ClimateEntityFeature.PRESET_MODE
    if "swing_modes" in values:
        features |= ClimateEntityFeature.SWING_MODE
    return features


def _unit(value: Any) -> UnitOfTemperature:
    if value not in _DEFAULT_SETPOINTS:
        raise ValueError(f"{value!r} is neither °C nor °F")
    return UnitOfTemperature(value)


async_setup_entry = platform_for(SimulatedThermostat)
