"""What really moves when an entity is told to. This is gate rule 3."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from homeassistant.const import ATTR_DEVICE_CLASS, ATTR_ENTITY_ID, ATTR_GROUP_ENTITIES
from homeassistant.core import HomeAssistant, split_entity_id, valid_entity_id
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity_platform import async_get_platforms

from .wiring import calls_of, states_set_by

WRAPPER = "switch_as_x"
_WINDOW_DRESSINGS = frozenset(
    {"blind", "curtain", "shade", "shutter", "awning", "damper"}
)
_GUARDS = frozenset({"lock", "alarm_control_panel", "valve", "siren"})
_RELAYS = frozenset({"switch", "button"})
_HELPERS = frozenset({"input_boolean", "input_button"})
_OPENING: dict[str, list[str | None]] = {
    "lock": ["unlock", "open"],
    "alarm_control_panel": ["alarm_disarm"],
}


@dataclass(frozen=True)
class Move:
    """One thing that moves. What cannot be told beforehand is None."""

    domain: str | None
    entity_id: str | None
    service: str | None = None
    data: Mapping[str, Any] = field(default_factory=dict)
    via: frozenset[str] = frozenset()
    """The guards, such as locks and entrances, whose own command leads to it."""
    wired: bool = False
    """The owner's actions lead to it, and not only groups, scenes and wrappers."""
    broad: bool = False
    """It is reached as one of an area, a label or a whole kind."""

    @classmethod
    def of(cls, entity_id: str, service: str | None = None, **more: Any) -> Move:
        """Return the move of a known entity."""
        return cls(split_entity_id(entity_id)[0], entity_id, service, **more)


class Reach:
    """The home's wiring, for the length of one decision."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass

    def moves(self, first: Move) -> list[Move]:
        """Return a move and all that it passes on, to any depth."""
        found = {repr(first): first}
        queue = [first]
        while queue:
            for move in self._passed_on(queue.pop()):
                if (key := repr(move)) not in found:
                    found[key] = move
                    queue.append(move)
        return list(found.values())

    def guards_driven_by(self, move: Move) -> set[str]:
        """Return the guards that a relay moves, less those that it is moved by."""
        return self._guards_by_relay.get(move.entity_id or "", set()) - move.via

    def _passed_on(self, move: Move) -> Iterator[Move]:
        hass, entity_id = self._hass, move.entity_id
        if entity_id is None:
            return
        via = move.via | {entity_id} if is_guard(hass, entity_id) else move.via
        scene = {s.entity_id: s.attributes for s in states_set_by(hass, entity_id)}
        for member in direct_members(hass, entity_id):
            domain = split_entity_id(member)[0]
            # A scene or a mixed group does to a member something that we cannot see.
            service = move.service if domain == move.domain else None
            data = scene.get(member, move.data)
            yield Move(domain, member, service, data, via, move.wired, move.broad)
        for call in calls_of(hass, entity_id, move.service):
            wired = Move(
                call.domain,
                None,
                call.service,
                call.data,
                via,
                wired=True,
                broad=call.broad or move.broad,
            )
            if call.entity_id:
                domain = split_entity_id(call.entity_id)[0]
                wired = replace(wired, domain=domain, entity_id=call.entity_id)
            yield wired

    @cached_property
    def _guards_by_relay(self) -> dict[str, set[str]]:
        hass, registry = self._hass, er.async_get(self._hass)
        wrappers = [
            entry.entity_id
            for helper in hass.config_entries.async_entries(WRAPPER)
            for entry in er.async_entries_for_config_entry(registry, helper.entry_id)
        ]
        for platform in async_get_platforms(hass, "template"):
            if platform.domain in {*_GUARDS, "cover"}:
                wrappers += platform.entities
        found = defaultdict(set)
        for guard in (each for each in wrappers if is_guard(hass, each)):
            for service in _OPENING.get(split_entity_id(guard)[0], [None]):
                for relay in self._relays(self.moves(Move.of(guard, service))[1:]):
                    found[relay].add(guard)
        return found

    def _relays(self, moves: list[Move]) -> list[str]:
        """Pick what does the opening from all that happens when a guard opens."""
        hass = self._hass
        named = {m.entity_id: m.domain for m in moves if m.entity_id and not m.broad}
        if any(is_guard(hass, entity_id) for entity_id in named):
            return []
        # Beside a switch or a command that cannot be read, a light is a courtesy.
        has_works = any(m.entity_id is None or m.domain in _RELAYS for m in moves)
        return [
            entity_id
            for entity_id, domain in named.items()
            if (
                any(not call.entity_id for call in calls_of(hass, entity_id, None))
                if domain == "script"
                else domain in {*_RELAYS, *_HELPERS} or not has_works
            )
        ]


def members_of(hass: HomeAssistant, entity_id: str) -> frozenset[str]:
    """Return everything behind groups, scenes and wrappers, to any depth."""
    seen = {entity_id}
    queue = [entity_id]
    while queue:
        found = set(direct_members(hass, queue.pop())) - seen
        seen |= found
        queue += found
    return frozenset(seen - {entity_id})


def direct_members(hass: HomeAssistant, entity_id: str) -> list[str]:
    """Return the entities that one entity passes its commands to."""
    registry = er.async_get(hass)
    entry = registry.async_get(entity_id)
    state = hass.states.get(entity_id)
    listed = (
        [state.attributes.get(key) for key in (ATTR_ENTITY_ID, ATTR_GROUP_ENTITIES)]
        if state
        else []
    )
    if entry and (wrapping := entry.options.get(WRAPPER)):
        listed.append(er.async_resolve_entity_id(registry, wrapping[ATTR_ENTITY_ID]))
    return [
        member
        for value in listed
        for member in (value if isinstance(value, list | tuple | set) else [value])
        if isinstance(member, str) and valid_entity_id(member)
    ]


def is_guard(hass: HomeAssistant, entity_id: str) -> bool:
    """Tell whether an entity is a lock, an alarm, a valve, a siren or an entrance."""
    return split_entity_id(entity_id)[0] in _GUARDS or is_entrance(hass, entity_id)


def is_window_dressing(hass: HomeAssistant, entity_id: str) -> bool:
    """Tell whether an entity is a cover that lets nobody in."""
    return (
        entity_id.startswith("cover.")
        and device_class(hass, entity_id) in _WINDOW_DRESSINGS
    )


def is_entrance(hass: HomeAssistant, entity_id: str) -> bool:
    """Tell whether an entity is a cover that may let someone in."""
    if not entity_id.startswith("cover.") or is_window_dressing(hass, entity_id):
        return False
    # A group of covers has no class of its own: its members are judged instead.
    members = direct_members(hass, entity_id)
    is_group = bool(members) and all(each.startswith("cover.") for each in members)
    return not (is_group and device_class(hass, entity_id) is None)


def device_class(hass: HomeAssistant, entity_id: str) -> str | None:
    """Return an entity's class, also while it has no state."""
    if state := hass.states.get(entity_id):
        return state.attributes.get(ATTR_DEVICE_CLASS)
    entry = er.async_get(hass).async_get(entity_id)
    return (entry.device_class or entry.original_device_class) if entry else None
