"""The tool that finds and reads devices beyond the shortlist."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from homeassistant.util import dt as dt_util

from ..facts.questions import async_fact
from ..home.choosing import Fit
from ..home.device import Device
from ..home.matching import match_clause
from ..home.problem import ProblemError
from ..home.request import Part
from ..home.said import Said
from ..home.scripts import describe_script
from ..home.view import HomeView
from ..language.clause import Clause, Mood
from ..language.clauses import read_clauses
from ..language.language import Token
from ..language.times import find_times
from ..language.when import NO_TIME, When
from .naming import device_names
from .tool import Reader, Situation, argument

_MOST_LINES = 20
_ROOT = 4
_LONGEST_TIME = 80


async def _run(situation: Situation, arguments: Mapping[str, Any]) -> str:
    names = device_names(arguments)
    devices = list(
        dict.fromkeys(device for name in names for device in _find(situation, name))
    )
    if not devices:
        raise ProblemError("unknown_device", name=", ".join(names))
    when = str(argument(arguments, "when") or "")[:_LONGEST_TIME]
    lines = [
        await _async_line(situation.view, device, when)
        for device in devices[:_MOST_LINES]
    ]
    if len(devices) > _MOST_LINES:
        lines.append(f"{len(devices) - _MOST_LINES} more devices are not shown.")
    return "\n".join(lines)


async def _async_line(view: HomeView, device: Device, time: str) -> str:
    """Return a state, what a list or a calendar holds, a forecast or a history."""
    if device.domain == "script":
        return describe_script(view, device)
    language = view.language
    when = NO_TIME
    for phrase in find_times(language, language.pieces(time), (), bare=True):
        when |= phrase.when
    if day := dt_util.parse_date(time[:10]):
        when = When(day=(day - dt_util.now().date()).days)
    if not when and device.domain not in {"calendar", "todo"}:
        return view.line(device)
    tags = {"open_question"} | (
        set() if device.domain in {"calendar", "todo", "weather"} else {"earlier"}
    )
    clause = Clause(
        (Token("", frozenset(tags)),),
        Mood.QUESTION,
        None,
        has_verb=False,
        nouns=(),
        amounts=(),
        when=when,
    )
    said = Said(clause, device.words, language, view.hass.config.units.temperature_unit)
    fact = await async_fact(view, Part(said, (device,), Fit.NAMED, as_set=False))
    return fact.text if fact else view.line(device)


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
    "Look up a device that is not listed, or its past, events or forecast.",
    {
        "device": {
            "type": "string",
            "description": "A device, a kind of device or a room",
        },
        "when": {
            "type": "string",
            "description": "If not now: yesterday, last night, Friday",
        },
    },
    ("device",),
    _run,
)
