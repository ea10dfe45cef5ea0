"""Simulated buttons."""

from typing import override

from homeassistant.components.button import ButtonDeviceClass, ButtonEntity

from ..values import Values, member
from .entity import SimulatedEntity, platform_for


class SimulatedButton(SimulatedEntity, ButtonEntity):
    """A button."""

    @override
    def _configure(self, values: Values) -> None:
        self._attr_device_class = values.optional(
            "device_class", member(ButtonDeviceClass)
        )

    @override
    async def async_press(self) -> None:
        """Do nothing more: Home Assistant publishes the time of the press."""


async_setup_entry = platform_for(SimulatedButton)
