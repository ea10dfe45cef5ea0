"""Simulated vacuum cleaners."""

from typing import Any, override

from homeassistant.components.vacuum import (
    Segment,
    StateVacuumEntity,
    VacuumActivity,
    VacuumEntityFeature,
)

from ..values import (
    Values,
    flags,
    list_of,
    member,
    word,
)
from .entity import SimulatedEntity, platform_for

CLEANABLE_AREAS = "cleanable_areas"
_DEFAULT_FEATURES = (
    VacuumEntityFeature.PAUSE
    | VacuumEntityFeature.RETURN_HOME
    | VacuumEntityFeature.START
    | VacuumEntityFeature.STATE
    | VacuumEntityFeature.STOP
)


class SimulatedVacuum(SimulatedEntity, StateVacuumEntity):
    """A vacuum cleaner. Sent home, it stays on its way there."""

    @override
    def _configure(self, values: Values) -> None:
        self._attr_activity = values.take("state", _activity, VacuumActivity.DOCKED)
        areas: list[str] = values.take(CLEANABLE_AREAS, list_of(word), [])
        self.segments = [Segment(id=area, name=area) for area in areas]
        implied = _DEFAULT_FEATURES
        if areas:
            implied |= VacuumEntityFeature.CLEAN_AREA
        if "fan_speed_list" in values:
            implied |= VacuumEntityFeature.FAN_SPEED
        self._attr_supported_features = values.take(
            "supported_features", flags(VacuumEntityFeature), implied
        )
        self._attr_fan_speed_list = values.take("fan_speed_list", list_of(word), [])
        self._attr_fan_speed = values.optional("fan_speed", word)

    @override
    async def async_start(self) -> None:
        self._attr_activity = VacuumActivity.CLEANING
        self.async_write_ha_state()

    @override
    async def async_get_segments(self) -> list[Segment]:
        return self.segments

    @override
    async def async_clean_segments(self, segment_ids: list[str], **kwargs: Any) -> None:
        self._attr_extra_state_attributes["last_cleaned_areas"] = sorted(segment_ids)
        await self.async_start()

    @override
    async def async_pause(self) -> None:
        self._attr_activity = VacuumActivity.PAUSED
        self.async_write_ha_state()

    @override
    async def async_stop(self, **kwargs: Any) -> None:
        self._attr_activity = VacuumActivity.IDLE
        self.async_write_ha_state()

    @override
    async def async_return_to_base(self, **kwargs: Any) -> None:
        self._attr_activity = VacuumActivity.RETURNING
        self.async_write_ha_state()

    @override
    async def async_set_fan_speed(self, fan_speed: str, **kwargs: Any) -> None:
        self._attr_fan_speed = fan_speed
        self.async_write_ha_state()


def _activity(value: Any) -> VacuumActivity:
    # Cases say "off", which a vacuum cleaner cannot be.
    return (
        VacuumActivity.IDLE if word(value) == "off" else member(VacuumActivity)(value)
    )


async_setup_entry = platform_for(SimulatedVacuum)
