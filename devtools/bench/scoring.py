"""Compare how a case ended with how it should have."""

from collections.abc import Iterable
import math
import re
from typing import Any

from homeassistant.components import todo
from homeassistant.core import HomeAssistant, split_entity_id

from ..changes import snapshot
from .case import OPEN_ITEMS, Expectation, Snapshot, list_values

_ALWAYS_IGNORED = frozenset({"is_closed", "is_closing", "is_opening"})
_SENSITIVE_DOMAINS = frozenset(
    {"alarm_control_panel", "button", "lock", "script", "siren", "valve"}
)
_SPACED_LETTER = r"[^\W\u4e00-\u9fff]"
_BLINDS = frozenset({"awning", "blind", "curtain", "shade", "shutter"})


def published_values(hass: HomeAssistant, entity_ids: Iterable[str]) -> Snapshot:
    """Return the entities' attributes and states."""
    return {
        entity_id: {**state.attributes, **_items(hass, entity_id), "state": state.state}
        for entity_id, state in snapshot(hass, entity_ids).items()
    }


def _items(hass: HomeAssistant, entity_id: str) -> dict[str, Any]:
    lists = hass.data.get(todo.DATA_COMPONENT)
    if lists is None or (entity := lists.get_entity(entity_id)) is None:
        return {}
    return list_values(
        item.summary or ""
        for item in entity.todo_items or ()
        if item.status != todo.TodoItemStatus.COMPLETED
    )


def same_value(one: Any, other: Any) -> bool:
    """Compare as a person would: 22 is 22.0 and "22", and a tuple is a list."""
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        return len(one) == len(other) and all(map(same_value, one, other, strict=True))
    if isinstance(one, bool) or isinstance(other, bool):
        return one is other
    try:
        return bool(one == other) or math.isclose(float(one), float(other))
    except TypeError, ValueError:
        return False


def differences(
    expectation: Expectation, start: Snapshot, end: Snapshot
) -> dict[str, list[str]]:
    """Describe each value that is wrong at the end, by entity."""
    wrong: dict[str, list[str]] = {}
    for entity_id, values in start.items():
        wanted = {**values, **expectation.changes.get(entity_id, {})}
        found = end.get(entity_id, {})
        ignored = _ALWAYS_IGNORED.union(expectation.ignored.get(entity_id, ()))
        changes = expectation.changes.get(entity_id, {})
        if OPEN_ITEMS not in changes and "state" in {*changes, *ignored}:
            # The case speaks only of the number of a list's items.
            ignored |= {OPEN_ITEMS}
        for name in sorted({*wanted, *found} - ignored):
            if not same_value(wanted.get(name), found.get(name)):
                wrong.setdefault(entity_id, []).append(
                    f"{entity_id} {name}: {found.get(name)}, not {wanted.get(name)}"
                )
    return wrong


def reply_faults(expectation: Expectation, reply: str) -> list[str]:
    """Describe what is wrong with the last reply."""
    faults = []
    if expectation.changes and "Sorry" in reply:
        faults.append('the reply holds "Sorry"')
    for group in (expectation.responses, *expectation.required):
        wanted = [response.lower() for response in group]
        if wanted and not any(response in reply.lower() for response in wanted):
            faults.append(f"the reply holds none of {wanted}")
    faults += [
        f"the reply holds {text!r}"
        for text in expectation.rejected
        if _holds_whole(reply.lower(), text.lower())
    ]
    return faults


def _holds_whole(reply: str, text: str) -> bool:
    # "No" must not be found in "now". Chinese has no word edges to respect.
    before = f"(?<!{_SPACED_LETTER})" if re.match(_SPACED_LETTER, text[0]) else ""
    after = f"(?!{_SPACED_LETTER})" if re.match(_SPACED_LETTER, text[-1]) else ""
    return re.search(before + re.escape(text) + after, reply) is not None


def is_clear_command(expectation: Expectation, start: Snapshot) -> bool:
    """Tell whether a case expects a change, and names nothing sensitive."""
    return bool(differences(expectation, start, start)) and not any(
        _is_sensitive(entity_id, start[entity_id].get("device_class"))
        for entity_id in expectation.changes
    )


def _is_sensitive(entity_id: str, device_class: str | None) -> bool:
    domain = split_entity_id(entity_id)[0]
    if domain == "cover":
        return device_class not in _BLINDS
    return domain in _SENSITIVE_DOMAINS
