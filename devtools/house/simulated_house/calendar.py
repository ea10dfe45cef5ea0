"""Simulated calendars."""

from datetime import datetime
from typing import Any, override

from homeassistant.components.calendar import (
    CalendarEntity,
    CalendarEntityFeature,
    CalendarEvent,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
from homeassistant.util.ulid import ulid_now
import probatio

from ..values import (
    Values,
    flags,
    list_of,
    without_nulls,
)
from .entity import DOMAIN, SimulatedEntity, platform_for
from .moments import date_or_time

EVENT_ENTERED = f"{DOMAIN}_entered"
_SYNONYMS = {"dtstart": "start", "dtend": "end"}
_EVENT = probatio.Schema(
    {
        probatio.Required("summary"): cv.string,
        probatio.Required("start"): date_or_time,
        probatio.Required("end"): date_or_time,
        probatio.Optional("uid", default=ulid_now): cv.string,
        probatio.Optional("description"): cv.string,
        probatio.Optional("location"): cv.string,
    }
)


class SimulatedCalendar(SimulatedEntity, CalendarEntity):
    """A calendar of events that do not repeat."""

    @override
    def _configure(self, values: Values) -> None:
        self._keep(values.take("events", list_of(_event), []))
        self._attr_supported_features = values.take(
            "supported_features",
            flags(CalendarEntityFeature),
            CalendarEntityFeature.CREATE_EVENT | CalendarEntityFeature.DELETE_EVENT,
        )

    def _keep(self, events: list[CalendarEvent]) -> None:
        self._events = sorted(events, key=lambda event: event.start_datetime_local)

    @property
    @override
    def event(self) -> CalendarEvent | None:
        now = dt_util.now()
        return next(
            (event for event in self._events if event.end_datetime_local > now), None
        )

    @override
    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        return [
            event
            for event in self._events
            if event.start_datetime_local < end_date
            and event.end_datetime_local > start_date
        ]

    @override
    async def async_create_event(self, **kwargs: Any) -> None:
        targets = {str(key) for key in cv.ENTITY_SERVICE_FIELDS}
        fields = {key: value for key, value in kwargs.items() if key not in targets}
        event = _event(fields)
        self._keep([*self._events, event])
        self.async_write_ha_state()
        start = event.start_datetime_local.replace(tzinfo=None)
        self.hass.bus.async_fire(
            EVENT_ENTERED,
            {"entity_id": self.entity_id, "message": event.summary, "start": start},
        )

    @override
    async def async_delete_event(
        self,
        uid: str,
        recurrence_id: str | None = None,
        recurrence_range: str | None = None,
    ) -> None:
        self._keep([event for event in self._events if event.uid != uid])
        self.async_write_ha_state()

    @override
    async def async_update_event(
        self,
        uid: str,
        event: dict[str, Any],
        recurrence_id: str | None = None,
        recurrence_range: str | None = None,
    ) -> None:
        updated = _event(event | {"uid": uid})
        self._keep([updated if old.uid == uid else old for old in self._events])
        self.async_write_ha_state()


def _event(value: Any) -> CalendarEvent:
    fields = {_SYNONYMS.get(key, key): field for key, field in dict(value).items()}
    return CalendarEvent(**_EVENT(without_nulls(fields)))


async_setup_entry = platform_for(SimulatedCalendar)
