"""Settling among devices that fit the words equally well."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from .device import Device
from .mention import Mention

_PAIR = 2


class Fit(Enum):
    """How well the words point at the devices."""

    NAMED = auto()
    """The words mean all of these devices, and no others."""
    AMBIGUOUS = auto()
    """The words mean one of them."""
    LOOSE = auto()
    """They are a guess."""
    UNKNOWN = auto()
    """The words name a device that is not there."""


@dataclass(frozen=True)
class Match:
    """The devices that fit a clause, the likeliest first."""

    devices: tuple[Device, ...]
    fit: Fit
    explained: frozenset[str] = frozenset()
    """The words that went into naming them."""
    as_set: bool = False


def named(devices: list[Device], explained: frozenset[str] = frozenset()) -> Match:
    """Return a match that is beyond doubt."""
    return Match(tuple(devices), Fit.NAMED, explained, as_set=len(devices) > 1)


def prefer(devices: list[Device], test: Callable[[Device], object]) -> list[Device]:
    """Narrow the devices, unless that would leave none."""
    if len(devices) <= 1:
        return devices
    return [device for device in devices if test(device)] or devices


def choose(
    mention: Mention, devices: list[Device], explained: frozenset[str], *, plural: bool
) -> Match:
    """Pick the one device or the set that a name stands for."""
    clause, recent = mention.clause, mention.recent
    generic = explained <= mention.kind_words
    talked_about = [device for device in devices if device in recent]
    if clause.has("other"):
        devices = prefer(devices, lambda device: device not in recent)
        devices = prefer(
            devices, lambda device: any(device.area is last.area for last in recent)
        )
    elif (
        generic
        and talked_about
        and not clause.has("all")
        and all(mention.kind_word_is("attribute"))
    ):
        return named(talked_about, explained)
    if clause.has("here") and mention.area and not any(map(mention.is_here, devices)):
        return Match(tuple(devices), Fit.UNKNOWN)
    if clause.has("here") or (
        generic and not clause.has("all") and not (mention.asking and plural)
    ):
        devices = prefer(devices, mention.is_here)
    devices = prefer(
        devices, lambda device: device.area and mention.longest_whole(device.area.names)
    )
    if plural:
        return _the_set(mention, devices, explained)
    if mention.asking:
        return Match(tuple(likeliest_first(mention, devices)), Fit.NAMED, explained)
    devices = settle(mention, devices)
    return Match(
        tuple(devices), Fit.NAMED if len(devices) == 1 else Fit.AMBIGUOUS, explained
    )


def _the_set(
    mention: Mention, devices: list[Device], explained: frozenset[str]
) -> Match:
    clause = mention.clause
    by_own_name = not (
        explained <= mention.kind_words
        or explained & mention.view.catalogue.place_words
    )
    if by_own_name:
        devices = prefer(devices, mention.has_whole_name)
    # A plug called "Fairy Lights" is not among "the lights", unless it is named.
    devices = prefer(devices, lambda device: device.sorts & mention.sorts)
    if any(mention.kind_word_is("specific")):
        devices = prefer(
            devices, lambda device: mention.kind_words <= device.words | device.sorts
        )
    too_many = clause.has("both") and len(devices) > _PAIR
    devices = prefer(devices, mention.is_here) if too_many else devices
    bounded = (
        (clause.has("all") and not too_many)
        or mention.asking
        or by_own_name
        or len({device.area for device in devices}) == 1
        or all(d.floor and mention.longest_whole(d.floor.names) for d in devices)
    )
    if bounded:
        return named(
            likeliest_first(mention, devices) if mention.asking else devices, explained
        )
    if here := [d for d in devices if mention.is_here(d)] or [
        d for d in devices if d in mention.recent
    ]:
        return named(here, explained)
    return Match(tuple(devices), Fit.AMBIGUOUS, explained, as_set=True)


def settle(mention: Mention, devices: list[Device]) -> list[Device]:
    """Narrow several devices to the one that is meant, where anything tells."""

    def has_its_own_name(device: Device) -> bool:
        return any(
            mention.nouns.issuperset(name) and not mention.kind_words.issuperset(name)
            for name in device.names
        )

    devices = prefer(devices, has_its_own_name)
    devices = prefer(devices, mention.is_here)
    devices = prefer(devices, lambda device: device in mention.recent)
    devices = prefer(devices, mention.has_whole_name)
    if len({device.area for device in devices}) == 1:
        devices = prefer(devices, lambda device: mention.kind_words <= device.words)
        devices = prefer(devices, mention.would_change)
    return devices


def likeliest_first(mention: Mention, devices: list[Device]) -> list[Device]:
    """Order devices so that a cut leaves the one that was meant."""
    return sorted(
        devices,
        key=lambda device: (
            not mention.is_here(device),
            -mention.longest_whole(device.names),
        ),
    )
