"""Whether a test is true of a state: "is open", "is under 19", "is low"."""

from collections.abc import Callable
import operator

from homeassistant.const import ATTR_DEVICE_CLASS, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import State

from ..request.requests import Test
from ..speech.language import Language
from ..speech.text import as_number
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
_IDLE = ["off", "standby", "closed", "docked", "disarmed"]
_ON_OR_OFF = {"binary_sensor", "light", "switch", "fan", "input_boolean"}
_MACHINES = {"sensor", "binary_sensor", "switch", "vacuum", "lawn_mower"}
_PLAINEST = {"open": "open", "lock": "locked", "arm": "armed_away", "rain": "rainy"}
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
_MEASURED = {
    "climate": "current_temperature",
    "water_heater": "current_temperature",
    "humidifier": "current_humidity",
    "weather": "temperature",
}
_BUSY = ["running", "on", "run", "washing", "drying", "printing", "cleaning", "mowing"]
_NEVER_ON = {"sensor", "person", "weather", "todo", "calendar", "lock"}


def measured_attribute(state: State) -> str | None:
    """Return the attribute that holds an entity's reading, if its state does not."""
    return _MEASURED.get(state.domain)


def reading(state: State) -> float | None:
    """Return the number that a comparison is about."""
    if key := measured_attribute(state):
        return as_number(str(state.attributes.get(key)))
    if (number := as_number(state.state)) is not None:
        return number
    levels = (v.value for v in verbs_of(state).values() if isinstance(v.value, Number))
    return next((level.current(state) for level in levels), None)


def holds(test: Test, state: State, language: Language) -> bool | None:
    """Tell whether a test is true of a state; None if that cannot be told."""
    if state.state in {STATE_UNAVAILABLE, STATE_UNKNOWN}:
        return None
    if test.value == "low" and as_number(state.state) is not None:
        is_battery = state.attributes.get(ATTR_DEVICE_CLASS) == "battery"
        test = Test("at_most", LOW_BATTERY, test.negated) if is_battery else test
    if compare := COMPARISONS.get(test.kind):
        number = reading(state)
        return (
            None
            if number is None
            else compare(number, float(test.value)) != test.negated
        )
    wanted = states_for(test, state, language)
    return None if wanted is None else (state.state in wanted[0]) != wanted[1]


def states_for(
    test: Test, state: State, language: Language
) -> tuple[list[str], bool] | None:
    """Return the states that pass a test or, with True, the only ones that fail it."""
    name, is_inverse = str(test.value), test.negated
    options = [str(each) for each in state.attributes.get("options") or ()]
    if test.kind == "called":
        return [name], is_inverse
    if name == "done":
        ends = [
            o for o in options if any(t.has("state:done") for t in language.tokens(o))
        ]
        is_machine = state.domain in _MACHINES and as_number(state.state) is None
        return (
            (ends, is_inverse)
            if ends
            else (_BUSY, not is_inverse)
            if is_machine
            else None
        )
    if name in _OPPOSITES:
        name, is_inverse = _OPPOSITES[name], not is_inverse
    if name in {"on", "start"} and state.domain not in _NEVER_ON:
        working = _WORKING.get(state.domain)
        states, is_inverse = (
            ([working], is_inverse) if working else (_IDLE, not is_inverse)
        )
    elif name == "low" and state.attributes.get(ATTR_DEVICE_CLASS) == "battery":
        states = ["on"]
    elif state.domain in _STATES.get(name, ((), ()))[0]:
        states = sorted(_STATES[name][1], key=lambda each: each != _PLAINEST.get(name))
    else:
        return None
    if state.domain in _ON_OR_OFF:
        return ["on" if ("on" in states) != is_inverse else "off"], False
    return states, is_inverse
