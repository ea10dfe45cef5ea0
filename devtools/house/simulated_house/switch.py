"""Simulated switches."""

from typing import override

from homeassistant.components.switch import SwitchDeviceClass, SwitchEntity

from ..values import Values, member, on_or_off
from .entity import platform_for
from .on_off import OnOffEntity


class SimulatedSwitch(OnOffEntity, SwitchEntity):
    """A switch or outlet."""

    @override
    def _configure(self, values: Values) -> None:
        self._attr_is_on = values.take("state", on_or_off, default=False)
        self._attr_device_class = values.optional(
            "device_class", member(SwitchDeviceClass)
        )


async_setup_entry = platform_for(SimulatedSwitch)
