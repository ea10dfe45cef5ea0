"""What really moves when an entity is told to. This is gate rule 3."""

from homeassistant.components.scene.const import DATA_COMPONENT as SCENES
from homeassistant.const import ATTR_ENTITY_ID, ATTR_GROUP_ENTITIES
from homeassistant.core import HomeAssistant, State, valid_entity_id
from homeassistant.helpers import entity_registry as er

_WRAPPER = "switch_as_x"


def members_of(hass: HomeAssistant, entity_id: str) -> frozenset[str]:
    """Return everything behind groups, scenes and wrappers, to any depth."""
    seen = {entity_id}
    queue = [entity_id]
    while queue:
        found = set(direct_members(hass, queue.pop())) - seen
        seen |= found
        queue += found
    return frozenset(seen - {entity_id})


def direct_members(hass: HomeAssistant, entity_id: str) -> list[str]:
    """Return the entities that one entity passes its commands to."""
    entry = er.async_get(hass).async_get(entity_id)
    state = hass.states.get(entity_id)
    listed = (
        [state.attributes.get(key) for key in (ATTR_ENTITY_ID, ATTR_GROUP_ENTITIES)]
        if state
        else []
    )
    if entry and (wrapping := entry.options.get(_WRAPPER)):
        listed.append(wrapping.get(ATTR_ENTITY_ID))
    return [
        member
        for value in listed
        for member in (value if isinstance(value, list | tuple | set) else [value])
        if isinstance(member, str) and valid_entity_id(member)
    ]


def states_set_by(hass: HomeAssistant, entity_id: str) -> list[State]:
    """Return the states in a scene. Only Home Assistant's own scenes tell them."""
    scenes = hass.data.get(SCENES)
    config = getattr(scenes and scenes.get_entity(entity_id), "scene_config", None)
    return list(config.states.values()) if config else []


def wrappers_of(hass: HomeAssistant, entity_id: str) -> list[str]:
    """Return the entities that show a switch as something else."""
    registry = er.async_get(hass)
    return [
        entry.entity_id
        for config_entry in hass.config_entries.async_entries(_WRAPPER)
        for entry in er.async_entries_for_config_entry(registry, config_entry.entry_id)
        if entity_id in direct_members(hass, entry.entity_id)
    ]
