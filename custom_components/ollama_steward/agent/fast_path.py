"""What Home Assistant's recognition matches needs no model: it becomes a plan."""

from collections.abc import Mapping
from typing import Any

from hassil.recognize import RecognizeResult
from homeassistant.core import State
from homeassistant.helpers import intent

from ..facts.questions import needs_more_than_a_state
from ..facts.states import tell_matches, tell_states
from ..gate.plan import Plan, Source
from ..home.action import Action, build_action
from ..home.describe import state_word
from ..home.device import Device
from ..home.index import ASSISTANT
from ..home.kinds import verbs_of
from ..home.problem import ProblemError
from ..home.request import Request
from ..home.view import HomeView
from .recognition import (
    async_hand_over,
    async_recognise,
    is_owners_sentence,
    may_hand_over,
)
from .turn import Proposal, Turn

type _Slots = Mapping[str, Any]

# For each intent: its domain, and its verbs by the slot that holds their value.
_INTENTS: dict[str, tuple[str | None, dict[str | None, str]]] = {
    "HassLightSet": (
        "light",
        {
            "brightness": "set_brightness",
            "color": "set_color",
            "temperature": "set_color_temperature",
        },
    ),
    "HassSetPosition": (None, {"position": "set_position"}),
    "HassClimateSetTemperature": ("climate", {"temperature": "set_temperature"}),
    "HassFanSetSpeed": ("fan", {"percentage": "set_speed"}),
    "HassHumidifierSetpoint": ("humidifier", {"humidity": "set_humidity"}),
    "HassSetVolume": ("media_player", {"volume_level": "set_volume"}),
    "HassMediaPause": ("media_player", {None: "pause"}),
    "HassMediaUnpause": ("media_player", {None: "play"}),
    "HassMediaNext": ("media_player", {None: "next_track"}),
    "HassMediaPrevious": ("media_player", {None: "previous_track"}),
    "HassMediaPlayerMute": ("media_player", {None: "mute"}),
    "HassMediaPlayerUnmute": ("media_player", {None: "unmute"}),
    "HassVacuumStart": ("vacuum", {None: "start"}),
    "HassVacuumReturnToBase": ("vacuum", {None: "return_to_base"}),
    "HassListAddItem": ("todo", {"item": "add_item"}),
    "HassListCompleteItem": ("todo", {"item": "complete_item"}),
    "HassListRemoveItem": ("todo", {"item": "remove_item"}),
    "HassLawnMowerStartMowing": ("lawn_mower", {None: "start"}),
    "HassLawnMowerDock": ("lawn_mower", {None: "return_to_base"}),
    "HassHumidifierMode": ("humidifier", {"mode": "set_preset"}),
    "HassClimateSetFanMode": ("climate", {"fan_mode": "set_fan_mode"}),
}
_FREE_WORDS = frozenset(
    {"HassListAddItem", "HassListCompleteItem", "HassListRemoveItem"}
)
# Home Assistant's "on" locks a lock and opens a cover.
_SWITCHING = {
    "HassTurnOn": ("turn_on", "lock", "open", "activate", "run", "press", "start"),
    "HassTurnOff": ("turn_off", "unlock", "close"),
}
_ONE_TARGET = frozenset({"climate", "media_player"})


async def async_fast_path(turn: Turn, request: Request) -> Proposal | None:
    """Return a plan or an answer, or None if the sentence needs the model."""
    view = turn.view
    for result in await async_recognise(turn):
        name = result.intent.name
        slots = {key: entity.value for key, entity in result.entities.items()}
        item = view.language.words(str(slots.get("item", "")))
        if not set(item) <= set(view.language.words(request.text)):
            # A wildcard can end inside a word: "leche a l|a lista".
            continue
        if may_hand_over(view.hass, result):
            if turn.dry_run:
                return Proposal(handed_over=name)
            response = await async_hand_over(turn)
            return Proposal(response=response, handed_over=name) if response else None
        if name == intent.INTENT_NEVERMIND:
            return Proposal(speech=view.language.say("nothing_changed"))
        if name == intent.INTENT_GET_STATE and view.understood:
            simple = not needs_more_than_a_state(request)
            proposal = (
                _answer(view, request, slots, result.response) if simple else None
            )
        elif (
            request.is_plain
            or is_owners_sentence(result)
            or (
                name in _FREE_WORDS
                and not any(p.clause.conditional for p in request.parts)
            )
        ):
            proposal = _plan(view, request, result, slots)
        else:
            proposal = None
        if proposal:
            return proposal
    return None


def _plan(
    view: HomeView, request: Request, result: RecognizeResult, slots: _Slots
) -> Proposal | None:
    name = result.intent.name
    if name not in _INTENTS and name not in _SWITCHING:
        return None
    domain, verbs = _INTENTS.get(name, (None, {}))
    devices = _targets(view, result, slots, domain)
    if domain in _ONE_TARGET and len(devices) > 1:
        return None

    actions: list[Action] = []
    problems = []
    for device in devices:
        state = view.state(device)
        steps = [
            (verb, slots.get(slot or ""))
            for slot, verb in verbs.items()
            if slot is None or slot in slots
        ]
        for verb, value in steps or [(_switching_verb(name, state), None)]:
            try:
                actions.append(build_action(device, state, verb, value, view.language))
            except ProblemError as problem:
                if problem.key not in {"unsupported", "read_only_device"}:
                    problems.append(problem)
    source = Source.OWNER_SENTENCE if is_owners_sentence(result) else Source.SENTENCE
    plan = Plan(tuple(actions), source, request) if actions else None
    return Proposal(plan, problems=tuple(problems)) if plan or problems else None


def _switching_verb(intent_name: str, state: State) -> str:
    return next(
        (verb for verb in _SWITCHING.get(intent_name, ()) if verb in verbs_of(state)),
        "",
    )


def _answer(
    view: HomeView, request: Request, slots: _Slots, form: str | None
) -> Proposal | None:
    devices = _matching(view, slots, _listed(slots.get("domain")), duplicates=True)
    if not devices:
        return None
    if "name" in slots and len(devices) > 1:
        devices = [device for device in devices if device in request.named] or devices
    if "state" not in slots:
        return Proposal(speech=tell_states(view, devices))
    wanted = str(slots["state"]).strip(" ?.")
    if devices[0].domain == "person":
        # The slot takes any words, so "who is the president" matches too.
        zones = {state.name for state in view.hass.states.async_all("zone")}
        zones |= {view.state(device).state for device in devices}
        places = {
            state_word(view.state(devices[0]), view.language, z): z
            for z in ("not_home",)
        }
        places |= {zone: zone for zone in sorted(zones)} | {"home": "home"}
        stems = view.language.stems
        if not (
            found := [
                zone for said, zone in places.items() if stems(said) == stems(wanted)
            ]
        ):
            return None
        wanted = found[-1]
        if wanted == "not_home":
            return Proposal(speech=tell_states(view, devices))
    return Proposal(speech=tell_matches(view, devices, wanted, form))


def _targets(
    view: HomeView, result: RecognizeResult, slots: _Slots, domain: str | None
) -> list[Device]:
    # The context says which kind of device the sentence's name was matched as.
    domains = _listed(slots.get("domain") or domain or result.context.get("domain"))
    if not domains and "name" not in slots and not is_owners_sentence(result):
        return []
    return _matching(view, slots, domains, duplicates=False)


def _listed(value: Any) -> list[str] | None:
    return [value] if isinstance(value, str) else value or None


def _matching(
    view: HomeView, slots: _Slots, domains: list[str] | None, *, duplicates: bool
) -> list[Device]:
    constraints = intent.MatchTargetsConstraints(
        name=slots.get("name"),
        area_name=slots.get("area"),
        floor_name=slots.get("floor"),
        domains=domains,
        device_classes=_listed(slots.get("device_class")),
        assistant=ASSISTANT,
        allow_duplicate_names=duplicates,
    )
    if not constraints.has_constraints:
        return []
    area = view.area
    preferences = intent.MatchTargetsPreferences(area_id=area.id if area else None)
    matched = intent.async_match_targets(view.hass, constraints, preferences)
    return (
        view.lookup(state.entity_id for state in matched.states)
        if matched.is_match
        else []
    )
