"""Simulated sirens."""

from typing import override

from homeassistant.components.siren import SirenEntity, SirenEntityFeature
from homeassistant.helpers import config_validation as cv

from ..values import Values, flags, on_or_off
from .entity import platform_for
from .on_off import OnOffEntity


class SimulatedSiren(OnOffEntity, SirenEntity):
    """A siren."""

    @override
    def _configure(self, values: Values) -> None:
        self._attr_is_on = values.take("state", on_or_off, default=False)
        self._attr_available_tones = values.optional("available_tones", cv.ensure_list)
        self._attr_supported_features = values.take(
            "supported_features",
            flags(SirenEntityFeature),
            SirenEntityFeature.TURN_ON | SirenEntityFeature.TURN_OFF,
        )


async_setup_entry = platform_for(SimulatedSiren)
