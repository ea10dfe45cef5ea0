"""From the `device` that a model wrote to devices."""

from collections.abc import Mapping
from contextlib import suppress
import json
import re
from typing import Any

from ..home.choosing import Fit
from ..home.device import Device
from ..home.problem import ProblemError
from ..home.reading import read_as_written
from ..language.text import one_line
from .tool import Situation, argument

_MOST_NAMES = 8
# A model may copy a whole line of the shortlist: "Lamp (Study): off".
_ANNOTATION = re.compile(r"\s*[(:].*")


def device_names(arguments: Mapping[str, Any]) -> list[str]:
    """Return the names in a call, which may be one, a list, or a list in a string."""
    given = argument(arguments, "device", "name", "entity_id", "entity")
    if isinstance(given, str) and given.startswith("["):
        with suppress(ValueError, RecursionError):
            given = json.loads(given)
    if not given:
        raise ProblemError("no_device")
    return [
        one_line(str(name)) for name in (given if isinstance(given, list) else [given])
    ][:_MOST_NAMES]


def by_exact_name(situation: Situation, name: str) -> list[Device]:
    """Return what has this very name: a shortlist entry, an entity or an alias."""
    view = situation.view
    stems = view.language.stems
    forms = [name, _ANNOTATION.sub("", name)]
    for form in forms:
        for entry, devices in situation.shortlist.entries.items():
            if stems(entry) == stems(form):
                return view.visible(devices)
    if found := view.lookup([name.lower()]):
        return found
    by_name = view.catalogue.by_name
    for form in forms:
        if found := view.visible(by_name.get(stems(form), ())):
            return [_only(situation, name, found)]
    # "Plug 4, Fish tank" is a name and its alias; "Lamp, Fan" is two devices.
    parts = [view.visible(by_name.get(stems(part), ())) for part in name.split(",")]
    return (
        list(dict.fromkeys(_only(situation, name, part) for part in parts))
        if all(parts)
        else []
    )


def to_change(situation: Situation, name: str) -> list[Device]:
    """Return the device or the set that a name means beyond doubt."""
    if found := by_exact_name(situation, name):
        return found
    parts = read_as_written(
        situation.view, name.replace("_", " ").replace(".", " ")
    ).parts
    if not parts or any(part.fit is Fit.UNKNOWN or not part.devices for part in parts):
        raise ProblemError("unknown_device", name=name)
    for part in parts:
        if part.fit is Fit.NAMED:
            found += part.devices
        elif part.fit is Fit.AMBIGUOUS:
            meant = [
                device for device in part.devices if device in situation.request.named
            ]
            found += (
                meant
                if part.as_set and meant
                else [_only(situation, name, list(part.devices))]
            )
        elif part.said.explained <= situation.view.catalogue.place_words:
            raise ProblemError("too_broad", name=name)
        else:
            raise ProblemError("unknown_device", name=name)
    return found


def _only(situation: Situation, name: str, devices: list[Device]) -> Device:
    meant = [
        device for device in devices if device in situation.request.named
    ] or devices
    exact = [device for device in meant if device.name.casefold() == name.casefold()]
    if len(exact or meant) > 1:
        listed = situation.view.language.join(
            [device.name for device in meant[:_MOST_NAMES]]
        )
        raise ProblemError("ambiguous", name=name, names=listed)
    return (exact or meant)[0]
