"""Simulated voice satellites."""

from typing import Any, override

from homeassistant.components.assist_pipeline import PipelineEvent
from homeassistant.components.assist_satellite import (
    AssistSatelliteConfiguration,
    AssistSatelliteEntity,
    AssistSatelliteEntityFeature,
)

from ..values import Values
from .entity import DOMAIN, SimulatedEntity, platform_for

EVENT_ANNOUNCED = f"{DOMAIN}_announced"


class SimulatedSatellite(SimulatedEntity, AssistSatelliteEntity):
    """A satellite that is always idle, and fires an event for each announcement."""

    @override
    def _configure(self, values: Values) -> None:
        self._attr_supported_features = AssistSatelliteEntityFeature.ANNOUNCE

    @override
    async def async_internal_announce(
        self, message: str | None = None, *_args: Any, **_kwargs: Any
    ) -> None:
        # Home Assistant's own method needs an engine that speaks.
        self.hass.bus.async_fire(
            EVENT_ANNOUNCED, {"entity_id": self.entity_id, "message": message or ""}
        )

    @override
    def async_get_configuration(self) -> AssistSatelliteConfiguration:
        return AssistSatelliteConfiguration([], [], 0)

    @override
    async def async_set_configuration(
        self, config: AssistSatelliteConfiguration
    ) -> None:
        """Do nothing: it has no wake words."""

    @override
    def on_pipeline_event(self, event: PipelineEvent) -> None:
        """Do nothing: it runs no pipeline."""


async_setup_entry = platform_for(SimulatedSatellite)
