"""The one tool that changes things. It only proposes: the gate decides."""

from collections.abc import Mapping
from contextlib import suppress
import json
from typing import Any

from ..home.action import Action, build_action
from ..home.device import Device
from ..home.kinds import KINDS, verbs_of
from ..home.problem import ProblemError
from ..home.scripts import with_arguments
from ..home.values import Number
from ..language.text import as_number
from .naming import device_names, to_change
from .tool import Situation, Tool, argument

VERB_NAMES = list(
    dict.fromkeys(verb.name for kind in KINDS.values() for verb in kind.verbs)
)
_PLAIN_SWITCHING = {"turn_on": "on", "on": "on", "turn_off": "off", "off": "off"}

CONTROL = Tool(
    "control",
    "Change a device.",
    {
        "action": {"type": "string", "enum": VERB_NAMES},
        "device": {"type": "string", "description": "A name that you were shown"},
        "value": {
            "type": "string",
            "description": "Number, colour, option, item, title, room or script JSON",
        },
    },
    ("action", "device"),
)


def targets(situation: Situation, arguments: Mapping[str, Any]) -> list[Device]:
    """Return the devices that a call names."""
    return [
        device
        for name in device_names(arguments)
        for device in to_change(situation, name)
    ]


def propose(
    situation: Situation, devices: list[Device], arguments: Mapping[str, Any]
) -> list[Action]:
    """Return a call's actions. Members of a set that cannot do it are left out."""
    verb = "_".join(
        str(argument(arguments, "action")).lower().replace("-", " ").split()
    )
    value = argument(arguments, "value")
    actions = []
    problems = []
    for device in devices:
        try:
            action = _action(situation, device, verb, value)
            if device.domain == "script":
                action = with_arguments(situation.view, action, _fields(arguments))
            actions.append(action)
        except ProblemError as problem:
            problems.append(problem)
    serious = [problem for problem in problems if problem.key != "unsupported"]
    if problems and (serious or not actions):
        raise (serious or problems)[0]
    return actions


def _fields(arguments: Mapping[str, Any]) -> Mapping[str, Any]:
    """Return a script's arguments, given in `value` or beside it."""
    given = arguments.get("value")
    if isinstance(given, str):
        with suppress(ValueError, RecursionError):
            given = json.loads(given)
    return given if isinstance(given, dict) else arguments


def _action(situation: Situation, device: Device, verb_name: str, value: Any) -> Action:
    view = situation.view
    state = view.state(device)
    verbs = verbs_of(state)
    if verb_name not in VERB_NAMES and verb_name not in _PLAIN_SWITCHING:
        raise ProblemError("unknown_action", action=verb_name, name=device.name)
    if verb_name not in verbs and (cue := _PLAIN_SWITCHING.get(verb_name)):
        # "Turn on" starts a scene. No cue leads to a lock's verbs.
        verb_name = next(
            (verb.name for verb in verbs.values() if cue in verb.cues), verb_name
        )

    number = as_number(str(value).strip(" %°"))
    said = [part.said for part in situation.request.parts if device in part.devices]
    if verb_name in {"turn_on", "open"} and any(
        a.number == number for s in said for a in s.amounts
    ):
        verb_name = next(
            (v.name for v in verbs.values() if isinstance(v.value, Number)), verb_name
        )
    if verb_name == "set_temperature":
        value = next(filter(None, (words.converted(number) for words in said)), value)
    return build_action(device, state, verb_name, value, view.language)
