"""Where Home Assistant looks for the flows."""

from typing import override

from homeassistant.config_entries import ConfigEntry, ConfigSubentryFlow
from homeassistant.core import callback

from .const import DOMAIN, SUBENTRY_AGENT, SUBENTRY_AI_TASK
from .flows.server import ServerFlow
from .flows.subentries import AgentFlow, AiTaskFlow


class StewardConfigFlow(ServerFlow, domain=DOMAIN):
    """Registers the flows."""

    VERSION = 1

    @classmethod
    @callback
    @override
    def async_get_supported_subentry_types(
        cls, config_entry: ConfigEntry
    ) -> dict[str, type[ConfigSubentryFlow]]:
        """Offer to add agents and AI tasks."""
        return {SUBENTRY_AGENT: AgentFlow, SUBENTRY_AI_TASK: AiTaskFlow}
