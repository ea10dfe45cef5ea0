"""Noticing the side door of Home Assistant's MCP server."""

from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED
from homeassistant.const import CONF_LLM_HASS_API
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers import llm
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..const import DOMAIN

_UNGATED = frozenset({llm.LLM_API_ASSIST, "homeassistant"})


@callback
def async_watch_mcp_server(hass: HomeAssistant, api_id: str) -> CALLBACK_TYPE:
    """Keep a Repair up while ungated tools are served beside an agent's own."""
    issue_id = f"mcp_server_{api_id}"

    @callback
    def check(*_change: object) -> None:
        for entry in hass.config_entries.async_entries(
            "mcp_server", include_disabled=False
        ):
            served = set(cv.ensure_list(entry.data.get(CONF_LLM_HASS_API)))
            if entry.data.get("all_llm_apis") or (
                api_id in served and served & _UNGATED
            ):
                ir.async_create_issue(
                    hass,
                    DOMAIN,
                    issue_id,
                    is_fixable=False,
                    severity=ir.IssueSeverity.WARNING,
                    translation_key="mcp_server",
                )
                return
        ir.async_delete_issue(hass, DOMAIN, issue_id)

    disconnect = async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, check)
    check()

    @callback
    def stop() -> None:
        disconnect()
        ir.async_delete_issue(hass, DOMAIN, issue_id)

    return stop
