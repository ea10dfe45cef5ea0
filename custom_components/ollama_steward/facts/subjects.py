"""The devices that a question or a condition is about."""

from ..home.choosing import Fit, prefer
from ..home.device import Device
from ..home.request import Part
from ..home.view import HomeView
from .predicate import compares, reading, skies_in, unread, zone_in

_ENDS = frozenset({"highest", "lowest"})


def subjects(view: HomeView, part: Part) -> list[Device]:
    """Return them, or none if that is not clear."""
    clause, language = part.clause, view.language
    topics = language.topics(clause.text)
    measured = compares(clause) or bool(topics & _ENDS)
    if people := _people(view, part):
        return people
    if skies_in(view, clause):
        return _of_sort(view, "weather")[:1]
    if "outdoors" in topics and (
        measured or not (part.fit is Fit.NAMED and part.said.explained)
    ):
        sensors = [
            d
            for d in part.devices
            if "temperature" in d.sorts and _is_outdoors(view, d)
        ]
        return sensors if measured and sensors else _of_sort(view, "weather")[:1]
    hinted = any(
        "temperature" in language.hints(stem) for stem in language.stems(clause.text)
    )
    if topics & _ENDS and hinted and not clause.when:
        rooms = [device for device in _of_sort(view, "temperature") if device.area]
        return [d for d in rooms if d.domain == "sensor" and not _is_outdoors(view, d)]
    if part.fit is Fit.UNKNOWN or (part.fit is Fit.LOOSE and unread(view, part)):
        return []
    return _measuring(view, part) if measured else list(part.devices)


def _people(view: HomeView, part: Part) -> list[Device]:
    clause, everyone = part.clause, _of_sort(view, "person")
    said = set(view.language.stems(clause.text))
    named = [d for d in everyone if any(name[0] in said for name in d.names)]
    about_a_place = zone_in(view, clause) or clause.has("where")
    if named and (about_a_place or named[0] in part.devices):
        return named
    if part.fit is Fit.NAMED and any(
        set(name) <= said for d in part.devices for name in d.names
    ):
        # "Who opened the back door?" is about the door.
        return []
    return (
        everyone
        if about_a_place and "people" in view.language.topics(clause.text)
        else []
    )


def _measuring(view: HomeView, part: Part) -> list[Device]:
    """Return what measures the number. A bare room stands for its air."""
    clause = part.clause
    devices = [d for d in part.devices if reading(view.state(d), clause) is not None]
    if part.fit is Fit.LOOSE:
        sorts = {"humidity"} if clause.has("percent") else {"temperature", "climate"}
        devices = [device for device in devices if device.sorts & sorts]
    return prefer(devices, lambda device: device.domain == "sensor")


def _of_sort(view: HomeView, sort: str) -> list[Device]:
    return view.visible(view.catalogue.by_sort.get(sort, ()))


def _is_outdoors(view: HomeView, device: Device) -> bool:
    place = device.area.name if device.area else ""
    return "outdoors" in view.language.topics(f"{device.name} {place}")
