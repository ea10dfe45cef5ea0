"""Whether what a clause says of a device is so: "is open", "is under 19", "is low"."""

from collections.abc import Callable, Sequence
from itertools import pairwise
import operator

from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    STATE_HOME,
    STATE_NOT_HOME,
    STATE_UNAVAILABLE,
    STATE_UNKNOWN,
)
from homeassistant.core import State

from ..home.describe import state_word
from ..home.kinds import verbs_of
from ..home.request import Part
from ..home.values import Number
from ..home.view import HomeView
from ..language.clause import Clause
from ..language.text import as_number

LOW_BATTERY = 20
_COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "at_least": operator.ge,
    "at_most": operator.le,
    "above": operator.gt,
    "below": operator.lt,
}
_IDLE = frozenset({"off", "standby", "closed", "docked", "disarmed"})
_OPEN = frozenset({"open", "opening", "closing", "on", "unlocked"})
_CUES: dict[str, Callable[[str], bool]] = {
    "on": lambda state: state not in _IDLE,
    "off": _IDLE.__contains__,
    "open": _OPEN.__contains__,
    "close": lambda state: state not in _OPEN,
    "unlock": lambda state: state not in {"locked", "off"},
    "lock": {"locked", "off"}.__contains__,
    "arm": lambda state: state.startswith("armed"),
    "disarm": "disarmed".__eq__,
    "play": "playing".__eq__,
    "pause": "paused".__eq__,
    "dock": "docked".__eq__,
    "clean": "cleaning".__eq__,
}
_CUES |= {"out": _CUES["off"], "start": _CUES["on"], "stop": _CUES["off"]}
_CUE_DOMAINS = {
    "open": {"cover", "valve", "lock", "binary_sensor"},
    "lock": {"lock", "binary_sensor"},
}
_CUE_DOMAINS |= {"close": _CUE_DOMAINS["open"], "unlock": _CUE_DOMAINS["lock"]}
_WORKING = {"vacuum": "cleaning", "lawn_mower": "mowing"}


def unread(view: HomeView, part: Part) -> list[str]:
    """Return the words of a part that neither its devices nor their states explain."""
    language = view.language
    known = {
        stem
        for device in part.devices[:50]
        for words in _states_in_words(view, view.state(device)).values()
        for stem in words
    }
    return [
        word
        for word in part.said.unread
        if not language.topics(word) and language.stem(word) not in known
    ]


def compares(clause: Clause) -> bool:
    """Tell whether a clause sets a reading against a number."""
    return _comparison(clause) is not None


def reading(state: State, clause: Clause) -> float | None:
    """Return the number that a comparison is about."""
    attributes = state.attributes
    if state.domain in {"climate", "water_heater", "humidifier", "weather"}:
        moist = state.domain == "humidifier" or clause.has("percent")
        key = "humidity" if moist else "temperature"
        if state.domain != "weather" and not clause.has("setpoint"):
            key = f"current_{key}"
        return as_number(str(attributes.get(key)))
    if (number := as_number(state.state)) is not None:
        return number
    levels = (v.value for v in verbs_of(state).values() if isinstance(v.value, Number))
    return next((level.current(state) for level in levels), None)


def holds(view: HomeView, clause: Clause, state: State) -> bool | None:
    """Tell whether the clause is true of a state; None if that cannot be told."""
    if state.state in {STATE_UNAVAILABLE, STATE_UNKNOWN}:
        return None
    found = _holds(view, clause, state)
    denied = any(
        t.has("negation", "denial") and not t.has("none") for t in clause.tokens[1:]
    )
    return None if found is None else found != denied


def _holds(view: HomeView, clause: Clause, state: State) -> bool | None:
    topics = view.language.topics(clause.text)
    if comparison := _comparison(clause):
        compare, limit = comparison
        number = reading(state, clause)
        return (
            None if number is None else compare(number, _in_unit(view, clause, limit))
        )
    if state.domain in {"person", "device_tracker"}:
        zone = zone_in(view, clause)
        if zone == STATE_NOT_HOME:
            return state.state != STATE_HOME
        return None if zone is None else state.state.casefold() == zone.casefold()
    if state.domain == "weather":
        return state.state in skies if (skies := skies_in(view, clause)) else None
    if "low" in topics and state.attributes.get(ATTR_DEVICE_CLASS) == "battery":
        level = as_number(state.state)
        return state.state == "on" if level is None else level <= LOW_BATTERY
    said = set(view.language.stems(clause.text))
    called = [
        v
        for v, words in _states_in_words(view, state).items()
        if words and words <= said
    ]
    if called and (state.domain not in {"lock", "cover", "valve"} and called != ["on"]):
        return state.state in called
    return _by_cue(clause, state)


def _by_cue(clause: Clause, state: State) -> bool | None:
    cue = clause.cue
    if cue is None:
        # "Is there motion?"
        return (
            state.state == "on"
            if state.domain == "binary_sensor" and clause.has("there", "any", "none")
            else None
        )
    if (
        cue not in _CUES
        or state.domain == "sensor"
        or state.domain not in _CUE_DOMAINS.get(cue, {state.domain})
    ):
        return None
    if state.domain in _WORKING and cue in {"on", "off", "start", "stop"}:
        return (state.state == _WORKING[state.domain]) is (cue in {"on", "start"})
    return _CUES[cue](state.state)


def _states_in_words(view: HomeView, state: State) -> dict[str, set[str]]:
    """Return the states that an entity is known to have, with the words for each."""
    language = view.language
    if state.domain == "binary_sensor":
        return {
            v: set(language.stems(state_word(state, language, v)))
            for v in ("on", "off")
        }
    values: Sequence[object] = state.attributes.get("options") or [state.state]
    return {
        str(value): set(language.stems(str(value)))
        for value in values
        if as_number(str(value)) is None
    }


def _comparison(clause: Clause) -> tuple[Callable[[float, float], bool], float] | None:
    tokens = [token for token in clause.tokens if not token.has("roughly", "filler")]
    for token, after in pairwise(tokens):
        # Some languages put the number first.
        for word, number in (
            (token, as_number(after.text)),
            (after, as_number(token.text)),
        ):
            for tag, compare in _COMPARISONS.items():
                if word.has(tag) and number is not None:
                    return compare, number
    return None


def _in_unit(view: HomeView, clause: Clause, number: float) -> float:
    units = view.hass.config.units
    for tag, unit in (("celsius", "°C"), ("fahrenheit", "°F")):
        if clause.has(tag):
            return units.temperature(number, unit)
    return number


def zone_in(view: HomeView, clause: Clause) -> str | None:
    """Return the state of a person that a clause names."""
    language = view.language
    said = set(language.stems(clause.text))
    topics = language.topics(clause.text)
    if "away" in topics:
        return STATE_NOT_HOME
    if "home" in topics or ("people" in topics and clause.tokens[-1].has("locative")):
        return STATE_HOME
    zones = [zone.name for zone in view.hass.states.async_all("zone")]
    zones += [person.state for person in view.hass.states.async_all("person")]
    return next(
        (z for z in zones if (words := language.content(z)) and words <= said), None
    )


def skies_in(view: HomeView, clause: Clause) -> set[str]:
    """Return the weather conditions that a clause asks about."""
    said = set(clause.text.split())
    return {
        sky for sky, words in view.language.skies.items() if not said.isdisjoint(words)
    }
