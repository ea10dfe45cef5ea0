"""The integration that owns the simulated devices: one config entry a house."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, split_entity_id

from .entity import DATA_ENTITIES, DOMAIN

__all__ = ["DATA_ENTITIES", "DOMAIN"]


async def async_setup_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Add the house's entities."""
    await hass.config_entries.async_forward_entry_setups(entry, _kinds(hass, entry))
    return True


async def async_unload_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    """Remove the house's entities."""
    return await hass.config_entries.async_unload_platforms(entry, _kinds(hass, entry))


def _kinds(hass: HomeAssistant, entry: ConfigEntry) -> set[str]:
    entities = hass.data[DATA_ENTITIES][entry.entry_id]
    return {split_entity_id(entity.entity_id)[0] for entity in entities}
