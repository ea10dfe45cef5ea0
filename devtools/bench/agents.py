"""The agents that can be compared, and how each is set up and warmed."""

from collections.abc import Sequence
from dataclasses import dataclass

from homeassistant.components import conversation
from homeassistant.config_entries import SOURCE_USER
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import llm

from ..agent import AgentOptions, FromForm, async_add_agent
from ..dialogue import Dialogue
from .ideal import IdealModel
from .meter import Meter

STEWARD = "steward"
MODEL_ONLY = "steward-model-only"
IDEAL = "steward-ideal"
CORE_OLLAMA = "core-ollama"
DEFAULT = "default"
AGENTS = (STEWARD, MODEL_ONLY, IDEAL, CORE_OLLAMA, DEFAULT)
STEWARDS = (STEWARD, MODEL_ONLY, IDEAL)

# The same as the stewards' default.
_CONTEXT_SIZE = 4096
# It matches nothing, so every stage of recognition loads and nothing changes.
_NONSENSE = "turn on the zzyzx"


@dataclass(frozen=True, kw_only=True)
class Model:
    """The model behind the agents, and how the stewards use it."""

    name: str
    meter: Meter
    profile: str
    dialect: str
    api: str = "ollama"
    ideal: IdealModel | None = None


async def async_add_model_agent(
    hass: HomeAssistant, agent: str, model: Model, recipients: Sequence[str]
) -> str:
    """Add any agent but the default one; return its entity id."""
    model.meter.proxy.warming = True
    if agent == CORE_OLLAMA:
        return await _async_add_core_ollama(hass, model)
    options = AgentOptions(
        api=model.api,
        allowed_domains=FromForm.EVERY,
        profile=model.profile,
        dialect=model.dialect,
        fast_path=agent != MODEL_ONLY,
        recipients=recipients,
    )
    return await async_add_agent(hass, model.meter.proxy.url, model.name, options)


async def async_warm(dialogue: Dialogue, agent: str, model: Model | None) -> None:
    """Load Home Assistant's recognition, the agent, and its prompt's fixed start."""
    hass = dialogue.hass
    await conversation.async_converse(
        hass, _NONSENSE, None, Context(), dialogue.language
    )
    await conversation.async_prepare_agent(
        hass, dialogue.agent_id, dialogue.language or hass.config.language
    )
    if agent == CORE_OLLAMA:
        # It has no warm-up of its own. The proxy cuts the answer to one token.
        await dialogue.async_say(".")
        dialogue.conversation_id = None
    await hass.async_block_till_done()
    if model:
        model.meter.proxy.warming = False


async def _async_add_core_ollama(hass: HomeAssistant, model: Model) -> str:
    entries = hass.config_entries
    created = await entries.flow.async_init(
        "ollama", context={"source": SOURCE_USER}, data={"url": model.meter.proxy.url}
    )
    entry_id = created["result"].entry_id
    await entries.subentries.async_init(
        (entry_id, "conversation"),
        context={"source": SOURCE_USER},
        data={
            "name": "Ollama",
            "model": model.name,
            "llm_hass_api": [llm.LLM_API_ASSIST],
            "num_ctx": _CONTEXT_SIZE,
        },
    )
    await hass.async_block_till_done()
    (entity,) = er.async_entries_for_config_entry(er.async_get(hass), entry_id)
    return entity.entity_id
