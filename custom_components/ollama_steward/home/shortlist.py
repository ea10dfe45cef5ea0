"""The few devices that the model is shown for one request."""

from dataclasses import dataclass
from itertools import chain, zip_longest

from ..language.clause import Mood
from .choosing import Fit
from .device import Device
from .request import Part, Request
from .scripts import describe_script
from .view import HomeView


@dataclass(frozen=True)
class Shortlist:
    """Single devices and sets made by code, under the names that the model sees."""

    entries: dict[str, tuple[Device, ...]]
    left_out: int

    def names_for(self, part: Part) -> list[str]:
        """Return the entries that a part can mean."""
        if _is_set(part):
            return [
                name
                for name, devices in self.entries.items()
                if devices == part.devices
            ]
        return [device.name for device in part.devices if device.name in self.entries]

    def lines(self, view: HomeView) -> list[str]:
        """Return a line an entry."""
        singles = [devices[0] for devices in self.entries.values() if len(devices) == 1]
        lines = [
            f"{name}: {len(devices)} devices"
            for name, devices in self.entries.items()
            if len(devices) > 1
        ]
        lines += [
            describe_script(view, device)
            if device.domain == "script"
            else view.line(device)
            for device in singles
        ]
        if self.left_out:
            lines.append(f"{self.left_out} more devices are not shown.")
        return lines


def _is_set(part: Part) -> bool:
    return part.as_set and len(part.devices) > 1 and part.mood is Mood.COMMAND


def make_shortlist(request: Request, limit: int) -> Shortlist:
    """Return the sets, and up to `limit` devices shared fairly among the parts."""
    entries: dict[str, tuple[Device, ...]] = {}
    singles = []
    for part in request.parts:
        if part.mood in {Mood.EXCEPTION, Mood.CONDITION} or part.fit is Fit.UNKNOWN:
            continue
        if not _is_set(part):
            singles.append(part.devices)
            continue
        stem = part.said.language.stem
        words = [
            word for word in part.phrase.split() if stem(word) in part.said.explained
        ]
        if not any(part.said.language.sorts(stem(word)) for word in words):
            words.append("devices")
        name = " ".join(["all", *words])
        while entries.setdefault(name, part.devices) != part.devices:
            name = name.replace("all", "all other", 1)
    devices = list(
        dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*singles))))
    )
    # A device that the user named is never crowded out by guesses.
    ordered = {
        device
        for part in request.orders
        if part.fit is Fit.NAMED
        for device in part.devices
    }
    kept = [
        device
        for rank, device in enumerate(devices)
        if rank < limit or device in ordered
    ]
    entries |= {device.name: (device,) for device in kept}
    return Shortlist(entries, len(devices) - len(kept))
