"""Telling people: reminders, announcements and messages. Their text stays text."""

import asyncio
from dataclasses import replace
import logging

from homeassistant.components import persistent_notification
from homeassistant.const import ATTR_SUPPORTED_FEATURES, STATE_IDLE
from homeassistant.core import HomeAssistant, State, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util.hass_dict import HassKey

from ..home.action import Action
from ..home.entity import ExposedEntity
from ..home.index import entity_id_of
from ..home.verb import Verb
from ..home.view import HomeView
from ..home.word_values import Text
from ..speech.text import as_markdown_text, one_line
from .phone import Phone
from .plan import Outcome, Status

_LOGGER = logging.getLogger(__name__)

DOMAIN = "say"
LONGEST_TEXT = 300
IDLE_SECONDS = 120.0
VERBS = {
    name: Verb(name, value=Text(None))
    for name in ("tell", "notify", "announce", "message")
}
_SATELLITES = "assist_satellite"
_CAN_ANNOUNCE = 1
_BUSY = frozenset({"listening", "processing", "responding"})
_TURNS: HassKey[dict[str, asyncio.Lock]] = HassKey("ollama_steward.announcing")


def saying(verb: str, text: str, to: str, name: str, kind: str = "") -> Action:
    """Return an action. `to` is an area's id, a person's reference, or nothing."""
    entity = ExposedEntity(f"{DOMAIN}.{to or verb}", DOMAIN, one_line(name))
    return Action(entity, VERBS[verb], text, label=text, data={"to": to, "kind": kind})


def is_saying(action: Action) -> bool:
    """Tell whether an action only tells someone something."""
    return action.entity.domain == DOMAIN


def own_channel(view: HomeView) -> str:
    """Return the name of the place where the speaker would be told."""
    channels: list[State | Phone] = [*_own_satellite(view), *_own_phones(view)]
    return channels[0].name if channels else view.language.say("tell.notification")


async def async_tell(view: HomeView, action: Action) -> Outcome:
    """Deliver a text, and report where it went."""
    text, to, hass = action.label, action.data["to"], view.hass
    if action.verb.name in {"tell", "notify"}:
        name = await _async_tell_speaker(view, text)
        action, told = replace(action, entity=replace(action.entity, name=name)), [True]
    elif action.verb.name == "announce":
        told = await asyncio.gather(
            *(_async_announce(view, each, text) for each in audience(view, action))
        )
    else:
        person = hass.states.get(entity_id_of(hass, to))
        phones = Phone.of_user(
            hass, person.attributes.get("user_id") if person else None
        )
        told = [await phone.async_tell(text) for phone in phones]
    unseen = State(f"{DOMAIN}.text", "unknown")
    status = Status.DONE if any(told) else Status.NOT_RESPONDING
    return Outcome(action, status, unseen, unseen)


def audience(view: HomeView, action: Action) -> list[State]:
    """Return the satellites of an announcement. It would cut off the speaker's own."""
    registry, area_id = er.async_get(view.hass), action.data["to"]
    own = _own_satellite(view) if view.caller.turn else []
    return [
        state
        for state in _satellites(view)
        if state not in own
        and view.may_control(state.entity_id)
        and (entry := registry.async_get(state.entity_id))
        and area_id in {"", er.async_get_effective_area_id(view.hass, entry)}
    ]


async def _async_tell_speaker(view: HomeView, text: str) -> str:
    for satellite in _own_satellite(view):
        # During a routine's turn it is not idle, and the reply holds the text.
        if view.caller.turn or await _async_announce(view, satellite, text):
            return satellite.name
    if names := [p.name for p in _own_phones(view) if await p.async_tell(text)]:
        return names[0]
    language, user = view.language, view.user
    others = await view.hass.auth.async_get_users()
    # Every user sees a notification, and only administrators may read another's words.
    if user and any(
        other.is_active
        and not (other is user or other.is_admin or other.system_generated)
        for other in others
    ):
        text = language.say("tell.withheld", name=user.name or "")
    persistent_notification.async_create(
        view.hass, as_markdown_text(text, 2 * LONGEST_TEXT), title="Ollama Steward"
    )
    return language.say("tell.notification")


def _satellites(view: HomeView) -> list[State]:
    return [
        state
        for state in view.hass.states.async_all(_SATELLITES)
        if state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) & _CAN_ANNOUNCE
    ]


def _own_satellite(view: HomeView) -> list[State]:
    caller = view.caller
    entries = er.async_entries_for_device(
        er.async_get(view.hass), caller.device_id or ""
    )
    own = {caller.satellite_id, *(entry.entity_id for entry in entries)}
    return [state for state in _satellites(view) if state.entity_id in own][:1]


def _own_phones(view: HomeView) -> list[Phone]:
    return Phone.of_user(view.hass, view.caller.context.user_id)


async def _async_announce(view: HomeView, satellite: State, text: str) -> bool:
    """Wait until it is idle, since an announcement cuts off whatever it is doing."""
    hass, entity_id, changed = view.hass, satellite.entity_id, asyncio.Event()
    stop = async_track_state_change_event(
        hass, entity_id, callback(lambda _: changed.set())
    )
    try:
        async with asyncio.timeout(IDLE_SECONDS), _turn_at(hass, entity_id):
            while (state := hass.states.get(entity_id)) and state.state in _BUSY:
                await changed.wait()
                changed.clear()
            if not hass.states.is_state(entity_id, STATE_IDLE):
                return False
            await hass.services.async_call(
                _SATELLITES,
                "announce",
                {"entity_id": entity_id, "message": text},
                blocking=True,
                context=view.caller.context,
            )
    except (HomeAssistantError, TimeoutError) as error:
        _LOGGER.warning("%s could not announce: %s", entity_id, type(error).__name__)
        return False
    finally:
        stop()
    return True


def _turn_at(hass: HomeAssistant, entity_id: str) -> asyncio.Lock:
    """Return the lock that makes two texts for one satellite take turns."""
    return hass.data.setdefault(_TURNS, {}).setdefault(entity_id, asyncio.Lock())
