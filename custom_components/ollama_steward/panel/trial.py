"""The Try view: a dry run, as the user who asks."""

from homeassistant.components.conversation import ConversationInput
import probatio

from .activity import GROUNDS
from .command import Call, Data, command
from .timeline import source_of


@command("try", {probatio.Required("text"): str})
async def ws_try(call: Call) -> Data:
    """Return what a sentence would lead to."""
    caller, started = call.view.caller, call.hass.loop.time()
    found = await call.agent.steward.async_explain(
        ConversationInput(
            text=call.data["text"],
            context=caller.context,
            conversation_id=None,
            device_id=None,
            satellite_id=None,
            language=caller.language,
            agent_id=call.agent.entity_id,
        )
    )
    source = found["source"] and source_of(found["source"])
    return {
        "decision": found["decision"],
        "understood": found.get("understood", ""),
        "grounds": [reason for reason in found["reasons"] if reason in GROUNDS],
        "speech": " ".join([*found.get("refusals", ()), found["speech"]]).strip(),
        "source": "model" if found["model_calls"] else source,
        "seconds": round(call.hass.loop.time() - started, 3),
    }
