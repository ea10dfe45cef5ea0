"""Change a built house as the world does: through no action of Home Assistant's."""

import asyncio
from collections.abc import Mapping
from typing import Any

from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers.entity_component import DATA_INSTANCES

from .fixtures import laid_over
from .people import async_add_zones
from .simulated_house.device_tracker import SimulatedPhone
from .simulated_house.entity import SimulatedEntity


async def async_change_house(
    hass: HomeAssistant, changes: Mapping[str, Any], user_id: str | None = None
) -> None:
    """Lay values over simulated entities. What that sets off is left running."""
    entities = [
        entity
        for component in hass.data[DATA_INSTANCES].values()
        for entity in component.entities
        if isinstance(entity, SimulatedEntity) and entity.spec.id in changes
    ]
    for entity in entities:
        entity.become(laid_over(entity.spec, changes[entity.spec.id]))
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
