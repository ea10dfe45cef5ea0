"""Diagnostics that can be attached to a public bug report."""

from dataclasses import asdict
from typing import Any

from homeassistant.components.diagnostics import async_redact_data
from homeassistant.const import CONF_API_KEY, CONF_URL, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from .const import DOMAIN
from .gate.journal import Entry
from .health import Health
from .runtime import StewardConfigEntry

_SECRET = {CONF_API_KEY, CONF_URL, "instructions", "phone", "pin_hash"}
_RECENT_PLANS = 20


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: StewardConfigEntry
) -> dict[str, Any]:
    """Return the settings and the health of a server and its agents."""
    coordinator = entry.runtime_data.coordinator
    return {
        "server": {
            **async_redact_data(entry.data, _SECRET),
            "reachable": coordinator.reachable,
            "fault": coordinator.fault,
            "models": sorted(coordinator.data or ()),
        },
        "agents": [
            _agent(hass, entry, health) for health in entry.runtime_data.health.values()
        ],
    }


def _agent(
    hass: HomeAssistant, entry: StewardConfigEntry, health: Health
) -> dict[str, Any]:
    entity_id = er.async_get(hass).async_get_entity_id(
        Platform.CONVERSATION, DOMAIN, health.subentry.subentry_id
    )
    plans = entry.runtime_data.records.journal.newest_first({entity_id or ""})
    # The ids of areas, labels and entities spell out their names.
    settings = {
        key: len(value)
        if isinstance(value, list) and key != "allowed_domains"
        else value
        for key, value in health.subentry.data.items()
    }
    return {
        "settings": async_redact_data(settings, _SECRET),
        "read_only": health.read_only,
        "counts": asdict(health.counts),
        "recent_plans": [_plan(plan) for plan in plans[:_RECENT_PLANS]],
    }


def _plan(entry: Entry) -> dict[str, Any]:
    """Keep what was decided, and not who said what about which device, or when."""
    return {
        "source": entry["source"],
        "decision": entry["decision"],
        "reasons": entry["reasons"],
        "actions": [
            {
                "domain": row["entity_id"].partition(".")[0],
                **{key: row[key] for key in ("action", "outcome", "refused")},
            }
            for row in entry["actions"]
        ],
    }
