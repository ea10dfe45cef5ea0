"""Ollama Steward: a local model proposes; code decides, acts and reports."""

from typing import Any

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.typing import ConfigType

from .connection import async_server_at
from .const import DOMAIN, SUBENTRY_AGENT
from .coordinator import ServerCoordinator
from .flows.pipelines import async_release_pipelines
from .gate.gate import RECORDS, Records
from .gate.orphans import async_wind_up_orphans
from .health import Health
from .home.index import HomeIndex
from .panel.registration import async_hide_panel, async_setup_panel, async_show_panel
from .runtime import Runtime, StewardConfigEntry
from .services import async_setup_services
from .speech.language import async_get_language

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = (
    Platform.AI_TASK,
    Platform.BINARY_SENSOR,
    Platform.CONVERSATION,
    Platform.SENSOR,
    Platform.SWITCH,
)


async def async_setup(hass: HomeAssistant, _config: ConfigType) -> bool:
    """Load what all agents share, and register the actions and the panel's API."""
    hass.data[RECORDS] = await Records.async_load(hass)
    async_setup_services(hass)
    await async_setup_panel(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: StewardConfigEntry) -> bool:
    """Set up a server's agents. The server may be down: plain commands need none."""
    await async_get_language(hass, hass.config.language)
    await async_release_pipelines(hass)
    server = await async_server_at(hass, entry.data)
    coordinator = ServerCoordinator(hass, entry, server)
    index = HomeIndex(hass)
    for stop_watching in index.async_watch():
        entry.async_on_unload(stop_watching)
    entry.runtime_data = Runtime(
        server,
        index,
        hass.data[RECORDS],
        lambda: entry.async_start_reauth(hass),
        coordinator=coordinator,
        health={
            agent.subentry_id: Health(coordinator, agent)
            for agent in entry.get_subentries_of_type(SUBENTRY_AGENT)
        },
    )
    entry.async_on_unload(async_at_started(hass, async_wind_up_orphans))
    loaded = _settings(entry)

    async def reload_if_edited(hass: HomeAssistant, entry: StewardConfigEntry) -> None:
        if _settings(entry) != loaded:
            await hass.config_entries.async_reload(entry.entry_id)

    entry.async_on_unload(entry.add_update_listener(reload_if_edited))
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    await async_show_panel(hass, entry)
    entry.async_create_background_task(
        hass, coordinator.async_refresh(), "look at the server"
    )
    return True


async def async_unload_entry(hass: HomeAssistant, entry: StewardConfigEntry) -> bool:
    """Unload a server's agents."""
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: StewardConfigEntry) -> None:
    """End the timed changes of a removed server's agents, and mend their pipelines."""
    async_hide_panel(hass, entry)
    await async_release_pipelines(hass)
    await async_wind_up_orphans(hass)


def _settings(entry: StewardConfigEntry) -> list[Any]:
    """Return what needs a reload to change. The read-only switch needs none."""
    return [entry.data, *(agent.as_dict() for agent in entry.subentries.values())]
