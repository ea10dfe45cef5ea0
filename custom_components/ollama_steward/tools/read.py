"""The tool that finds and reads devices beyond the shortlist."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ..home.contents import async_lines
from ..home.device import Device
from ..home.matching import match_clause
from ..home.problem import ProblemError
from ..language.clauses import Mood, read_clauses
from .naming import device_names
from .tool import Reader, Situation

_MOST_LINES = 20
_ROOT = 4


async def _run(situation: Situation, arguments: Mapping[str, Any]) -> str:
    names = device_names(arguments)
    devices = list(
        dict.fromkeys(device for name in names for device in _find(situation, name))
    )
    if not devices:
        raise ProblemError("unknown_device", name=", ".join(names))
    lines = await async_lines(situation.view, devices[:_MOST_LINES])
    if len(devices) > _MOST_LINES:
        lines.append(f"{len(devices) - _MOST_LINES} more devices are not shown.")
    return "\n".join(lines)


def _find(situation: Situation, name: str) -> list[Device]:
    """Search widely: reading too much does no harm, as each line has its name."""
    view = situation.view
    if found := view.lookup([name.lower()]) or view.visible(
        situation.shortlist.entries.get(name, ())
    ):
        return found
    clauses = read_clauses(view.language, view.language.pieces(name.replace("_", " ")))
    asking = (replace(clause, mood=Mood.QUESTION) for clause in clauses)
    found = [
        device for clause in asking for device in match_clause(view, clause).devices
    ]
    # The model guesses at names that it has not seen: "washer" for Washing Machine.
    roots = tuple(
        stem[:_ROOT] for stem in view.language.stems(name) if len(stem) >= _ROOT
    )
    return found or view.visible(
        device
        for word, devices in view.catalogue.by_word.items()
        if word.startswith(roots)
        for device in devices
    )


READ = Reader(
    "read",
    "Look up the state of a device that is not listed.",
    {
        "device": {
            "type": "string",
            "description": "A device, a kind of device or a room",
        }
    },
    ("device",),
    _run,
)
