"""What changed in a house between two moments."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from homeassistant.core import HomeAssistant, State

# Home Assistant works these out from other values, so they would only repeat them.
_DERIVED_ATTRIBUTES = {"color_mode", "hs_color", "is_closed", "xy_color"}


@dataclass(frozen=True)
class Change:
    """A new value of an entity's state or, with `attribute`, of an attribute."""

    entity_id: str
    before: Any
    after: Any
    attribute: str | None = None

    def __str__(self) -> str:
        subject = " ".join(filter(None, (self.entity_id, self.attribute)))
        return f"{subject}: {self.before} -> {self.after}"


def snapshot(hass: HomeAssistant, entity_ids: Iterable[str]) -> dict[str, State]:
    """Return the entities' present states."""
    return {
        entity_id: state
        for entity_id in entity_ids
        if (state := hass.states.get(entity_id))
    }


def changes_between(
    before: Mapping[str, State], after: Mapping[str, State]
) -> list[Change]:
    """List the differences between two snapshots, entity by entity."""
    return [
        change
        for entity_id, old in before.items()
        if entity_id in after
        for change in _changes_of(old, after[entity_id])
    ]


def _changes_of(old: State, new: State) -> list[Change]:
    changes = []
    if old.state != new.state:
        changes.append(Change(new.entity_id, old.state, new.state))
    for name in sorted({*old.attributes, *new.attributes} - _DERIVED_ATTRIBUTES):
        before, after = old.attributes.get(name), new.attributes.get(name)
        # A light that goes off loses its brightness; that is no second change.
        lost_with_state = after is None and old.state != new.state
        if before != after and not lost_with_state:
            changes.append(Change(new.entity_id, before, after, str(name)))
    return changes
