"""Simulated covers."""

from typing import Any, override

from homeassistant.components.cover import (
    ATTR_POSITION,
    CoverDeviceClass,
    CoverEntity,
    CoverEntityFeature,
)

from ..values import (
    Values,
    flags,
    member,
)
from .entity import SimulatedEntity, platform_for
from .position import CLOSED, OPEN, starting_position


class SimulatedCover(SimulatedEntity, CoverEntity):
    """A blind, curtain, gate or garage door that moves in no time."""

    @override
    def _configure(self, values: Values) -> None:
        implied = CoverEntityFeature.OPEN | CoverEntityFeature.CLOSE
        if "current_position" in values:
            implied |= CoverEntityFeature.SET_POSITION
        features = values.take("supported_features", flags(CoverEntityFeature), implied)
        self._attr_supported_features = features
        self._attr_device_class = values.optional(
            "device_class", member(CoverDeviceClass)
        )
        self._move_to(starting_position(values))

    def _move_to(self, position: int) -> None:
        self._attr_is_closed = position == CLOSED
        if CoverEntityFeature.SET_POSITION in self.supported_features:
            self._attr_current_cover_position = position

    @override
    async def async_open_cover(self, **kwargs: Any) -> None:
        await self.async_set_cover_position(position=OPEN)

    @override
    async def async_close_cover(self, **kwargs: Any) -> None:
        await self.async_set_cover_position(position=CLOSED)

    @override
    async def async_set_cover_position(self, **kwargs: Any) -> None:
        self._move_to(kwargs[ATTR_POSITION])
        self.async_write_ha_state()


async_setup_entry = platform_for(SimulatedCover)
