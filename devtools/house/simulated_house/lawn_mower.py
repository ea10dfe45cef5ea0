"""Simulated lawn mowers."""

from typing import override

from homeassistant.components.lawn_mower import (
    LawnMowerActivity,
    LawnMowerEntity,
    LawnMowerEntityFeature,
)

from ..values import Values, flags, member
from .entity import SimulatedEntity, platform_for

_DEFAULT_FEATURES = (
    LawnMowerEntityFeature.DOCK
    | LawnMowerEntityFeature.PAUSE
    | LawnMowerEntityFeature.START_MOWING
)


class SimulatedMower(SimulatedEntity, LawnMowerEntity):
    """A lawn mower. Sent home, it stays on its way there."""

    @override
    def _configure(self, values: Values) -> None:
        self._attr_activity = values.take(
            "state", member(LawnMowerActivity), LawnMowerActivity.DOCKED
        )
        self._attr_supported_features = values.take(
            "supported_features", flags(LawnMowerEntityFeature), _DEFAULT_FEATURES
        )

    def _enter(self, activity: LawnMowerActivity) -> None:
        self._attr_activity = activity
        self.async_write_ha_state()

    @override
    async def async_start_mowing(self) -> None:
        self._enter(LawnMowerActivity.MOWING)

    @override
    async def async_pause(self) -> None:
        self._enter(LawnMowerActivity.PAUSED)

    @override
    async def async_stop(self) -> None:
        self._enter(LawnMowerActivity.IDLE)

    @override
    async def async_dock(self) -> None:
        self._enter(LawnMowerActivity.RETURNING)


async_setup_entry = platform_for(SimulatedMower)
