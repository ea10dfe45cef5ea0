"""What every simulated entity and platform shares."""

from abc import abstractmethod
from collections.abc import Awaitable, Callable

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util.hass_dict import HassKey

from ..spec import EntitySpec
from ..values import Values

DOMAIN = "simulated_house"
DATA_ENTITIES: HassKey[dict[str, list[SimulatedEntity]]] = HassKey(DOMAIN)


class SimulatedEntity(Entity):
    """An entity that starts as its fixture says and obeys at once."""

    _attr_should_poll = False

    def __init__(self, spec: EntitySpec) -> None:
        self.entity_id = self._attr_unique_id = spec.id
        self.become(spec)

    def become(self, spec: EntitySpec) -> None:
        """Take all of a fixture's values, without publishing them."""
        self.spec = spec
        self._attr_name = spec.name
        values = Values(spec)
        state = values.remaining.get("state")
        self._attr_available = state != STATE_UNAVAILABLE
        if state in (STATE_UNAVAILABLE, STATE_UNKNOWN):
            del values.remaining["state"]
        self._configure(values)
        # Some kinds work out their own state: a to-do list counts its items.
        values.remaining.pop("state", None)
        self._attr_extra_state_attributes = values.remaining

    @abstractmethod
    def _configure(self, values: Values) -> None:
        """Take the values that this kind of entity understands."""


def platform_for(
    kind: type[SimulatedEntity],
) -> Callable[
    [HomeAssistant, ConfigEntry, AddConfigEntryEntitiesCallback], Awaitable[None]
]:
    """Return the `async_setup_entry` that adds a house's entities of one kind."""

    async def async_setup_entry(
        hass: HomeAssistant,
        entry: ConfigEntry,
        async_add_entities: AddConfigEntryEntitiesCallback,
    ) -> None:
        entities = hass.data[DATA_ENTITIES][entry.entry_id]
        # New objects, because an entity cannot be added again after a reload.
        async_add_entities(
            kind(entity.spec) for entity in entities if isinstance(entity, kind)
        )

    return async_setup_entry
