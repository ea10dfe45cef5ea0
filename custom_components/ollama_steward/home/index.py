"""The index of exposed entities, which follows the registries by itself."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import count
from typing import Any

from homeassistant.components.homeassistant.exposed_entities import (
    async_listen_entity_updates,
    async_should_expose,
)
from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_FRIENDLY_NAME,
    EVENT_STATE_CHANGED,
)
from homeassistant.core import (
    CALLBACK_TYPE,
    EventStateChangedData,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers import intent

from ..speech.language import Language
from ..speech.text import one_line
from .catalogue import Catalogue
from .entity import ExposedEntity, Place, Stems
from .kinds import KINDS
from .pacing import paced

ASSISTANT = "conversation"
_KIND_ORDER = {domain: rank for rank, domain in enumerate(KINDS)}


class HomeIndex:
    """Keeps a catalogue for each language, and drops them when the home changes."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._catalogues: dict[str, Catalogue] = {}
        self._building = asyncio.Lock()

    @callback
    def async_watch(self) -> list[CALLBACK_TYPE]:
        """Start following the home, and return the functions that stop it."""
        bus = self._hass.bus
        return [
            async_listen_entity_updates(self._hass, ASSISTANT, self._forget),
            bus.async_listen(EVENT_STATE_CHANGED, self._forget, _changes_identity),
            bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._forget),
            bus.async_listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, self._forget),
            bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, self._forget),
            bus.async_listen(fr.EVENT_FLOOR_REGISTRY_UPDATED, self._forget),
        ]

    @callback
    def _forget(self, _event: Any = None) -> None:
        self._catalogues = {}

    async def async_catalogue(self, language: Language) -> Catalogue:
        """Return the current catalogue, building it in slices if need be."""
        async with self._building:
            # A change during the build replaces this dict, so the result is not kept.
            catalogues = self._catalogues
            if language.code not in catalogues:
                catalogues[language.code] = await self._build(language)
            return catalogues[language.code]

    async def _build(self, language: Language) -> Catalogue:
        hass = self._hass
        catalogue = Catalogue(language)
        floors = {
            floor.floor_id: _place(floor.floor_id, floor.name, floor.aliases, language)
            for floor in fr.async_get(hass).async_list_floors()
        }
        floor_of: dict[str, Place | None] = {}
        for area in ar.async_get(hass).async_list_areas():
            catalogue.places[area.id] = _place(
                area.id, area.name, area.aliases, language
            )
            floor_of[area.id] = floors.get(area.floor_id or "")
        for place in (*floors.values(), *catalogue.places.values()):
            catalogue.add_place(place)

        registry, entities = er.async_get(hass), []
        async for state in paced(sorted(hass.states.async_all(), key=_rank)):
            if not async_should_expose(hass, ASSISTANT, state.entity_id):
                continue
            entry = registry.async_get(state.entity_id)
            area_id = (entry and er.async_get_effective_area_id(hass, entry)) or ""
            aliases = intent.async_get_entity_aliases(hass, entry, state=state)
            entity = exposed(state, aliases, language)
            entity.area, entity.floor = (
                catalogue.places.get(area_id),
                floor_of.get(area_id),
            )
            entity.registry_id = entry.id if entry else None
            entities.append(entity)
        _make_names_unique(entities)
        async for entity in paced(entities):
            catalogue.add(entity)
        return catalogue


@callback
def _changes_identity(data: EventStateChangedData) -> bool:
    old, new = data["old_state"], data["new_state"]
    return (
        old is None
        or new is None
        or any(
            old.attributes.get(key) != new.attributes.get(key)
            for key in (ATTR_FRIENDLY_NAME, ATTR_DEVICE_CLASS)
        )
    )


def _rank(state: State) -> tuple[int, str]:
    return _KIND_ORDER.get(state.domain, len(_KIND_ORDER)), state.entity_id


# Most names outlive a rebuild.
@lru_cache(maxsize=8192)
def _names(texts: tuple[str, ...], language: Language) -> frozenset[Stems]:
    return frozenset(filter(None, (language.stems(text) for text in texts)))


def _place(
    place_id: str, name: str, aliases: Iterable[str], language: Language
) -> Place:
    return Place(place_id, one_line(name), _names((name, *aliases), language))


def exposed(state: State, aliases: list[str], language: Language) -> ExposedEntity:
    """Describe an entity, apart from where it is."""
    texts = [text for text in aliases if text.strip()] or [state.name]
    device_class = state.attributes.get(ATTR_DEVICE_CLASS)
    # A sensor of light is no light.
    if device_class in {None, "light"}:
        device_class = f"plain_{state.domain}"
    return ExposedEntity(
        entity_id=state.entity_id,
        domain=state.domain,
        # "Fish tank" is what people call "Shelly Plug 8C4F".
        name=one_line(min(texts, key=lambda text: any(map(str.isdigit, text)))),
        names=_names(tuple(texts), language),
        sorts=frozenset({state.domain, str(device_class)}),
    )


def _namesakes(entities: list[ExposedEntity]) -> list[list[ExposedEntity]]:
    groups: defaultdict[str, list[ExposedEntity]] = defaultdict(list)
    for entity in entities:
        groups[entity.name.casefold()].append(entity)
    return [group for group in groups.values() if len(group) > 1]


def _make_names_unique(entities: list[ExposedEntity]) -> None:
    """Tell namesakes apart by area, then by kind, then by number."""
    for group in _namesakes(entities):
        if len({entity.area for entity in group}) > 1:
            for entity in group:
                if (
                    entity.area
                    and entity.area.name.casefold() not in entity.name.casefold()
                ):
                    entity.name = f"{entity.area.name} {entity.name}"
    for first, *others in _namesakes(entities):
        for entity in others:
            if entity.domain != first.domain:
                entity.name += f" {entity.domain.replace('_', ' ')}"
    _number_namesakes(entities)


def _number_namesakes(entities: list[ExposedEntity]) -> None:
    if groups := _namesakes(entities):
        taken = {entity.name.casefold() for entity in entities}
        for first, *others in groups:
            numbered = (f"{first.name} {number}" for number in count(2))
            for entity in others:
                entity.name = next(
                    name for name in numbered if name.casefold() not in taken
                )
                taken.add(entity.name.casefold())


def ref_of(hass: HomeAssistant, entity_id: str) -> str:
    """Return what finds an entity again after a rename."""
    entry = er.async_get(hass).async_get(entity_id)
    return entry.id if entry else entity_id


def entity_id_of(hass: HomeAssistant, ref: str) -> str:
    """Return an entity's id now, or "" if it is gone or another has taken the id."""
    entity_id = er.async_resolve_entity_id(er.async_get(hass), ref) or ""
    return entity_id if ref_of(hass, entity_id) == ref else ""
