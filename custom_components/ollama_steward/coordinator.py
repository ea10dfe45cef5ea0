"""Watches whether a server answers, and which models it has."""

from datetime import timedelta
import logging
from typing import override

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.update_coordinator import DataUpdateCoordinator, UpdateFailed

from .const import DOMAIN
from .model.errors import Fault, ModelError
from .model.server import Server, full_name, has_cloud_tag

_LOGGER = logging.getLogger(__name__)

POLL_INTERVAL = timedelta(seconds=60)


class ServerCoordinator(DataUpdateCoordinator[frozenset[str] | None]):
    """Its data is the full names of the installed models, or None before any reply."""

    config_entry: ConfigEntry

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, server: Server) -> None:
        super().__init__(
            hass,
            _LOGGER,
            config_entry=entry,
            name=entry.title,
            update_interval=POLL_INTERVAL,
        )
        self.server = server
        self.fault: Fault | None = None

    @property
    def reachable(self) -> bool | None:
        """Tell whether the last look succeeded; None before the first."""
        return self.last_update_success and (None if self.data is None else True)

    def lacks(self, model: str) -> bool:
        """Tell whether a model is known not to be installed."""
        return not (
            self.data is None or full_name(model) in self.data or has_cloud_tag(model)
        )

    @override
    async def _async_update_data(self) -> frozenset[str]:
        try:
            models = await self.server.async_models()
        except ModelError as error:
            self.fault = error.fault
            # ConfigEntryAuthFailed would end the polling, and a proxy may relent.
            if error.fault is Fault.UNAUTHORIZED:
                self.config_entry.async_start_reauth(self.hass)
            raise UpdateFailed(
                translation_domain=DOMAIN,
                translation_key="server_fault",
                translation_placeholders={"cause": str(error)},
            ) from error
        self.fault = None
        return frozenset(map(full_name, models))
