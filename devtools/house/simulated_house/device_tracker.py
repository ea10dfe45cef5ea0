"""The simulated phones that tell Home Assistant where people are."""

from typing import override

from homeassistant.components.device_tracker import TrackerEntity
from homeassistant.const import (
    ATTR_LATITUDE,
    ATTR_LONGITUDE,
    STATE_HOME,
    STATE_NOT_HOME,
    STATE_UNKNOWN,
)
from homeassistant.helpers import config_validation as cv
from homeassistant.util import slugify

from ..values import Values, word
from .entity import SimulatedEntity, platform_for

# Where someone in no zone is: about 50 km from home.
_DEGREES_AWAY = 0.5


class SimulatedPhone(SimulatedEntity, TrackerEntity):
    """The phone of the person that the fixture describes."""

    @override
    def _configure(self, values: Values) -> None:
        self.entity_id = f"device_tracker.{self.spec.id.partition('.')[2]}_phone"
        self._attr_name = f"{self.spec.name} Phone"
        # A person whose only tracker is unavailable is "unknown".
        if self.spec.values.get("state") == STATE_UNKNOWN:
            self._attr_available = False
        self.place = values.take("state", word, STATE_HOME)
        self.zone_id = (
            None if self.place == STATE_NOT_HOME else f"zone.{slugify(self.place)}"
        )
        self._attr_in_zones = [self.zone_id] if self.zone_id else []
        latitude = values.optional(ATTR_LATITUDE, cv.latitude)
        longitude = values.optional(ATTR_LONGITUDE, cv.longitude)
        self.coordinates = (
            None if latitude is None or longitude is None else (latitude, longitude)
        )

    @override
    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self.move()

    def move(self) -> None:
        """Go to the place, whose zone must exist by now."""
        self._attr_latitude, self._attr_longitude = self.coordinates or self._locate()

    def _locate(self) -> tuple[float, float]:
        if self.zone_id and (zone := self.hass.states.get(self.zone_id)):
            return zone.attributes[ATTR_LATITUDE], zone.attributes[ATTR_LONGITUDE]
        return self.hass.config.latitude, self.hass.config.longitude - _DEGREES_AWAY


async_setup_entry = platform_for(SimulatedPhone)
