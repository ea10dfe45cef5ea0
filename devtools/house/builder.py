"""Build a fixture's house inside a running Home Assistant."""

from collections.abc import Mapping
from dataclasses import dataclass
import sys
from types import MappingProxyType
from typing import Any

from homeassistant import loader
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.config_entries import SOURCE_SYSTEM, ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.setup import async_setup_component

from .configured import CONFIGURED_KINDS, async_add_configured
from .fixtures import parse_house
from .inert import INERT_KINDS, async_add_inert
from .kinds import create_entity
from .people import async_add_person, async_add_zones
from .registries import (
    async_map_segments,
    async_place_entities,
    async_register_areas,
    async_register_devices,
)
from .simulated_house import DATA_ENTITIES, DOMAIN
from .simulated_house.device_tracker import SimulatedPhone
from .simulated_house.entity import SimulatedEntity
from .simulated_house.vacuum import SimulatedVacuum
from .spec import FixtureError, HouseSpec


@dataclass(frozen=True)
class House:
    """A built house. The mappings lead from the fixture's ids to the registries'."""

    entity_ids: list[str]
    area_ids: dict[str, str]
    device_ids: dict[str, str]


async def async_build_house(
    hass: HomeAssistant,
    fixtures: Mapping[str, Any],
    overrides: Mapping[str, Any] | None = None,
    expose: bool = True,  # noqa: FBT001, FBT002
) -> House:
    """Add the fixtures' house, with a case's `setup` laid over it.

    Without `expose`, Home Assistant's defaults decide what Assist may see.
    """
    spec = parse_house(fixtures, overrides, hass.config.units.temperature_unit)
    # First, because the entities read their times as local.
    await _async_localise(hass, spec)
    entities = [
        create_entity(entity)
        for entity in spec.entities
        if entity.domain not in (*CONFIGURED_KINDS, *INERT_KINDS)
    ]
    entity_ids = [entity.id for entity in spec.entities]
    for entity_id in entity_ids:
        if not hass.states.async_available(entity_id):
            raise FixtureError(f"{entity_id} exists already")
    phones = [entity for entity in entities if isinstance(entity, SimulatedPhone)]

    await async_setup_component(hass, "homeassistant", {})
    await async_add_zones(hass, phones)
    entry = await _async_add_entry(hass, entities)
    for phone in phones:
        await async_add_person(hass, phone)
    await async_add_configured(hass, spec.entities)
    async_add_inert(hass, spec.entities)

    area_ids = async_register_areas(hass, spec)
    device_ids = async_register_devices(hass, spec, entry.entry_id, area_ids)
    async_place_entities(hass, spec, area_ids, device_ids)
    for entity in entities:
        if isinstance(entity, SimulatedVacuum) and entity.segments:
            async_map_segments(hass, entity, area_ids)
    await hass.async_block_till_done()

    for entity_id in entity_ids:
        if hass.states.get(entity_id) is None:
            raise FixtureError(f"{entity_id}: Home Assistant refused it; see its log")
        if expose:
            async_expose_entity(hass, "conversation", entity_id, should_expose=True)
    return House(entity_ids, area_ids, device_ids)


async def _async_localise(hass: HomeAssistant, spec: HouseSpec) -> None:
    if spec.time_zone:
        await hass.config.async_set_time_zone(spec.time_zone)
    if spec.units:
        hass.config.units = spec.units


async def _async_add_entry(
    hass: HomeAssistant, entities: list[SimulatedEntity]
) -> ConfigEntry:
    # The loader searches only custom_components, which holds only what we ship.
    integration = await hass.async_add_executor_job(
        loader.Integration.resolve_from_root, hass, sys.modules[__package__], DOMAIN
    )
    if integration is None:
        raise loader.IntegrationNotFound(DOMAIN)
    hass.data[loader.DATA_INTEGRATIONS].setdefault(DOMAIN, integration)

    entry = ConfigEntry(
        data={},
        discovery_keys=MappingProxyType({}),
        domain=DOMAIN,
        minor_version=1,
        options=None,
        source=SOURCE_SYSTEM,
        subentries_data=None,
        title="Simulated house",
        unique_id=None,
        version=1,
    )
    hass.data.setdefault(DATA_ENTITIES, {})[entry.entry_id] = entities
    await hass.config_entries.async_add(entry)
    return entry
