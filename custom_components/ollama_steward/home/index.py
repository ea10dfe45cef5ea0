"""The index of exposed entities, which follows the registries by itself."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count, pairwise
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

from ..language.language import Language
from ..language.text import one_line
from .device import Device, Place, Stems
from .kinds import KINDS
from .pacing import paced

ASSISTANT = "conversation"
_KIND_ORDER = {domain: rank for rank, domain in enumerate(KINDS)}


@dataclass
class Catalogue:
    """The exposed devices at one moment, and the words that lead to them."""

    devices: dict[str, Device] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    by_word: dict[str, list[Device]] = field(default_factory=dict)
    by_sound: dict[str, list[str]] = field(default_factory=dict)
    by_sort: dict[str, list[Device]] = field(default_factory=dict)
    by_name: dict[Stems, list[Device]] = field(default_factory=dict)
    phrases: set[Stems] = field(default_factory=set)
    """Every whole name of a device or a place."""
    place_words: set[str] = field(default_factory=set)
    compounds: dict[str, Stems] = field(default_factory=dict)
    """Neighbouring words of a name, by how they read when run together."""

    def add(self, device: Device, language: Language) -> None:
        """Make a device findable."""
        words = set(device.words)
        for place in (device.area, device.floor):
            words.update(place.words if place else ())
        for word in words:
            if word not in self.by_word:
                self.by_sound.setdefault(language.sound(word), []).append(word)
            self.by_word.setdefault(word, []).append(device)
        for sort in device.sorts:
            self.by_sort.setdefault(sort, []).append(device)
        for name in {*device.names, language.stems(device.name)}:
            self.by_name.setdefault(name, []).append(device)
        self.add_phrases(device.names)

    def add_phrases(self, names: Iterable[Stems]) -> None:
        """Record whole names."""
        for name in names:
            self.phrases.add(name)
            self.compounds.update({"".join(pair): pair for pair in pairwise(name)})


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
        catalogue = Catalogue()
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
            catalogue.place_words |= place.words
            catalogue.add_phrases(place.names)

        def collect(state: State) -> None:
            if not async_should_expose(hass, ASSISTANT, state.entity_id):
                return
            entry = er.async_get(hass).async_get(state.entity_id)
            area_id = (entry and er.async_get_effective_area_id(hass, entry)) or ""
            aliases = intent.async_get_entity_aliases(hass, entry, state=state)
            device = catalogue.devices[state.entity_id] = _device(
                state,
                aliases,
                catalogue.places.get(area_id),
                floor_of.get(area_id),
                language,
            )
            device.registry_id = entry.id if entry else None

        await _in_slices(collect, sorted(hass.states.async_all(), key=_rank))
        _make_names_unique(list(catalogue.devices.values()))
        await _in_slices(
            lambda device: catalogue.add(device, language), catalogue.devices.values()
        )
        return catalogue


async def _in_slices[T](work: Callable[[T], None], items: Iterable[T]) -> None:
    async for item in paced(items):
        work(item)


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
def _names(
    texts: tuple[str, ...], language: Language
) -> tuple[frozenset[Stems], frozenset[str]]:
    names = frozenset(filter(None, (language.stems(text) for text in texts)))
    return names, frozenset(word for name in names for word in name)


def _place(
    place_id: str, name: str, aliases: Iterable[str], language: Language
) -> Place:
    return Place(place_id, one_line(name), *_names((name, *aliases), language))


def _device(
    state: State,
    aliases: list[str],
    area: Place | None,
    floor: Place | None,
    language: Language,
) -> Device:
    texts = [text for text in aliases if text.strip()] or [state.name]
    names, words = _names(tuple(texts), language)
    device_class = state.attributes.get(ATTR_DEVICE_CLASS) or f"plain_{state.domain}"
    return Device(
        entity_id=state.entity_id,
        domain=state.domain,
        # "Fish tank" is what people call "Shelly Plug 8C4F".
        name=one_line(min(texts, key=lambda text: any(map(str.isdigit, text)))),
        names=names,
        words=words,
        sorts=frozenset({state.domain, str(device_class)}),
        area=area,
        floor=floor,
    )


def _namesakes(devices: list[Device]) -> list[list[Device]]:
    groups: defaultdict[str, list[Device]] = defaultdict(list)
    for device in devices:
        groups[device.name.casefold()].append(device)
    return [group for group in groups.values() if len(group) > 1]


def _make_names_unique(devices: list[Device]) -> None:
    """Tell namesakes apart by area, then by kind, then by number."""
    for group in _namesakes(devices):
        if len({device.area for device in group}) > 1:
            for device in group:
                if (
                    device.area
                    and device.area.name.casefold() not in device.name.casefold()
                ):
                    device.name = f"{device.area.name} {device.name}"
    for first, *others in _namesakes(devices):
        for device in others:
            if device.domain != first.domain:
                device.name += f" {device.domain.replace('_', ' ')}"
    _number_namesakes(devices)


def _number_namesakes(devices: list[Device]) -> None:
    if groups := _namesakes(devices):
        taken = {device.name.casefold() for device in devices}
        for first, *others in groups:
            numbered = (f"{first.name} {number}" for number in count(2))
            for device in others:
                device.name = next(
                    name for name in numbered if name.casefold() not in taken
                )
                taken.add(device.name.casefold())


def ref_of(hass: HomeAssistant, entity_id: str) -> str:
    """Return what finds an entity again after a rename."""
    entry = er.async_get(hass).async_get(entity_id)
    return entry.id if entry else entity_id


def entity_id_of(hass: HomeAssistant, ref: str) -> str:
    """Return an entity's id now, or "" if it is gone or another has taken the id."""
    entity_id = er.async_resolve_entity_id(er.async_get(hass), ref) or ""
    return entity_id if ref_of(hass, entity_id) == ref else ""
