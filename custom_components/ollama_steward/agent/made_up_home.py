"""A small home that exists only in memory, to try a model on."""

from dataclasses import dataclass
from typing import Any, override

from homeassistant.components.climate.const import ClimateEntityFeature as Climate
from homeassistant.components.cover import CoverEntityFeature as Cover
from homeassistant.components.fan import FanEntityFeature as Fan
from homeassistant.components.media_player.const import (
    MediaPlayerEntityFeature as Media,
)
from homeassistant.core import Context, HomeAssistant, State
from homeassistant.util import slugify

from ..home.catalogue import Catalogue
from ..home.entity import ExposedEntity, Place
from ..home.index import exposed
from ..home.view import Caller, HomeView
from ..speech.language import Language

_DIMMER = {"supported_color_modes": ["brightness"], "brightness": 204}
_BLIND = {
    "device_class": "blind",
    "current_position": 100,
    "supported_features": Cover.OPEN | Cover.CLOSE | Cover.SET_POSITION,
}
_HEATING = {
    "hvac_modes": ["off", "heat"],
    "temperature": 19,
    "min_temp": 7,
    "max_temp": 30,
    "supported_features": Climate.TARGET_TEMPERATURE,
}
_SPEAKER = {
    "device_class": "speaker",
    "volume_level": 0.5,
    "supported_features": Media.PAUSE | Media.PLAY | Media.VOLUME_SET,
}
_HUMIDITY = {"device_class": "humidity", "unit_of_measurement": "%"}
_THINGS: tuple[tuple[str, str, str, str, dict[str, Any]], ...] = (
    ("lock", "Side Door", "Hall", "unlocked", {}),
    ("cover", "Study Blind", "Study", "open", _BLIND),
    ("climate", "Heating", "Hall", "heat", _HEATING),
    ("light", "Kitchen Light", "Kitchen", "off", _DIMMER),
    ("light", "Hall Light", "Hall", "on", _DIMMER),
    ("light", "Desk Lamp", "Study", "on", _DIMMER),
    ("fan", "Study Fan", "Study", "off", {"supported_features": ~Fan(0)}),
    ("media_player", "Kitchen Speaker", "Kitchen", "playing", _SPEAKER),
    ("switch", "Kettle", "Kitchen", "off", {}),
    ("sensor", "Bathroom Humidity", "Bathroom", "73", _HUMIDITY),
    ("sensor", "Study Humidity", "Study", "41", _HUMIDITY),
    ("sensor", "Dishwasher", "Kitchen", "drying", {}),
)
_STATES = {
    name: State(
        f"{domain}.made_up_{slugify(name)}",
        state,
        {"friendly_name": name, **attributes},
    )
    for domain, name, _, state, attributes in _THINGS
}


@dataclass(frozen=True)
class MadeUpHome(HomeView):
    """A view of things that are no entities, so nothing can change them."""

    @classmethod
    def of(cls, hass: HomeAssistant, english: Language) -> MadeUpHome:
        """Furnish it."""
        catalogue = Catalogue(english)
        for _, name, room, _, _ in _THINGS:
            entity = exposed(_STATES[name], [name], english)
            entity.area = catalogue.places.setdefault(
                room, Place(room, room, frozenset({english.stems(room)}))
            )
            catalogue.add_place(entity.area)
            catalogue.add(entity)
        return cls(hass, catalogue, english, Caller(Context(), "", english.code))

    @override
    def sees(self, entity_id: str) -> bool:
        """Show everything that was made up, and nothing real."""
        return entity_id in self.catalogue.entities

    @override
    def state(self, entity: ExposedEntity) -> State:
        """Return a thing's one state."""
        return _STATES[entity.name]
