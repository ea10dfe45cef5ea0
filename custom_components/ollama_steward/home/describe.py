"""States in human units. Only what is named here reaches the model or the user."""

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

from ..language.language import Language
from ..language.text import as_number, one_line
from .kinds import verbs_of
from .values import TEMPERATURE, Colour, Mode

_STATELESS = frozenset({"scene", "button", "input_button"})
_WORD_STATES = frozenset({"alarm_control_panel", "climate", "vacuum", "weather"})


def state_word(state: State, language: Language, value: str | None = None) -> str:
    """Return an entity's state, or another state that it could have, in words."""
    value = state.state if value is None else value
    device_class = state.attributes.get(ATTR_DEVICE_CLASS)
    if state.domain in _STATELESS and value != STATE_UNAVAILABLE:
        return language.say("state.ready")
    if value in {STATE_UNAVAILABLE, STATE_UNKNOWN}:
        return language.phrase(f"states.{value}") or value
    if state.domain == "binary_sensor":
        return language.phrase(f"binary.{device_class}.{value}") or value
    if state.domain in {"person", "device_tracker"}:
        if value in {STATE_HOME, STATE_NOT_HOME}:
            return language.phrase(f"states.{value}") or value
        return language.say("state.at", place=one_line(value))
    if state.domain == "todo":
        return language.say("state.items", count=value)
    if device_class == "timestamp" and (moment := dt_util.parse_datetime(value)):
        return dt_util.as_local(moment).strftime("%Y-%m-%d %H:%M")
    if (number := as_number(value)) is not None:
        unit = state.attributes.get(ATTR_UNIT_OF_MEASUREMENT) or ""
        return one_line(f"{round(number, 2):.12g} {unit}")
    if state.domain in _WORD_STATES:
        return language.phrase(f"states.{value}") or value.replace("_", " ")
    return one_line(value)


def describe(state: State, language: Language) -> str:
    """Return the state and the few attributes that people ask about."""
    return ", ".join([state_word(state, language), *_details(state, language)])


def _details(state: State, language: Language) -> list[str]:
    attributes = state.attributes
    details = []
    if state.domain in {"climate", "water_heater", "weather"}:
        reading = "temperature" if state.domain == "weather" else "current_temperature"
        if isinstance(now := attributes.get(reading), int | float):
            details.append(
                language.say("state.currently", value=TEMPERATURE.spoken(now, language))
            )
    if state.state in {"off", "closed", STATE_UNAVAILABLE}:
        return details
    for verb in verbs_of(state).values():
        kind = verb.value
        if kind is None or isinstance(kind, Colour | Mode):
            continue
        if (value := kind.current(state)) is not None:
            key = "state.volume" if verb.name == "set_volume" else "state.set_to"
            details.append(language.say(key, value=kind.spoken(value, language)))
    if attributes.get("is_volume_muted"):
        details.append(language.say("state.muted"))
    if title := attributes.get("media_title"):
        details.append(f'"{one_line(str(title))}"')
    return details
