"""Set up Ollama Steward as a user would, through its config flow.

Nothing of the integration is imported, so any version of it can be set up.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from homeassistant.components import assist_pipeline, conversation
from homeassistant.config_entries import (
    SOURCE_RECONFIGURE,
    SOURCE_USER,
    ConfigEntryState,
)
from homeassistant.core import HomeAssistant
from homeassistant.data_entry_flow import (
    FlowManager,
    FlowResultType,
    InvalidData,
    section,
)
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.translation import async_get_translations

from .errors import UsageError

DOMAIN = "ollama_steward"
PROFILES = ("auto", "tight", "roomy")
DIALECTS = ("auto", "native", "constrained")


class FromForm(Enum):
    """An allowlist that is taken from what the form offers."""

    SUGGESTED_AND_LOCK = auto()
    EVERY = auto()


@dataclass(frozen=True, kw_only=True)
class AgentOptions:
    """The choices on the forms."""

    api: str = "ollama"
    allowed_domains: Sequence[str] | FromForm = FromForm.SUGGESTED_AND_LOCK
    profile: str = "auto"
    dialect: str = "auto"
    fast_path: bool = True
    recipients: Sequence[str] = ()


async def async_add_agent(
    hass: HomeAssistant, url: str, model: str, options: AgentOptions
) -> str:
    """Add the server and its first agent; return the agent's entity id."""
    entries = hass.config_entries
    wanted = {
        "url": url,
        "api": options.api,
        "model": model,
        "pipeline": "none",
        "allowed_domains": options.allowed_domains,
        "excluded_entities": [],
        "expose_people": True,
        "profile": options.profile,
        "dialect": options.dialect,
        "fast_path": options.fast_path,
        "message_recipients": options.recipients,
    }
    form = await entries.flow.async_init(DOMAIN, context={"source": SOURCE_USER})
    entry = (await _async_fill_in(hass, entries.flow, form, wanted))["result"]
    # What the first run does not ask for is under Reconfigure.
    if wanted and entry.state is ConfigEntryState.LOADED:
        (agent_id,) = entry.subentries
        change = await entries.subentries.async_init(
            (entry.entry_id, conversation.DOMAIN),
            context={"source": SOURCE_RECONFIGURE, "subentry_id": agent_id},
        )
        await _async_fill_in(hass, entries.subentries, change, wanted)
        await hass.async_block_till_done()
    if entry.state is not ConfigEntryState.LOADED:
        raise UsageError(f"The agent did not start: {entry.reason or entry.state}")
    # A version that cannot send messages is still worth scoring.
    wanted.pop("message_recipients", None)
    if wanted:
        raise UsageError(f"No form asked for {', '.join(wanted)}.")
    entities = er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
    return next(e.entity_id for e in entities if e.domain == conversation.DOMAIN)


def _take_answers(schema: Any, wanted: dict[str, Any]) -> dict[str, Any]:
    """Take from `wanted` what a form asks for, in whichever section it does."""
    answers: dict[str, Any] = {}
    for key, field in schema.schema.items():
        if isinstance(field, section):
            if inner := _take_answers(field.schema, wanted):
                answers[str(key)] = inner
        elif key in wanted:
            answer = wanted.pop(key)
            if answer is FromForm.EVERY:
                answer = field.config["options"]
            elif answer is FromForm.SUGGESTED_AND_LOCK:
                answer = sorted({*key.default(), "lock"})
            answers[str(key)] = list(answer) if isinstance(answer, tuple) else answer
    return answers


async def async_choose_in_pipeline(hass: HomeAssistant, agent_id: str) -> None:
    """Make the agent answer in the preferred Assist pipeline."""
    await assist_pipeline.async_update_pipeline(
        hass,
        assist_pipeline.async_get_pipeline(hass),
        name="Ollama Steward",
        conversation_engine=agent_id,
        # Commands that Home Assistant handles itself never reach the agent's gate.
        prefer_local_intents=False,
    )


async def _async_fill_in(
    hass: HomeAssistant,
    flows: FlowManager[Any, Any, Any],
    result: Any,
    wanted: dict[str, Any],
) -> Any:
    """Answer every form of a flow, and return how it ended."""
    while result["type"] is FlowResultType.FORM and not result["errors"]:
        answers = _take_answers(result["data_schema"], wanted)
        try:
            result = await flows.async_configure(result["flow_id"], answers)
        except InvalidData as err:
            faults = (f"{key}: {why}" for key, why in err.schema_errors.items())
            raise UsageError(f"The set-up form refused {'; '.join(faults)}") from err
        if result["type"] is FlowResultType.MENU:
            model = answers["model"]
            raise UsageError(f"The model {model} is not installed on the server.")
    if errors := result.get("errors"):
        key = f"error.{errors['base']}"
    elif result.get("reason") in {None, "reconfigure_successful"}:
        return result
    else:
        key = f"abort.{result['reason']}"
    first_run = flows is hass.config_entries.flow
    path = "config" if first_run else "config_subentries.conversation"
    texts = await async_get_translations(hass, "en", path.partition(".")[0], [DOMAIN])
    raise UsageError(texts[f"component.{DOMAIN}.{path}.{key}"])
