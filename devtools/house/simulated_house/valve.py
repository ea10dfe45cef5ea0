"""Simulated valves."""

from typing import override

from homeassistant.components.valve import (
    ValveDeviceClass,
    ValveEntity,
    ValveEntityFeature,
)
from homeassistant.helpers import config_validation as cv

from ..values import Values, flags, member
from .entity import SimulatedEntity, platform_for
from .position import CLOSED, OPEN, starting_position


class SimulatedValve(SimulatedEntity, ValveEntity):
    """A valve that moves in no time."""

    @override
    def _configure(self, values: Values) -> None:
        implied = ValveEntityFeature.OPEN | ValveEntityFeature.CLOSE
        if "current_position" in values:
            implied |= ValveEntityFeature.SET_POSITION
        features = values.take("supported_features", flags(ValveEntityFeature), implied)
        self._attr_supported_features = features
        self._attr_reports_position = values.take(
            "reports_position", cv.boolean, ValveEntityFeature.SET_POSITION in features
        )
        self._attr_device_class = values.optional(
            "device_class", member(ValveDeviceClass)
        )
        self._move_to(starting_position(values))

    def _move_to(self, position: int) -> None:
        self._attr_is_closed = position == CLOSED
        self._attr_current_valve_position = position

    @override
    async def async_open_valve(self) -> None:
        await self.async_set_valve_position(OPEN)

    @override
    async def async_close_valve(self) -> None:
        await self.async_set_valve_position(CLOSED)

    @override
    async def async_set_valve_position(self, position: int) -> None:
        self._move_to(position)
        self.async_write_ha_state()

    @override
    async def async_stop_valve(self) -> None:
        """Do nothing: the valve is never on its way."""


async_setup_entry = platform_for(SimulatedValve)
