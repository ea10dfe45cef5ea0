"""Which agents there are, what is wrong with them, and when to look again."""

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components import websocket_api
from homeassistant.config_entries import (
    SIGNAL_CONFIG_ENTRY_CHANGED,
    ConfigEntry,
    ConfigEntryChange,
    ConfigEntryState,
)
from homeassistant.const import CONF_MODEL, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect
import probatio

from ..const import DOMAIN, SIGNAL_CHANGED
from ..gate.journal import EVENT_PLAN
from ..runtime import StewardConfigEntry
from ..speech.language import Language, async_get_language
from .command import LANGUAGE, Data


@websocket_api.websocket_command(
    {probatio.Required("type"): f"{DOMAIN}/agents", **LANGUAGE}
)
@websocket_api.async_response
async def ws_agents(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: Data
) -> None:
    """List the agents that the user may read."""
    language = await async_get_language(hass, msg.get("language", hass.config.language))
    agents = [_status(*each, language) for each in _agents_of(hass, connection.user)]
    connection.send_result(msg["id"], {"agents": agents})


@websocket_api.websocket_command({probatio.Required("type"): f"{DOMAIN}/subscribe"})
@callback
def ws_subscribe(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: Data
) -> None:
    """Tell of changes. The events are empty, so that they hold nobody's words."""
    _agents_of(hass, connection.user)

    @callback
    def changed(_event: object = None) -> None:
        connection.send_event(msg["id"], {})

    @callback
    def entry_changed(_change: ConfigEntryChange, entry: ConfigEntry) -> None:
        if entry.domain == DOMAIN:
            changed()

    listeners = (
        hass.bus.async_listen(EVENT_PLAN, changed),
        async_dispatcher_connect(hass, SIGNAL_CHANGED, changed),
        async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, entry_changed),
    )

    @callback
    def unsubscribe() -> None:
        for stop in listeners:
            stop()

    connection.subscriptions[msg["id"]] = unsubscribe
    connection.send_result(msg["id"])


def _agents_of(
    hass: HomeAssistant, user: User
) -> list[tuple[StewardConfigEntry, er.RegistryEntry]]:
    """Return a user's agents, even in mid-reload. Refuse a user who may read none."""
    registry = er.async_get(hass)
    agents = [
        (entry, agent)
        for entry in hass.config_entries.async_entries(DOMAIN)
        for agent in er.async_entries_for_config_entry(registry, entry.entry_id)
        if agent.domain == Platform.CONVERSATION
        and agent.unique_id in entry.subentries
        and not agent.disabled
    ]
    readable = [
        (entry, agent)
        for entry, agent in agents
        if user.permissions.check_entity(agent.entity_id, POLICY_READ)
    ]
    if agents and not readable:
        raise Unauthorized
    return readable


def _status(
    entry: StewardConfigEntry, agent: er.RegistryEntry, language: Language
) -> Data:
    subentry = entry.subentries[agent.unique_id]
    is_loaded = entry.state is ConfigEntryState.LOADED
    health = entry.runtime_data.health.get(agent.unique_id) if is_loaded else None
    fault = health.fault if health else None
    return {
        "agent_id": agent.entity_id,
        "name": subentry.title,
        "device_id": agent.device_id,
        "read_only": bool(health and health.read_only),
        "fault": fault
        and {
            "key": fault,
            "text": language.say(f"fault.{fault}", model=subentry.data[CONF_MODEL]),
        },
    }
