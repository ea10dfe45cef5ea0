"""The Repair that downloads a missing model."""

from typing import Any, override

from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.components.repairs.models import RepairsFlowContext
from homeassistant.const import CONF_MODEL
from homeassistant.core import HomeAssistant

from .flows.download import DownloadSteps
from .runtime import Runtime


async def async_create_fix_flow(
    hass: HomeAssistant, _issue_id: str, data: dict[str, Any]
) -> RepairsFlow:
    """Return the flow for a missing model, the only Repair that has one."""
    entry = hass.config_entries.async_get_known_entry(data["entry_id"])
    return MissingModelFlow(entry.runtime_data, data[CONF_MODEL])


class MissingModelFlow(
    DownloadSteps[RepairsFlowContext, RepairsFlowResult, str], RepairsFlow
):
    """Asks, and then downloads."""

    def __init__(self, runtime: Runtime, model: str) -> None:
        self._coordinator = runtime.coordinator
        self._server = runtime.server
        self._model = model

    async def async_step_init(self, _user_input: Any = None) -> RepairsFlowResult:
        """Offer the download."""
        return await self.async_step_missing_model()

    @override
    async def async_step_downloaded(self, _user_input: Any = None) -> RepairsFlowResult:
        """Have the agents notice their model."""
        await self._coordinator.async_refresh()
        return self.async_create_entry(data={})
