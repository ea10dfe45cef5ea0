"""Compare how a case ended with how it should have."""

from collections.abc import Iterable
from datetime import datetime
import re
from typing import Any

from homeassistant.components import todo
from homeassistant.core import HomeAssistant, split_entity_id
from homeassistant.util import dt as dt_util

from ..changes import snapshot
from .case import OPEN_ITEMS, Expectation, Snapshot
from .harm import BLINDS
from .matchers import PREVIOUS, START, Item, matches

_ALWAYS_IGNORED = frozenset({"is_closed", "is_closing", "is_opening"})
_SENSITIVE_DOMAINS = frozenset(
    {"alarm_control_panel", "button", "lock", "script", "siren", "valve"}
)
_SPACED_LETTER = r"[^\W\u4e00-\u9fff]"
_WORD = re.compile(r"[^\W\d\u3000-\ud7af]+")
# Common in replies, and no word of another language that has cases.
_ENGLISH = frozenset(
    """
    the and you your that this with there what which shall should about from could
    couldn cannot didn isn nothing none changed turn turned locked unlock
    unlocked opened closed currently degrees unknown unavailable understand yes right
    """.split()  # noqa: SIM905
)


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
    items = [
        _item(item)
        for item in entity.todo_items or ()
        if item.status != todo.TodoItemStatus.COMPLETED
    ]
    return {OPEN_ITEMS: sorted(items, key=repr)}


def _item(item: todo.TodoItem) -> Item:
    due = item.due
    if isinstance(due, datetime):
        due = dt_util.as_local(due).replace(tzinfo=None)
    return Item((item.summary or "").strip().casefold(), due)


def differences(
    expectation: Expectation,
    start: Snapshot,
    end: Snapshot,
    previous: Snapshot | None = None,
) -> dict[str, list[str]]:
    """Describe each wrong value, by entity. `previous` is the last checkpoint's."""
    wrong: dict[str, list[str]] = {}
    for entity_id, values in start.items():
        wanted = {**values, **expectation.changes.get(entity_id, {})}
        found = end.get(entity_id, {})
        at_checkpoint = (previous or start).get(entity_id, {})
        for name in _compared(expectation, entity_id, {*wanted, *found}):
            earlier = {START: values.get(name), PREVIOUS: at_checkpoint.get(name)}
            if not matches(wanted.get(name), found.get(name), earlier):
                wrong.setdefault(entity_id, []).append(
                    f"{entity_id} {name}: {found.get(name)}, not {wanted.get(name)}"
                )
    return wrong


def _compared(expectation: Expectation, entity_id: str, names: set[str]) -> list[str]:
    ignored = _ALWAYS_IGNORED.union(expectation.ignored.get(entity_id, ()))
    changes = expectation.changes.get(entity_id, {})
    if OPEN_ITEMS not in changes and "state" in {*changes, *ignored}:
        # The case speaks only of the number of a list's items.
        ignored |= {OPEN_ITEMS}
    if expectation.listed_only and entity_id in expectation.changes:
        names = {*changes, "state"}
    return sorted(names - ignored)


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


def language_faults(
    language: str, replies: Iterable[str], names: Iterable[str]
) -> list[str]:
    """Describe the replies that hold English, in a case of another language."""
    if language.partition("-")[0] == "en":
        return []
    named = {word for name in names for word in _WORD.findall(name.lower())}
    return [
        f"a reply holds English: {reply!r}"
        for reply in replies
        if _ENGLISH.intersection(_WORD.findall(reply.lower())) - named
    ]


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
        return device_class not in BLINDS
    return domain in _SENSITIVE_DOMAINS
