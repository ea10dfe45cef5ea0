"""Shows the journal in the logbook."""

from collections.abc import Callable

from homeassistant.core import Event, HomeAssistant, callback

from .const import DOMAIN
from .gate.journal import EVENT_PLAN


@callback
def async_describe_events(
    _hass: HomeAssistant,
    async_describe_event: Callable[[str, str, Callable[[Event], dict[str, str]]], None],
) -> None:
    """Describe each journal entry by what was said on both sides."""

    @callback
    def describe(event: Event) -> dict[str, str]:
        sentence, speech = event.data["sentence"], event.data["speech"]
        decision = event.data["decision"].replace("_", " ")
        return {
            "name": "Ollama Steward",
            "message": f"\u201c{sentence}\u201d \u2192 {speech} ({decision})",
            "entity_id": event.data["agent_id"],
        }

    async_describe_event(DOMAIN, EVENT_PLAN, describe)
