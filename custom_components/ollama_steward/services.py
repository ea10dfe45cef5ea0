"""The administrator's actions: read the journal, try a sentence dry, check a model."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any, cast

from homeassistant.components import conversation
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.entity_platform import async_get_platforms
from homeassistant.helpers.service import async_register_admin_service
import probatio

from .agent.made_up_home import MadeUpHome
from .agent.model_check import async_check_model
from .agent.settings import Settings
from .const import DOMAIN
from .gate.gate import RECORDS
from .gate.journal import MOST_ENTRIES
from .model.errors import ModelError
from .model.server import full_name
from .speech.language import async_get_language, english

if TYPE_CHECKING:
    from .conversation import StewardEntity

_AGENT: dict[Any, Any] = {probatio.Optional("agent_id"): cv.entity_id}
_GET_JOURNAL = probatio.Schema(
    {
        **_AGENT,
        probatio.Optional("limit", default=20): probatio.All(
            probatio.Coerce(int), probatio.Range(min=1, max=MOST_ENTRIES)
        ),
    }
)
_EXPLAIN = probatio.Schema(
    {
        **_AGENT,
        probatio.Required("text"): cv.string,
        probatio.Optional("language"): cv.string,
        probatio.Optional("device_id"): cv.string,
    }
)
_CHECK_MODEL = probatio.Schema({**_AGENT, probatio.Optional("model"): cv.string})
# A model that is only being tried must not keep its memory for ever.
_TRIAL_MINUTES = 2


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register the actions."""
    for name, handler, schema in (
        ("get_journal", _async_get_journal, _GET_JOURNAL),
        ("explain", _async_explain, _EXPLAIN),
        ("check_model", _async_check_model, _CHECK_MODEL),
    ):
        async_register_admin_service(
            hass, DOMAIN, name, handler, schema, SupportsResponse.ONLY
        )


async def _async_get_journal(call: ServiceCall) -> ServiceResponse:
    agent_ids = {_agent(call).entity_id} if "agent_id" in call.data else None
    entries = call.hass.data[RECORDS].journal.newest_first(agent_ids)
    return {"entries": cast("Any", entries[: call.data["limit"]])}


async def _async_explain(call: ServiceCall) -> ServiceResponse:
    agent = _agent(call)
    return await agent.steward.async_explain(
        conversation.ConversationInput(
            text=call.data["text"],
            context=call.context,
            conversation_id=None,
            device_id=call.data.get("device_id"),
            satellite_id=None,
            language=call.data.get("language", call.hass.config.language),
            agent_id=agent.entity_id,
        )
    )


async def _async_check_model(call: ServiceCall) -> ServiceResponse:
    agent = _agent(call)
    settings = Settings.from_data(agent.subentry.data)
    model = call.data.get("model", "").strip() or settings.model
    if full_name(model) != full_name(settings.model):
        settings = replace(settings, model=model, keep_alive=_TRIAL_MINUTES)
    home = MadeUpHome.of(call.hass, english())
    try:
        profiles = await async_check_model(agent.shared.server, settings, home)
    except ModelError as error:
        language = await async_get_language(call.hass, call.hass.config.language)
        raise HomeAssistantError(
            translation_domain=DOMAIN,
            translation_key="check_failed",
            translation_placeholders={
                "cause": language.say(f"fault.{error.fault}", model=model)
            },
        ) from error
    return {"model": model, **profiles}


def _agent(call: ServiceCall) -> StewardEntity:
    """Return the agent that a call names, or the only one there is."""
    wanted = call.data.get("agent_id")
    agents = [
        entity
        for platform in async_get_platforms(call.hass, DOMAIN)
        for entity in platform.entities.values()
        if platform.domain == conversation.DOMAIN and wanted in {None, entity.entity_id}
    ]
    if len(agents) != 1:
        raise ServiceValidationError(
            translation_domain=DOMAIN,
            translation_key="which_agent" if agents else "no_agent",
        )
    return cast("StewardEntity", agents[0])
