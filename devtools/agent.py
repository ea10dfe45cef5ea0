"""Set up Ollama Steward as a user would, through its config flow.

Nothing of the integration is imported, so any version of it can be set up.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from homeassistant.components import assist_pipeline, conversation
from homeassistant.config_entries import (
    SOURCE_USER,
    ConfigEntryState,
    ConfigFlowResult,
)
from homeassistant.core import HomeAssistant
from homeassistant.data_entry_flow import FlowResultType, InvalidData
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


async def async_add_agent(
    hass: HomeAssistant, url: str, model: str, options: AgentOptions
) -> str:
    """Add the server and its first agent; return the agent's entity id."""
    form = await hass.config_entries.flow.async_init(
        DOMAIN, context={"source": SOURCE_USER}
    )
    form = await _async_submit(hass, form, {"url": url, "api": options.api})
    form = await _async_submit(
        hass,
        form,
        {
            "model": model,
            "allowed_domains": _domains(form, options.allowed_domains),
            "expose_people": True,
            "advanced": {
                "profile": options.profile,
                "dialect": options.dialect,
                "fast_path": options.fast_path,
            },
        },
    )
    if form["type"] is FlowResultType.MENU:
        raise UsageError(f"The model {model} is not installed on the server.")
    entry = (await _async_submit(hass, form, {"pipeline": "none"}))["result"]
    if entry.state is not ConfigEntryState.LOADED:
        raise UsageError(f"The agent did not start: {entry.reason or entry.state}")
    entities = er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
    return next(e.entity_id for e in entities if e.domain == conversation.DOMAIN)


def _domains(form: ConfigFlowResult, wanted: Sequence[str] | FromForm) -> list[str]:
    if not isinstance(wanted, FromForm):
        return list(wanted)
    fields: Any = form["data_schema"]
    key = next(key for key in fields.schema if key == "allowed_domains")
    if wanted is FromForm.EVERY:
        return list(fields.schema[key].config["options"])
    return sorted({*key.default(), "lock"})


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


async def _async_submit(
    hass: HomeAssistant, form: ConfigFlowResult, answers: dict[str, Any]
) -> ConfigFlowResult:
    try:
        result = await hass.config_entries.flow.async_configure(
            form["flow_id"], answers
        )
    except InvalidData as err:
        faults = "; ".join(f"{key}: {why}" for key, why in err.schema_errors.items())
        raise UsageError(f"The set-up form refused {faults}") from err
    if result["type"] is FlowResultType.ABORT:
        key = f"abort.{result['reason']}"
    elif errors := result.get("errors"):
        key = f"error.{next(iter(errors.values()))}"
    else:
        return result
    texts = await async_get_translations(hass, "en", "config", [DOMAIN])
    text = texts[f"component.{DOMAIN}.config.{key}"]
    raise UsageError(text.format_map(result.get("description_placeholders") or {}))
