"""The behaviour of anything that is simply on or off."""

from typing import Any, override

from homeassistant.helpers.entity import ToggleEntity

from .entity import SimulatedEntity


class OnOffEntity(SimulatedEntity, ToggleEntity):
    """An entity that turns on and off."""

    @override
    async def async_turn_on(self, **kwargs: Any) -> None:
        self._attr_is_on = True
        self.async_write_ha_state()

    @override
    async def async_turn_off(self, **kwargs: Any) -> None:
        self._attr_is_on = False
        self.async_write_ha_state()
