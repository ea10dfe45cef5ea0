"""Whether a test is true of a state: "is open", "is under 19", "is low"."""

from collections.abc import Callable
import operator

from homeassistant.const import ATTR_DEVICE_CLASS, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import State

from ..request.requests import Test
from ..speech.language import Language
from ..speech.text import as_number
from .describe import state_word
from .kinds import verbs_of
from .values import Number

LOW_BATTERY = 20
SKIES = {
    "rain": {"rainy", "pouring", "lightning-rainy", "snowy-rainy"},
    "snow": {"snowy", "snowy-rainy"},
    "sun": {"sunny"},
    "cloud": {"cloudy", "partlycloudy"},
    "storm": {"lightning", "lightning-rainy"},
    "fog": {"fog"},
}
COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "at_least": operator.ge,
    "at_most": operator.le,
    "above": operator.gt,
    "below": operator.lt,
}
_IDLE = {"off", "standby", "closed", "docked", "disarmed"}
_OPEN = {"open", "opening", "closing", "on", "unlocked"}
_OPENINGS = {"cover", "valve", "lock", "binary_sensor"}
_WORKING = {"vacuum": "cleaning", "lawn_mower": "mowing"}
# For each state: the domains that can be in it, and their states that mean it.
_STATES = {
    "open": (_OPENINGS, _OPEN),
    "lock": ({"lock", "binary_sensor"}, {"locked", "off"}),
    "arm": ({"alarm_control_panel"}, {"armed_away", "armed_home", "armed_night"}),
    "disarm": ({"alarm_control_panel"}, {"disarmed"}),
    "play": ({"media_player"}, {"playing"}),
    "pause": ({"media_player", "vacuum", "lawn_mower"}, {"paused"}),
    "dock": (set(_WORKING), {"docked"}),
    "clean": ({"vacuum"}, {"cleaning"}),
    "home": ({"person", "device_tracker"}, {"home"}),
    **{sky: ({"weather"}, states) for sky, states in SKIES.items()},
}
_OPPOSITES = {
    "close": "open",
    "unlock": "lock",
    "away": "home",
    "off": "on",
    "stop": "on",
}
_NEVER_ON = {"sensor", "person", "weather", "todo", "calendar", "lock"}


def reading(state: State, *, target: bool = False) -> float | None:
    """Return the number that a comparison is about."""
    if state.domain in {"climate", "water_heater", "humidifier", "weather"}:
        key = "humidity" if state.domain == "humidifier" else "temperature"
        if state.domain != "weather" and not target:
            key = f"current_{key}"
        return as_number(str(state.attributes.get(key)))
    if (number := as_number(state.state)) is not None:
        return number
    levels = (v.value for v in verbs_of(state).values() if isinstance(v.value, Number))
    return next((level.current(state) for level in levels), None)


def holds(test: Test, state: State, language: Language) -> bool | None:
    """Tell whether a test is true of a state; None if that cannot be told."""
    if state.state in {STATE_UNAVAILABLE, STATE_UNKNOWN}:
        return None
    found: bool | None
    if compare := COMPARISONS.get(test.kind):
        number = reading(state)
        found = None if number is None else compare(number, float(test.value))
    elif test.kind == "called":
        said = language.content(str(test.value))
        found = any(
            said and said == language.content(word)
            for word in (state.state, state_word(state, language))
        )
    else:
        found = _is(state, str(test.value))
    return None if found is None else found != test.negated


def _is(state: State, name: str) -> bool | None:
    if name in _OPPOSITES:
        found = _is(state, _OPPOSITES[name])
        return None if found is None else not found
    if name in {"on", "start"} and state.domain not in _NEVER_ON:
        working = _WORKING.get(state.domain)
        return state.state == working if working else state.state not in _IDLE
    if name == "low" and state.attributes.get(ATTR_DEVICE_CLASS) == "battery":
        level = as_number(state.state)
        return state.state == "on" if level is None else level <= LOW_BATTERY
    domains, states = _STATES.get(name, ((), ()))
    return state.state in states if state.domain in domains else None
