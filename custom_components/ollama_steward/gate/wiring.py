"""The actions that the owner has put behind an entity: a template's, or a script's.

Nothing public tells them, so this is the one place that reads them off the entities.
"""

from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from homeassistant.const import ENTITY_MATCH_ALL
from homeassistant.core import HomeAssistant, State, split_entity_id
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity_component import DATA_INSTANCES
from homeassistant.helpers.target import (
    TargetSelection,
    async_extract_referenced_entity_ids,
)
from homeassistant.helpers.template import Template

type _Step = Mapping[str, Any]

_TARGET_KEYS = ("entity_id", "device_id", "area_id", "floor_id", "label_id")
_BRANCHES = ("choose", "default", "then", "else", "repeat", "parallel", "sequence")
# These run exactly the action that has the service's name. A light may run several.
_ONE_ACTION_A_SERVICE = frozenset({"switch", "lock", "cover", "alarm_control_panel"})
_SCRIPTS = {"script": "script", "automation": "action_script"}
_MOVE_NOTHING = (
    "notify.",
    "persistent_notification.",
    "logbook.",
    "system_log.",
    "tts.",
    "wake_on_lan.",
    "homeassistant.update_entity",
)


@dataclass(frozen=True)
class Call:
    """One entity's share of an action. What cannot be read beforehand is None."""

    domain: str | None
    entity_id: str | None = None
    service: str | None = None
    data: Mapping[str, Any] = field(default_factory=dict)
    broad: bool = False


def _entity(hass: HomeAssistant, entity_id: str) -> object:
    component = hass.data.get(DATA_INSTANCES, {}).get(split_entity_id(entity_id)[0])
    return component and component.get_entity(entity_id)


def states_set_by(hass: HomeAssistant, entity_id: str) -> list[State]:
    """Return the states in a scene. Only Home Assistant's own scenes tell them."""
    config = getattr(_entity(hass, entity_id), "scene_config", None)
    return list(config.states.values()) if config else []


def calls_of(hass: HomeAssistant, entity_id: str, service: str | None) -> list[Call]:
    """Return what an entity's own actions call, for one service or for any."""
    entity, domain = _entity(hass, entity_id), split_entity_id(entity_id)[0]
    steps: list[_Step] = []
    if scripts := getattr(entity, "_action_scripts", None):
        name = (service or "").removeprefix("alarm_")
        if domain in _ONE_ACTION_A_SERVICE and name in scripts:
            scripts = {name: scripts[name]}
        elif domain == "lock" and name == "open":
            scripts = {}
        steps = [step for script in scripts.values() for step in script.sequence]
    elif script := getattr(entity, _SCRIPTS.get(domain, ""), None):
        only_switched = domain == "automation" and service not in {None, "trigger"}
        steps = [] if only_switched else script.sequence
    elif domain == "media_player":
        # The universal player.
        steps = list(getattr(entity, "_cmds", {}).values())
    elif domain == "light" and (relay := getattr(entity, "_switch_entity_id", None)):
        return [Call("switch", relay)]
    return list(_calls(hass, steps))


def _calls(hass: HomeAssistant, steps: Sequence[_Step]) -> Iterator[Call]:
    for step in steps:
        match cv.determine_script_action(dict(step)):
            case cv.SCRIPT_ACTION_CALL_SERVICE:
                yield from _service_calls(hass, step)
            case cv.SCRIPT_ACTION_ACTIVATE_SCENE:
                yield Call("scene", step["scene"])
            case cv.SCRIPT_ACTION_DEVICE_AUTOMATION:
                ref = step.get("entity_id")
                entity_id = ref and er.async_resolve_entity_id(er.async_get(hass), ref)
                yield Call(step["domain"], entity_id, step.get("type"))
        for key in _BRANCHES:
            inner = step.get(key) or ()
            if key == "repeat":
                inner = inner and inner["sequence"]
            elif key in {"choose", "parallel"}:
                inner = [each for branch in inner for each in branch["sequence"]]
            yield from _calls(hass, inner)


def _service_calls(hass: HomeAssistant, step: _Step) -> Iterator[Call]:
    name = _fixed(step.get("action") or step.get("service") or Template("{{}}", hass))
    if not isinstance(name, str):
        yield Call(None)
        return
    if name.startswith(_MOVE_NOTHING):
        return
    domain, service = name.split(".")
    parts = [_fixed(step.get(key, {})) for key in ("data_template", "data", "target")]
    known = [part for part in parts if isinstance(part, dict)]
    data = {"entity_id": step.get("entity_id"), **ChainMap(*reversed(known))}
    if known != parts:
        yield Call(domain)
    if domain == "script":
        # A script may be told which entity to move.
        yield from (Call(domain, each) for each in _entities_in(hass, data))
    if domain == "script" and service not in {"turn_on", "turn_off", "toggle"}:
        found = er.async_get(hass).async_get_entity_id(domain, domain, service)
        yield Call(domain, found or name)
    elif name == "scene.apply" and isinstance(states := data.get("entities"), dict):
        for member, state in states.items():
            yield Call(domain, member, data=state if isinstance(state, dict) else {})
    elif (targets := _targets(hass, domain, data)) is None:
        yield Call(domain)
    else:
        named = str(data.get("entity_id")).lower()
        for target in targets:
            own = service if target.startswith(f"{domain}.") else None
            yield Call(domain, target, own, data, broad=target not in named)


def _entities_in(hass: HomeAssistant, data: Mapping[str, Any]) -> Iterator[str]:
    for value in data.values():
        if isinstance(value, Mapping):
            yield from _entities_in(hass, value)
        elif isinstance(value, str) and hass.states.get(value):
            yield value


def _fixed(value: Any) -> Any:
    """Put text in place of each template that is only text."""
    if isinstance(value, Template):
        return value.template if value.is_static else value
    if isinstance(value, Mapping):
        return {_fixed(key): _fixed(inner) for key, inner in value.items()}
    return [_fixed(inner) for inner in value] if isinstance(value, list) else value


def _targets(
    hass: HomeAssistant, domain: str, data: Mapping[str, Any]
) -> list[str] | None:
    """Return the entities that a call reaches; None if that cannot be told."""
    given = {key: cv.ensure_list(data[key]) for key in _TARGET_KEYS if data.get(key)}
    if not given or not all(isinstance(i, str) for ids in given.values() for i in ids):
        return None
    refs = [i.strip() for ids in given.pop("entity_id", ()) for i in ids.split(",")]
    if ENTITY_MATCH_ALL in refs:
        return hass.states.async_entity_ids(domain) or None
    placed = async_extract_referenced_entity_ids(hass, TargetSelection(given))
    registry = er.async_get(hass)
    found = [
        *filter(None, (er.async_resolve_entity_id(registry, i.lower()) for i in refs)),
        *(
            entity_id
            for entity_id in placed.indirectly_referenced
            if domain in {"homeassistant", split_entity_id(entity_id)[0]}
        ),
    ]
    # An integration's own action may take a device, and do anything with it.
    return found if found or domain in hass.data[DATA_INSTANCES] else None
