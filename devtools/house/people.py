"""Add Home Assistant's own people and zones for the simulated phones."""

from homeassistant.components import person, zone
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.setup import async_setup_component
import probatio

from .simulated_house.device_tracker import SimulatedPhone

# About 2 km between zones, so that none overlaps another.
_DEGREES_APART = 0.02


async def async_add_zones(hass: HomeAssistant, phones: list[SimulatedPhone]) -> None:
    """Create the zones that the phones are in."""
    if not phones:
        return
    await async_setup_component(hass, zone.DOMAIN, {})
    for phone in phones:
        if phone.zone_id is None or hass.states.get(phone.zone_id):
            continue
        offset = _DEGREES_APART * hass.states.async_entity_ids_count(zone.DOMAIN)
        latitude, longitude = phone.coordinates or (
            hass.config.latitude + offset,
            hass.config.longitude + offset,
        )
        config = probatio.Schema(zone.CREATE_FIELDS)(
            {"name": phone.place, "latitude": latitude, "longitude": longitude}
        )
        await hass.data[DATA_INSTANCES][zone.DOMAIN].async_add_entities(
            [zone.Zone.from_yaml(config)]
        )


async def async_add_person(hass: HomeAssistant, phone: SimulatedPhone) -> None:
    """Create the person who carries the phone."""
    await async_setup_component(hass, person.DOMAIN, {})
    await person.async_create_person(
        hass, phone.spec.name, device_trackers=[phone.entity_id]
    )
    (entity_id,) = person.persons_with_entity(hass, phone.entity_id)
    if entity_id != phone.spec.id:
        er.async_get(hass).async_update_entity(entity_id, new_entity_id=phone.spec.id)
        await hass.async_block_till_done()
