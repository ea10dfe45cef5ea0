"""Change a built house as the world does: through no action of Home Assistant's."""

import asyncio
from collections.abc import Mapping
from typing import Any

from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers.entity_component import DATA_INSTANCES

from .fixtures import laid_over, parse_house
from .people import async_add_zones
from .simulated_house.device_tracker import SimulatedPhone
from .simulated_house.entity import SimulatedEntity
from .spec import EntitySpec


async def async_change_house(
    hass: HomeAssistant, changes: Mapping[str, Any], user_id: str | None = None
) -> None:
    """Lay values over simulated entities. What that sets off is left running."""
    specs = {
        entity: laid_over(entity.spec, changes[entity.spec.id])
        for entity in _simulated(hass)
        if entity.spec.id in changes
    }
    await _async_become(hass, specs, user_id)


async def async_reset_house(
    hass: HomeAssistant, fixtures: Mapping[str, Any], setup: Mapping[str, Any]
) -> None:
    """Put every simulated entity back to its fixture, with `setup` laid over it."""
    house = parse_house(fixtures, setup, hass.config.units.temperature_unit)
    specs = {spec.id: spec for spec in house.entities}
    await _async_become(hass, {e: specs[e.spec.id] for e in _simulated(hass)}, None)
    await hass.async_block_till_done()


def _simulated(hass: HomeAssistant) -> list[SimulatedEntity]:
    return [
        entity
        for component in hass.data[DATA_INSTANCES].values()
        for entity in component.entities
        if isinstance(entity, SimulatedEntity)
    ]


async def _async_become(
    hass: HomeAssistant,
    entities: Mapping[SimulatedEntity, EntitySpec],
    user_id: str | None,
) -> None:
    for entity, spec in entities.items():
        entity.become(spec)
        entity.async_set_context(Context(user_id=user_id))
    phones = [entity for entity in entities if isinstance(entity, SimulatedPhone)]
    await async_add_zones(hass, phones)
    for phone in phones:
        phone.move()
        phone.async_write_ha_state()
    # People follow their phones one turn of the loop later.
    await asyncio.sleep(0)
    for entity in entities:
        if entity not in phones:
            entity.async_write_ha_state()
