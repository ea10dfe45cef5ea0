"""States in human units. Only what is named here reaches the model or the user."""

from collections.abc import Iterator, Mapping
from typing import Any

from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_UNIT_OF_MEASUREMENT,
    STATE_HOME,
    STATE_NOT_HOME,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import State
from homeassistant.util import dt as dt_util

from ..speech.language import Language
from ..speech.spoken_time import spoken_moment
from ..speech.text import as_number, one_line
from .kinds import verbs_of
from .values import TEMPERATURE, Colour, Mode, Quantity
from .word_values import OneOf, TimeOfDay

_STATELESS = frozenset({"scene", "button", "input_button"})
# The state of these is whatever their owner or their maker wrote.
_OWN_WORDS = frozenset({"sensor", "select", "input_select", "text", "input_text"})
_WORD_STATES = frozenset(
    {"alarm_control_panel", "climate", "lawn_mower", "vacuum", "weather"}
)


def state_word(state: State, language: Language, value: str | None = None) -> str:
    """Return an entity's state, or another state that it could have, in words."""
    value = state.state if value is None else value
    device_class = state.attributes.get(ATTR_DEVICE_CLASS)
    if state.domain in _STATELESS and value != STATE_UNAVAILABLE:
        return language.say("state.ready")
    if value in {STATE_UNAVAILABLE, STATE_UNKNOWN}:
        return language.phrase(f"states.{value}") or value
    if state.domain == "binary_sensor":
        called = language.phrase(f"binary.{device_class}.{value}")
        return called or language.phrase(f"states.{value}") or value
    if state.domain in {"person", "device_tracker"}:
        if value in {STATE_HOME, STATE_NOT_HOME}:
            return language.phrase(f"states.{value}") or value
        return language.say("state.at", place=one_line(value))
    if state.domain == "todo":
        return language.say("state.items", count=value)
    if device_class == "timestamp" and (moment := dt_util.parse_datetime(value)):
        return spoken_moment(language, dt_util.as_local(moment))
    if (number := as_number(value)) is not None:
        unit = state.attributes.get(ATTR_UNIT_OF_MEASUREMENT) or ""
        return one_line(f"{language.number(f'{round(number, 2):.12g}')} {unit}")
    if state.domain in _WORD_STATES:
        return language.phrase(f"states.{value}") or value.replace("_", " ")
    called = None if state.domain in _OWN_WORDS else language.phrase(f"states.{value}")
    return called or one_line(value)


def describe(state: State, language: Language) -> str:
    """Return the state and the few attributes that people ask about."""
    return language.comma.join(
        [state_word(state, language), *_details(state, language)]
    )


def weather_details(
    values: Mapping[str, Any], units: Mapping[str, Any], language: Language
) -> list[str]:
    """Return the humidity and the wind, of now or of a forecast."""
    details = []
    if (humidity := values.get("humidity")) is not None:
        details.append(language.say("weather.humidity", number=round(humidity)))
    if (wind := values.get("wind_speed")) is not None:
        details.append(
            language.say(
                "weather.wind",
                number=f"{wind:g}",
                unit=units.get("wind_speed_unit", ""),
            )
        )
    return details


def _details(state: State, language: Language) -> list[str]:
    attributes = state.attributes
    details = []
    if state.domain in {"climate", "water_heater", "weather"}:
        reading = "temperature" if state.domain == "weather" else "current_temperature"
        if isinstance(now := attributes.get(reading), int | float):
            details.append(
                language.say("state.currently", value=TEMPERATURE.spoken(now, language))
            )
    if state.domain == "weather":
        details += weather_details(attributes, attributes, language)
    if state.state in {"off", "closed", STATE_UNAVAILABLE}:
        return details
    details += _settings(state, language)
    if attributes.get("color_mode") != "color_temp" and (
        rgb := Colour().current(state)
    ):
        details.append(Colour().spoken(rgb, language))
    if attributes.get("is_volume_muted"):
        details.append(language.say("state.muted"))
    if title := attributes.get("media_title"):
        details.append(f'"{one_line(str(title))}"')
    return details


def _settings(state: State, language: Language) -> Iterator[str]:
    """Yield the levels and options that are set, unless the state shows them."""
    for verb in verbs_of(state).values():
        kind = verb.value
        if kind is None or isinstance(kind, Colour | Mode | Quantity | TimeOfDay):
            continue
        value = kind.current(state)
        if value in {None, "none", state.state} or verb.name == "fade":
            continue
        key = "state.volume" if verb.name == "set_volume" else "state.set_to"
        key = f"state.{verb.name}" if isinstance(kind, OneOf) else key
        if language.phrase(key):
            yield language.say(key, value=kind.spoken(value, language))
