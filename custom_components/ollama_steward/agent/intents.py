"""What Home Assistant's own sentences match becomes a request, and is not run."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from hassil.recognize import RecognizeResult
from homeassistant.helpers import intent

from ..gate.plan import Source
from ..home.entity import ExposedEntity
from ..home.index import ASSISTANT
from ..home.view import HomeView
from ..request.requests import Amount, Ask, Control, Query, Request, Say, Target, Test
from ..request.when import NOW, When
from ..words.reading import Reading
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
# Home Assistant's "on" locks a lock.
_SWITCHING = {"HassTurnOn": ("on", "lock"), "HassTurnOff": ("off", "unlock")}
_READINGS = {"HassClimateGetTemperature": "climate", "HassGetWeather": "weather"}
_ONE_TARGET = frozenset({"climate", "media_player"})
_ASKS = {
    "one_yesno": Ask.WHETHER,
    "any": Ask.WHETHER,
    "all": Ask.ALL,
    "how_many": Ask.COUNT,
}
_STATES = {
    "on": "on",
    "off": "off",
    "open": "open",
    "closed": "close",
    "locked": "lock",
}
_STATES |= {"unlocked": "unlock", "home": "home", "not_home": "away"}


async def async_match_intent(
    turn: Turn, reading: Reading, *, fast: bool
) -> Proposal | None:
    """Return what a strict match asks for. Unless `fast`, only what HA must do."""
    view = turn.view
    for result in await async_recognise(turn, reading.text):
        name = result.intent.name
        if may_hand_over(view, result):
            if turn.dry_run:
                return Proposal(handed_over=name)
            response = await async_hand_over(turn)
            return Proposal(response=response, handed_over=name) if response else None
        slots = {key: entity.value for key, entity in result.entities.items()}
        if name == intent.INTENT_START_TIMER and "conversation_command" not in slots:
            timer = Say("timer", slots.get("name", ""), when=When(delay=_delay(slots)))
            return Proposal((timer,), Source.SENTENCE, reading)
        if name == intent.INTENT_NEVERMIND:
            return Proposal(speech=view.language.say("nothing_changed"))
        if fast and (requests := await _async_requests(turn, reading, result)):
            source = (
                Source.OWNER_SENTENCE if is_owners_sentence(result) else Source.SENTENCE
            )
            return Proposal(tuple(requests), source, reading)
    return None


async def _async_requests(
    turn: Turn, reading: Reading, result: RecognizeResult, when: When = NOW
) -> list[Request]:
    view, name = turn.view, result.intent.name
    slots = {key: entity.value for key, entity in result.entities.items()}
    if (command := slots.get("conversation_command")) and when == NOW:
        delay = _delay(slots)
        inner = await async_recognise(turn, command) if delay else []
        found = (
            await _async_requests(turn, reading, inner[0], When(delay=delay))
            if inner
            else []
        )
        return [request for request in found if isinstance(request, Control)]
    if name == intent.INTENT_GET_STATE or name in _READINGS:
        return _queries(view, result, slots)
    # A wildcard takes any words, drops commas, and can end inside a word.
    item = view.language.tokens(str(slots.get("item", "")))
    is_vague = item and (
        not {t.text for t in item} <= {t.text for t in reading.tokens}
        or (item[0].has("it") and item[0].number is None)
        or "," in reading.text
        or (reading.has("frees") and not reading.has("free"))
    )
    if is_vague or (name not in _INTENTS and name not in _SWITCHING):
        return []
    domain, verbs = _INTENTS.get(name, (None, {}))
    # The context says which kind of entity the sentence's name was matched as.
    domains = _listed(slots.get("domain") or domain or result.context.get("domain"))
    if not (domains or "name" in slots or is_owners_sentence(result)):
        return []
    entities = _matching(view, slots, domains, duplicates=False)
    said = view.language.tokens(str(slots.get("name", "")))
    # In the workshop, "the lights" are its own, whatever is called so elsewhere.
    is_a_kind = said and all(token.of("kind") for token in said) and view.area
    # "Set upstairs to 72" is no brightness.
    ours = {e for part in reading.parts for c in part.candidates for e in c.entities}
    if (
        not entities
        or (
            ours
            and "name" not in slots
            and "brightness" in slots
            and ours.isdisjoint(entities)
        )
        or (is_a_kind and reading.entities not in ([], entities))
        or (domain in _ONE_TARGET and entities[1:])
        # In some languages "raise by two" also matches as "set to two".
        or (verbs and reading.has("by") and reading.has("verb:up", "verb:down"))
        # An awning that goes down is being opened.
        or ("awning" in entities[0].sorts and reading.has("verb:up", "verb:down"))
    ):
        return []
    steps = [
        (verb, slots.get(slot or ""))
        for slot, verb in verbs.items()
        if slot in {None, *slots}
    ]
    if name in _SWITCHING:
        steps = [(_SWITCHING[name][entities[0].domain == "lock"], None)]
    target = Target(tuple(entity.entity_id for entity in entities))
    return [
        Control(
            target,
            verb,
            Amount(value) if isinstance(value, int | float) else value,
            when,
        )
        for verb, value in steps
    ]


def _delay(slots: _Slots) -> float:
    sizes = {"hours": 3600, "minutes": 60, "seconds": 1}
    return float(sum(slots.get(unit, 0) * size for unit, size in sizes.items()))


def _queries(view: HomeView, result: RecognizeResult, slots: _Slots) -> list[Request]:
    domains = _listed(slots.get("domain") or _READINGS.get(result.intent.name))
    entities = _matching(view, slots, domains, duplicates=True)
    state = _STATES.get(str(slots.get("state")))
    # A person's slot takes any words, so "who is the president" matches too.
    if not entities or ("state" in slots and not state):
        return []
    ask = _ASKS.get(result.response or "", Ask.WHICH) if state else Ask.STATE
    ids = tuple(entity.entity_id for entity in entities)
    return [Query(ids, ask, Test("is", state) if state else None)]


def _listed(value: Any) -> list[str] | None:
    return [value] if isinstance(value, str) else value or None


def _matching(
    view: HomeView, slots: _Slots, domains: list[str] | None, *, duplicates: bool
) -> list[ExposedEntity]:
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
    # Home Assistant would work out the names of every entity in the home.
    stems = view.language.stems(str(slots.get("name", "")))
    sharing = (view.catalogue.by_word.get(stem) for stem in stems)
    fewest = min(filter(None, sharing), key=len, default=None)
    likely = view.readable(fewest or ())
    match = partial(intent.async_match_targets, view.hass, constraints, preferences)
    matched = match([view.state(entity) for entity in likely])
    if likely and not matched.is_match:
        matched = match()
    known = view.catalogue.entities
    states = matched.states if matched.is_match else []
    return view.readable(known[s.entity_id] for s in states if s.entity_id in known)
