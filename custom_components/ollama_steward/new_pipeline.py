"""The Assist pipeline that set-up offers to make for a new agent."""

from enum import StrEnum

from homeassistant.components import assist_pipeline
from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.util.hass_dict import HassKey

from .const import DOMAIN


class PipelineChoice(StrEnum):
    """What the owner wants done."""

    PREFER = "prefer"
    CREATE = "create"
    NONE = "none"


_ORDERS: HassKey[dict[str | None, str]] = HassKey(f"{DOMAIN}_pipeline_orders")


def suggested(hass: HomeAssistant) -> str:
    """Have Assist answer with the new agent, unless it already does with another."""
    engine = assist_pipeline.async_get_pipeline(hass).conversation_engine
    entry = er.async_get(hass).async_get(engine)
    is_ours = entry is not None and entry.platform == DOMAIN
    return (PipelineChoice.CREATE if is_ours else PipelineChoice.PREFER).value


@callback
def async_order(hass: HomeAssistant, unique_id: str, choice: str) -> None:
    """Note the choice for a subentry. Its flow ends before it has an entity id."""
    hass.data.setdefault(_ORDERS, {})[unique_id] = choice


async def async_create_if_ordered(
    hass: HomeAssistant, agent: ConfigSubentry, entity_id: str
) -> None:
    """Copy the preferred pipeline, so that the new one hears and speaks as it does."""
    choice = hass.data.get(_ORDERS, {}).pop(agent.unique_id, PipelineChoice.NONE)
    if choice == PipelineChoice.NONE:
        return
    store = (await assist_pipeline.async_setup_pipeline_store(hass)).pipeline_store
    settings = assist_pipeline.async_get_pipeline(hass).to_json()
    del settings["id"]
    pipeline = await store.async_create_item(
        settings
        | {
            "name": agent.title,
            "conversation_engine": entity_id,
            "conversation_language": MATCH_ALL,
            "prefer_local_intents": False,
        }
    )
    if choice == PipelineChoice.PREFER:
        store.async_set_preferred_item(pipeline.id)
