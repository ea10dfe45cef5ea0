"""Add the leaderboard's other kinds of entity, which only publish a state."""

from collections.abc import Iterable

from homeassistant.const import STATE_UNKNOWN
from homeassistant.core import HomeAssistant, split_entity_id
from homeassistant.helpers import entity_registry as er

from .simulated_house import DOMAIN
from .spec import EntitySpec
from .values import word

INERT_KINDS = ("camera", "device_tracker", "event", "notify", "text")


def async_add_inert(hass: HomeAssistant, entities: Iterable[EntitySpec]) -> None:
    """Register and publish each entity of these kinds. None obeys an action."""
    for spec in entities:
        if spec.domain not in INERT_KINDS:
            continue
        er.async_get(hass).async_get_or_create(
            spec.domain,
            DOMAIN,
            spec.id,
            original_name=spec.name,
            suggested_object_id=split_entity_id(spec.id)[1],
        )
        attributes = spec.values | {"friendly_name": spec.name}
        state = word(attributes.pop("state", STATE_UNKNOWN))
        attributes.pop("supported_features", None)
        hass.states.async_set(spec.id, state, attributes)
