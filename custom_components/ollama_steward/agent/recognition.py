"""Home Assistant's own sentence recognition, without its execution.

`async_handle_intents` is not in the conversation component's `__all__`, so this
is the one place that uses it. A filter that returns True stops an intent.
"""

from dataclasses import replace

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.components.intent import async_device_supports_timers
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

from ..const import DOMAIN
from ..home.view import HomeView
from .turn import Turn

_HARMLESS = frozenset(
    {
        intent.INTENT_GET_CURRENT_TIME,
        intent.INTENT_GET_CURRENT_DATE,
        intent.INTENT_BROADCAST,
        intent.INTENT_RESPOND,
        intent.INTENT_START_TIMER,
        intent.INTENT_CANCEL_TIMER,
        intent.INTENT_CANCEL_ALL_TIMERS,
        intent.INTENT_INCREASE_TIMER,
        intent.INTENT_DECREASE_TIMER,
        intent.INTENT_PAUSE_TIMER,
        intent.INTENT_UNPAUSE_TIMER,
        intent.INTENT_TIMER_STATUS,
    }
)
_HARMLESS_HANDLERS = (
    "homeassistant.components.intent.",
    "homeassistant.components.assist_satellite.intent.",
)
_OWNERS_HANDLER = "homeassistant.components.intent_script.ScriptIntentHandler"


async def async_recognise(turn: Turn, text: str) -> list[RecognizeResult]:
    """Return the strict matches for the sentence, best first. Nothing runs."""
    results: list[RecognizeResult] = []

    def collect(result: RecognizeResult) -> bool:
        results.append(result)
        return True

    await conversation.async_handle_intents(
        turn.view.hass,
        replace(turn.user_input, text=text),
        turn.transcript.chat_log,
        intent_filter=collect,
    )
    return results


def is_owners_sentence(result: RecognizeResult) -> bool:
    """Tell whether the owner wrote the sentence that matched."""
    return bool(
        (result.intent_metadata or {}).get(conversation.const.METADATA_CUSTOM_SENTENCE)
    )


def has_timers(view: HomeView) -> bool:
    """Tell whether Home Assistant runs timers on the device that heard the user."""
    return async_device_supports_timers(view.hass, view.caller.device_id or "")


async def async_start_timer(view: HomeView, seconds: float, name: str) -> bool:
    """Start one of the device's own timers. Tell whether it has them."""
    handler = _handler(view.hass, intent.INTENT_START_TIMER)
    if not (has_timers(view) and handler.startswith(_HARMLESS_HANDLERS)):
        return False
    slots = {"seconds": round(seconds)} | ({"name": name} if name else {})
    await intent.async_handle(
        view.hass,
        DOMAIN,
        intent.INTENT_START_TIMER,
        {key: {"value": value} for key, value in slots.items()},
        context=view.caller.context,
        language=view.caller.language,
        device_id=view.caller.device_id,
    )
    return True


def _handler(hass: HomeAssistant, name: str) -> str:
    return next(
        (
            f"{type(each).__module__}.{type(each).__name__}"
            for each in intent.async_get(hass)
            if each.intent_type == name
        ),
        "",
    )


def may_hand_over(view: HomeView, result: RecognizeResult) -> bool:
    """Tell whether Home Assistant may run an intent itself, outside the gate."""
    name = result.intent.name
    handler = _handler(view.hass, name)
    if name == intent.INTENT_START_TIMER and not has_timers(view):
        return False
    if name not in _HARMLESS:
        return handler == _OWNERS_HANDLER and not name.startswith("Hass")
    # Any integration can take over an intent's name. A timer that carries a command
    # would run it later, with nobody there to confirm.
    return (
        handler.startswith((*_HARMLESS_HANDLERS, _OWNERS_HANDLER))
        and "conversation_command" not in result.entities
    )


async def async_hand_over(turn: Turn) -> intent.IntentResponse | None:
    """Let Home Assistant run the sentence, if it is one that it may run."""
    hass = turn.view.hass
    return await conversation.async_handle_intents(
        hass,
        turn.user_input,
        turn.transcript.chat_log,
        intent_filter=lambda result: not may_hand_over(turn.view, result),
    )
