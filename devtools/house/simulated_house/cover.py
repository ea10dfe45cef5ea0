"""Simulated covers."""

from typing import Any, override

from homeassistant.components.cover import (
    ATTR_CURRENT_POSITION,
    ATTR_CURRENT_TILT_POSITION,
    ATTR_POSITION,
    ATTR_TILT_POSITION,
    CoverDeviceClass,
    CoverEntity,
    CoverEntityFeature,
    CoverState,
)

from ..values import Values, flags, member, percent
from .entity import SimulatedEntity, platform_for
from .position import CLOSED, OPEN, starting_position

_LIFT = CoverEntityFeature.OPEN | CoverEntityFeature.CLOSE
_TILT = (
    CoverEntityFeature.OPEN_TILT
    | CoverEntityFeature.CLOSE_TILT
    | CoverEntityFeature.SET_TILT_POSITION
)


class SimulatedCover(SimulatedEntity, CoverEntity):
    """A blind, curtain, gate or garage door that moves in no time."""

    @override
    def _configure(self, values: Values) -> None:
        features = values.take(
            "supported_features", flags(CoverEntityFeature), _implied_features(values)
        )
        self._attr_supported_features = features
        self._attr_device_class = values.optional(
            "device_class", member(CoverDeviceClass)
        )
        state = values.remaining.get("state")
        self._attr_is_opening = state == CoverState.OPENING
        self._attr_is_closing = state == CoverState.CLOSING
        if self._attr_is_opening or self._attr_is_closing:
            values.remaining["state"] = CoverState.OPEN
        position = starting_position(values)
        self._move_to(position)
        tilt = values.take(ATTR_CURRENT_TILT_POSITION, percent, position)
        if features & _TILT:
            self._tilt_to(tilt)

    def _move_to(self, position: int) -> None:
        self._attr_is_closed = position == CLOSED
        if CoverEntityFeature.SET_POSITION in self.supported_features:
            self._attr_current_cover_position = position

    def _tilt_to(self, tilt: int) -> None:
        self._attr_current_cover_tilt_position = tilt
        if not self.supported_features & (_LIFT | CoverEntityFeature.SET_POSITION):
            self._attr_is_closed = tilt == CLOSED

    @override
    async def async_open_cover(self, **kwargs: Any) -> None:
        await self.async_set_cover_position(position=OPEN)

    @override
    async def async_close_cover(self, **kwargs: Any) -> None:
        await self.async_set_cover_position(position=CLOSED)

    @override
    async def async_set_cover_position(self, **kwargs: Any) -> None:
        self._move_to(kwargs[ATTR_POSITION])
        await self.async_stop_cover()

    @override
    async def async_stop_cover(self, **kwargs: Any) -> None:
        self._attr_is_opening = self._attr_is_closing = False
        self.async_write_ha_state()

    @override
    async def async_open_cover_tilt(self, **kwargs: Any) -> None:
        await self.async_set_cover_tilt_position(tilt_position=OPEN)

    @override
    async def async_close_cover_tilt(self, **kwargs: Any) -> None:
        await self.async_set_cover_tilt_position(tilt_position=CLOSED)

    @override
    async def async_set_cover_tilt_position(self, **kwargs: Any) -> None:
        self._tilt_to(kwargs[ATTR_TILT_POSITION])
        self.async_write_ha_state()


def _implied_features(values: Values) -> CoverEntityFeature:
    tilt = _TILT if ATTR_CURRENT_TILT_POSITION in values else CoverEntityFeature(0)
    if ATTR_CURRENT_POSITION in values:
        return _LIFT | CoverEntityFeature.SET_POSITION | tilt
    return tilt or _LIFT


async_setup_entry = platform_for(SimulatedCover)
