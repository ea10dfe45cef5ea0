"""Enter a house in the floor, area, device and entity registries."""

from dataclasses import asdict
from typing import Any

from homeassistant.const import ATTR_FRIENDLY_NAME
from homeassistant.core import HomeAssistant, callback
from homeassistant.core_config import DATA_CUSTOMIZE
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers.entity_values import EntityValues
from homeassistant.util.hass_dict import HassKey

from .simulated_house import DOMAIN
from .simulated_house.vacuum import SimulatedVacuum
from .spec import EntitySpec, HouseSpec

_DATA_NAMES: HassKey[dict[str, dict[str, Any]]] = HassKey(f"{DOMAIN}_names")


@callback
def async_register_areas(hass: HomeAssistant, house: HouseSpec) -> dict[str, str]:
    """Create the floors and areas; return the areas' registry ids."""
    floors, areas = fr.async_get(hass), ar.async_get(hass)
    area_ids = {}
    for spec in house.areas:
        area = areas.async_get_or_create(spec.name)
        if spec.aliases:
            areas.async_update(area.id, aliases=set(spec.aliases))
        if spec.floor is not None:
            known = floors.async_get_floor_by_name(spec.floor)
            floor = known or floors.async_create(spec.floor)
            areas.async_update(area.id, floor_id=floor.floor_id)
        area_ids[spec.id] = area.id
    return area_ids


@callback
def async_register_devices(
    hass: HomeAssistant, house: HouseSpec, entry_id: str, area_ids: dict[str, str]
) -> dict[str, str]:
    """Create the devices; return their registry ids."""
    devices = dr.async_get(hass)
    device_ids = {}
    for spec in house.devices:
        info: dict[str, Any] = spec.info
        device = devices.async_get_or_create(
            config_entry_id=entry_id,
            identifiers={(DOMAIN, spec.id)},
            name=spec.name,
            **info,
        )
        if spec.area is not None:
            devices.async_update_device(device.id, area_id=area_ids[spec.area])
        device_ids[spec.id] = device.id
    return device_ids


@callback
def async_place_entities(
    hass: HomeAssistant,
    house: HouseSpec,
    area_ids: dict[str, str],
    device_ids: dict[str, str],
) -> None:
    """Give each entity its device, area and names."""
    registry = er.async_get(hass)
    device_areas = {device.id: device.area for device in house.devices}
    for spec in house.entities:
        # As in a real home, an entity in its device's area inherits that area.
        inherited = device_areas[spec.device] if spec.device else None
        own_area = None if spec.area == inherited else spec.area
        entry = registry.async_update_entity(
            spec.id,
            area_id=area_ids[own_area] if own_area else None,
            device_id=device_ids[spec.device] if spec.device else None,
        )
        _async_name_entity(hass, entry, spec)


@callback
def async_map_segments(
    hass: HomeAssistant, vacuum: SimulatedVacuum, area_ids: dict[str, str]
) -> None:
    """Map a vacuum cleaner's segments to areas, as its owner would."""
    er.async_get(hass).async_update_entity_options(
        vacuum.entity_id,
        "vacuum",
        {
            "area_mapping": {area_ids[each.id]: [each.id] for each in vacuum.segments},
            "last_seen_segments": [asdict(each) for each in vacuum.segments],
        },
    )


@callback
def _async_name_entity(
    hass: HomeAssistant, entry: er.RegistryEntry, spec: EntitySpec
) -> None:
    # Home Assistant puts the device's name before the entity's. Where that would
    # differ from the fixture, do as a user must: customise it and add an alias.
    spoken_name: er.AliasEntry = er.COMPUTED_NAME
    if er.async_get_legacy_friendly_name(hass, entry) != spec.name:
        names = hass.data.setdefault(_DATA_NAMES, {})
        names[spec.id] = {ATTR_FRIENDLY_NAME: spec.name}
        hass.data[DATA_CUSTOMIZE] = EntityValues(names)
        spoken_name = spec.name
    if er.async_get_full_entity_name(hass, entry) != spec.name:
        spoken_name = spec.name
    er.async_get(hass).async_update_entity(
        spec.id, aliases=[spoken_name, *spec.aliases]
    )
