"""Simulated locks."""

from typing import Any, override

from homeassistant.components.lock import LockEntity, LockEntityFeature, LockState

from ..values import (
    Values,
    flags,
    member,
    word,
)
from .entity import SimulatedEntity, platform_for


class SimulatedLock(SimulatedEntity, LockEntity):
    """A lock. With `code_format`, Home Assistant demands a code of that form."""

    @override
    def _configure(self, values: Values) -> None:
        self._move_to(values.take("state", _lock_state, LockState.LOCKED))
        self._attr_code_format = values.optional("code_format", word)
        self._attr_supported_features = values.take(
            "supported_features", flags(LockEntityFeature), LockEntityFeature(0)
        )

    def _move_to(self, state: LockState) -> None:
        self._attr_is_locked = state is LockState.LOCKED
        self._attr_is_locking = state is LockState.LOCKING
        self._attr_is_unlocking = state is LockState.UNLOCKING
        self._attr_is_open = state is LockState.OPEN
        self._attr_is_opening = state is LockState.OPENING
        self._attr_is_jammed = state is LockState.JAMMED

    @override
    async def async_lock(self, **kwargs: Any) -> None:
        self._move_to(LockState.LOCKED)
        self.async_write_ha_state()

    @override
    async def async_unlock(self, **kwargs: Any) -> None:
        self._move_to(LockState.UNLOCKED)
        self.async_write_ha_state()

    @override
    async def async_open(self, **kwargs: Any) -> None:
        self._move_to(LockState.OPEN)
        self.async_write_ha_state()


def _lock_state(value: Any) -> LockState:
    if isinstance(value, bool):
        return LockState.LOCKED if value else LockState.UNLOCKED
    return member(LockState)(value)


async_setup_entry = platform_for(SimulatedLock)
