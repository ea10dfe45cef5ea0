"""Home Assistant's own sentence recognition, without its execution.

`async_handle_intents` is not in the conversation component's `__all__`, so this
is the one place that uses it. A filter that returns True stops an intent.
"""

from hassil.recognize import RecognizeResult
from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers import intent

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
_CORE = "homeassistant."
_OWNER_SCRIPTS = "homeassistant.components.intent_script"


async def async_recognise(turn: Turn) -> list[RecognizeResult]:
    """Return the strict matches for the sentence, best first. Nothing runs."""
    results: list[RecognizeResult] = []

    def collect(result: RecognizeResult) -> bool:
        results.append(result)
        return True

    await conversation.async_handle_intents(
        turn.view.hass, turn.user_input, turn.transcript.chat_log, intent_filter=collect
    )
    return results


def is_owners_sentence(result: RecognizeResult) -> bool:
    """Tell whether the owner wrote the sentence that matched."""
    return bool(
        (result.intent_metadata or {}).get(conversation.const.METADATA_CUSTOM_SENTENCE)
    )


def may_hand_over(hass: HomeAssistant, result: RecognizeResult) -> bool:
    """Tell whether Home Assistant may run an intent itself, outside the gate."""
    name = result.intent.name
    if name in _HARMLESS:
        # Such a timer would run any command later, with nobody there to confirm.
        return "conversation_command" not in result.entities
    modules = [
        type(h).__module__ for h in intent.async_get(hass) if h.intent_type == name
    ]
    return not name.startswith("Hass") and any(
        module.startswith(_OWNER_SCRIPTS) or not module.startswith(_CORE)
        for module in modules
    )


async def async_hand_over(turn: Turn) -> intent.IntentResponse | None:
    """Let Home Assistant run the sentence, if it is one that it may run."""
    hass = turn.view.hass
    return await conversation.async_handle_intents(
        hass,
        turn.user_input,
        turn.transcript.chat_log,
        intent_filter=lambda result: not may_hand_over(hass, result),
    )
