"""Shows the journal in the logbook."""

from collections.abc import Callable

from homeassistant.core import Event, HomeAssistant, callback

from .const import DOMAIN
from .gate.journal import EVENT_PLAN

_MOST_ACTIONS = 5


@callback
def async_describe_events(
    _hass: HomeAssistant,
    async_describe_event: Callable[[str, str, Callable[[Event], dict[str, str]]], None],
) -> None:
    """Describe each decision. Every user can read the logbook, so it quotes nobody."""

    @callback
    def describe(event: Event) -> dict[str, str]:
        actions = event.data["actions"]
        listed = [f"{row['action']} {row['name']}" for row in actions[:_MOST_ACTIONS]]
        more = ["\u2026"] if len(actions) > _MOST_ACTIONS else []
        message = f"{event.data['decision']}: {', '.join(listed + more)}"
        return {
            "name": "Ollama Steward",
            "message": message.replace("_", " "),
            "entity_id": event.data["agent_id"],
        }

    async_describe_event(DOMAIN, EVENT_PLAN, describe)
