"""How sensitive an action is, judged by the state that it leads to."""

from contextlib import suppress
from enum import IntEnum

from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.core import HomeAssistant, State, split_entity_id
from homeassistant.helpers import entity_registry as er
from homeassistant.util.unit_conversion import TemperatureConverter

from ..home.action import Action
from .policy import Policy, Subject
from .reach import direct_members, states_set_by, wrappers_of

_WINDOW_DRESSINGS = frozenset(
    {"blind", "curtain", "shade", "shutter", "awning", "damper"}
)
_OPAQUE = frozenset({"script", "button", "input_button", "automation"})
_SECURING = frozenset({"lock", "alarm_control_panel"})
_SETPOINTS = ("temperature", "target_temp_low", "target_temp_high")
_ARMEDNESS = {"disarmed": 0, "armed_home": 1, "armed_night": 2, "armed_away": 3}
_FULLY_ARMED = max(_ARMEDNESS.values())


class Risk(IntEnum):
    """What an action needs."""

    ORDINARY = 0
    SENSITIVE = 1
    OPENS_THE_HOME = 2
    """Sensitive, and subject to the PIN or the phone if the owner has set one."""


def is_window_dressing(hass: HomeAssistant, entity_id: str) -> bool:
    """Tell whether an entity is a cover that lets nobody in."""
    return (
        _domain(entity_id) == "cover" and _class(hass, entity_id) in _WINDOW_DRESSINGS
    )


def risk_of(
    hass: HomeAssistant, policy: Policy, action: Action, members: frozenset[str]
) -> Risk:
    """Return the risk of the most sensitive thing that an action moves."""
    named = action.device.entity_id
    moved = {entity_id: Subject.of(hass, entity_id) for entity_id in (named, *members)}
    if any(subject.ids & policy.always_ask_entities for subject in moved.values()):
        return Risk.OPENS_THE_HOME
    if moved[named].ids & policy.trusted_entities:
        return Risk.ORDINARY
    return max(
        _risk_of_one(hass, policy, action, entity_id, set(moved))
        for entity_id, subject in moved.items()
        if not subject.ids & policy.trusted_entities
    )


def _risk_of_one(
    hass: HomeAssistant, policy: Policy, action: Action, entity_id: str, moved: set[str]
) -> Risk:
    domain = _domain(entity_id)
    state = hass.states.get(entity_id) or State(entity_id, "unknown")
    # A scene or a mixed group does to a member something that we cannot see.
    verb = action.verb.name if domain == action.device.domain else None
    match domain:
        case "lock":
            return Risk.ORDINARY if verb == "lock" else Risk.OPENS_THE_HOME
        case "alarm_control_panel":
            goal = _ARMEDNESS.get((verb or "").replace("arm_", "armed_"), -1)
            weakens = goal < _ARMEDNESS.get(state.state, _FULLY_ARMED)
            return Risk.OPENS_THE_HOME if weakens else Risk.ORDINARY
        case "cover" if _is_entrance(hass, entity_id):
            return Risk.SENSITIVE if verb == "close" else Risk.OPENS_THE_HOME
        case "valve":
            closes = verb in {"close", "stop"} or (verb and action.direction(state) < 0)
            return Risk.ORDINARY if closes else Risk.SENSITIVE
        case "siren":
            return Risk.ORDINARY if verb == "turn_off" else Risk.SENSITIVE
        case "climate":
            setpoints = _setpoints(hass, action, entity_id, moved)
            comfortable = _comfortable(hass, policy, setpoints)
            return Risk.ORDINARY if comfortable else Risk.SENSITIVE
        case "switch":
            return _risk_of_switch(hass, entity_id, moved)
        case "scene" if not direct_members(hass, entity_id):
            return _risk_of_integration(hass, entity_id)
        case _ if domain in _OPAQUE:
            return max(Risk.SENSITIVE, _risk_of_siblings(hass, entity_id, moved))
    return Risk.ORDINARY


def _risk_of_switch(hass: HomeAssistant, entity_id: str, moved: set[str]) -> Risk:
    """Judge a relay by the door that it may drive, unless that is judged already."""
    disguises = [other for other in wrappers_of(hass, entity_id) if other not in moved]
    risks = [_reach_risk(hass, other) for other in disguises]
    if any(_domain(other) == "siren" for other in disguises):
        risks.append(Risk.SENSITIVE)
    return max([_risk_of_siblings(hass, entity_id, moved), *risks])


def _risk_of_siblings(hass: HomeAssistant, entity_id: str, moved: set[str]) -> Risk:
    registry = er.async_get(hass)
    entry = registry.async_get(entity_id)
    if entry is None or entry.device_id is None:
        return Risk.ORDINARY
    siblings = er.async_entries_for_device(
        registry, entry.device_id, include_disabled_entities=True
    )
    # A wrapper that is being moved says, by its own verb, what its relay does.
    judged = moved.intersection(wrappers_of(hass, entity_id))
    opens = any(
        _is_entrance(hass, sibling.entity_id) and sibling.entity_id not in judged
        for sibling in siblings
    )
    return Risk.OPENS_THE_HOME if opens else Risk.ORDINARY


def _risk_of_integration(hass: HomeAssistant, scene_id: str) -> Risk:
    """Judge a scene that does not list its members by all that it could reach."""
    registry = er.async_get(hass)
    if (scene := registry.async_get(scene_id)) is None:
        return Risk.SENSITIVE
    return max(
        _reach_risk(hass, entry.entity_id)
        for entry in registry.entities.values()
        if entry.platform == scene.platform
    )


def _reach_risk(hass: HomeAssistant, entity_id: str) -> Risk:
    domain = _domain(entity_id)
    if domain in _SECURING or _is_entrance(hass, entity_id):
        return Risk.OPENS_THE_HOME
    return Risk.SENSITIVE if domain == "valve" else Risk.ORDINARY


def _setpoints(
    hass: HomeAssistant, action: Action, thermostat_id: str, moved: set[str]
) -> list[float]:
    """Return the temperatures that an action, or a scene in it, sets."""
    values: list[object] = [
        state.attributes.get(key)
        for entity_id in moved
        for state in states_set_by(hass, entity_id)
        # A group hands what a scene gives it on to its members.
        if state.entity_id == thermostat_id or state.domain == "group"
        for key in _SETPOINTS
    ]
    if action.device.domain == "climate":
        values += action.value if isinstance(action.value, tuple) else [action.value]
    numbers = []
    for value in values:
        # A mode is no setpoint, but a number in quotes is one.
        with suppress(ValueError):
            numbers.append(float(str(value)))
    return numbers


def _comfortable(hass: HomeAssistant, policy: Policy, setpoints: list[float]) -> bool:
    convert = TemperatureConverter.converter_factory(
        policy.comfort_unit, hass.config.units.temperature_unit
    )
    low, high = (
        round(convert(policy.comfort_min), 1),
        round(convert(policy.comfort_max), 1),
    )
    return all(low <= setpoint <= high for setpoint in setpoints)


def _is_entrance(hass: HomeAssistant, entity_id: str) -> bool:
    if _domain(entity_id) != "cover" or is_window_dressing(hass, entity_id):
        return False
    # A group of covers has no class of its own: its members are judged instead.
    members = direct_members(hass, entity_id)
    is_group = bool(members) and all(_domain(member) == "cover" for member in members)
    return not (is_group and _class(hass, entity_id) is None)


def _class(hass: HomeAssistant, entity_id: str) -> str | None:
    if state := hass.states.get(entity_id):
        return state.attributes.get(ATTR_DEVICE_CLASS)
    entry = er.async_get(hass).async_get(entity_id)
    return (entry.device_class or entry.original_device_class) if entry else None


def _domain(entity_id: str) -> str:
    return split_entity_id(entity_id)[0]
