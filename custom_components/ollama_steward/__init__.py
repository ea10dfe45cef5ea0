"""Ollama Steward: a local model proposes; code decides, acts and reports."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import CONF_API_KEY, CONF_URL, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType
from homeassistant.util.ssl import get_default_context

from .agent.steward import Shared
from .const import DOMAIN
from .gate.gate import RECORDS, Records
from .home.index import HomeIndex
from .language.language import load_languages
from .model.server import Server
from .services import async_setup_services

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = (Platform.CONVERSATION,)

type StewardConfigEntry = ConfigEntry[Shared]


async def async_setup(hass: HomeAssistant, _config: ConfigType) -> bool:
    """Load what all agents share, and register the actions."""
    hass.data[RECORDS] = await Records.async_load(hass)
    async_setup_services(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: StewardConfigEntry) -> bool:
    """Set up a server's agents. The server may be down: plain commands need none."""
    languages = await hass.async_add_executor_job(load_languages)
    server = Server(
        entry.data[CONF_URL], entry.data.get(CONF_API_KEY), get_default_context()
    )
    entry.async_on_unload(server.async_close)
    index = HomeIndex(hass)
    for stop_watching in index.async_watch():
        entry.async_on_unload(stop_watching)
    entry.runtime_data = Shared(
        server,
        index,
        languages,
        hass.data[RECORDS],
        lambda: entry.async_start_reauth(hass),
    )
    entry.async_on_unload(entry.add_update_listener(_async_reload))
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    return True


async def async_unload_entry(hass: HomeAssistant, entry: StewardConfigEntry) -> bool:
    """Unload a server's agents."""
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def _async_reload(hass: HomeAssistant, entry: StewardConfigEntry) -> None:
    await hass.config_entries.async_reload(entry.entry_id)
