"""Serving the panel, and putting it in the sidebar."""

from functools import partial
from hashlib import sha256
from pathlib import Path

from homeassistant.components import frontend, panel_custom, websocket_api
from homeassistant.components.http import StaticPathConfig
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_send

from ..const import DOMAIN, SIGNAL_CHANGED
from ..runtime import StewardConfigEntry
from . import access, activity, automation, memory, status, trial, waiting

URL_PATH = "ollama-steward"
COMMANDS = (
    status.ws_agents,
    status.ws_subscribe,
    activity.ws_list,
    activity.ws_undo,
    waiting.ws_list,
    waiting.ws_change,
    automation.ws_config,
    automation.ws_hand_over,
    access.ws_list,
    access.ws_set,
    memory.ws_list,
    memory.ws_delete,
    trial.ws_try,
)
_BUNDLE = Path(__file__).with_name("panel.js")
_BUNDLE_URL = f"/{DOMAIN}/panel.js"


async def async_setup_panel(hass: HomeAssistant) -> None:
    """Register the commands and the script. Neither can be taken back."""
    for command in COMMANDS:
        websocket_api.async_register_command(hass, command)
    await hass.http.async_register_static_paths(
        [StaticPathConfig(_BUNDLE_URL, str(_BUNDLE))]
    )


async def async_show_panel(hass: HomeAssistant, entry: StewardConfigEntry) -> None:
    """Add the panel. It outlives a reload, which a change of access causes."""
    entry.async_on_unload(
        entry.runtime_data.coordinator.async_add_listener(
            partial(async_dispatcher_send, hass, SIGNAL_CHANGED)
        )
    )
    if frontend.DOMAIN not in hass.config.components:
        return
    # Browsers keep the script for a month, so each build gets its own address.
    digest = sha256(await hass.async_add_executor_job(_BUNDLE.read_bytes)).hexdigest()
    if not frontend.async_panel_exists(hass, URL_PATH):
        await panel_custom.async_register_panel(
            hass,
            URL_PATH,
            "ollama-steward-panel",
            sidebar_title="Ollama Steward",
            sidebar_icon="mdi:shield-home-outline",
            module_url=f"{_BUNDLE_URL}?v={digest[:12]}",
        )


@callback
def async_hide_panel(hass: HomeAssistant, removed: StewardConfigEntry) -> None:
    """Take the panel away with the last server."""
    if all(entry is removed for entry in hass.config_entries.async_entries(DOMAIN)):
        frontend.async_remove_panel(hass, URL_PATH, warn_if_unknown=False)
