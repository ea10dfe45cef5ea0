"""An agent's Assist pipeline: made with the agent, and not left broken without it."""

from typing import Any

from homeassistant.components import assist_pipeline
from homeassistant.components.conversation import HOME_ASSISTANT_AGENT
from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import MATCH_ALL
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..speech.text import as_markdown_text

CHOICES = PREFER, CREATE, NONE = "prefer", "create", "none"
_ORDERS: HassKey[dict[str | None, str]] = HassKey(f"{DOMAIN}_pipeline_orders")


def suggested(hass: HomeAssistant) -> str:
    """Have Assist answer with the new agent, unless it already does with another."""
    return (
        CREATE if _is_ours(hass, assist_pipeline.async_get_pipeline(hass)) else PREFER
    )


def _is_ours(hass: HomeAssistant, pipeline: assist_pipeline.Pipeline) -> bool:
    entry = er.async_get(hass).async_get(pipeline.conversation_engine)
    return entry is not None and entry.platform == DOMAIN


@callback
def async_order(hass: HomeAssistant, unique_id: str, choice: str) -> None:
    """Note the choice for a subentry. Its flow ends before it has an entity id."""
    hass.data.setdefault(_ORDERS, {})[unique_id] = choice


async def async_create_if_ordered(
    hass: HomeAssistant, agent: ConfigSubentry, entity_id: str
) -> None:
    """Copy the preferred pipeline, so that the new one hears and speaks as it does."""
    if (choice := hass.data.get(_ORDERS, {}).pop(agent.unique_id, NONE)) == NONE:
        return
    store = (await assist_pipeline.async_setup_pipeline_store(hass)).pipeline_store
    settings = _voice(assist_pipeline.async_get_pipeline(hass))
    pipeline = await store.async_create_item(
        settings | {"name": agent.title, "conversation_engine": entity_id}
    )
    if choice == PREFER:
        store.async_set_preferred_item(pipeline.id)


def _voice(pipeline: assist_pipeline.Pipeline) -> dict[str, Any]:
    """Return how a pipeline hears and speaks, as the settings of one of ours."""
    settings = pipeline.to_json()
    for key in ("id", "name", "conversation_engine"):
        del settings[key]
    return settings | {
        "conversation_language": MATCH_ALL,
        "prefer_local_intents": False,
    }


async def async_release_pipelines(hass: HomeAssistant) -> None:
    """Delete a deleted agent's pipelines, or hand over those with their own voice."""
    store = (await assist_pipeline.async_setup_pipeline_store(hass)).pipeline_store
    gone, pipelines = _deleted_agents(hass), store.async_items()
    working = [each for each in pipelines if each.conversation_engine not in gone]
    # An agent of ours keeps the gate in front of whoever used the deleted one.
    working.sort(key=lambda each: not _is_ours(hass, each))
    for pipeline in (each for each in pipelines if each not in working):
        if twins := [each for each in working if _voice(each) == _voice(pipeline)]:
            if store.async_get_preferred_item() == pipeline.id:
                store.async_set_preferred_item(twins[0].id)
            await store.async_delete_item(pipeline.id)
            continue
        await assist_pipeline.async_update_pipeline(
            hass,
            pipeline,
            conversation_engine=HOME_ASSISTANT_AGENT,
            conversation_language=pipeline.language,
        )
        ir.async_create_issue(
            hass,
            DOMAIN,
            f"handed_over_{pipeline.id}",
            is_fixable=False,
            severity=ir.IssueSeverity.WARNING,
            translation_key="handed_over",
            translation_placeholders={"pipeline": as_markdown_text(pipeline.name)},
        )


def _deleted_agents(hass: HomeAssistant) -> set[str]:
    """Return entity ids. The registry may or may not have let go of them yet."""
    registry, entries = er.async_get(hass), hass.config_entries.async_entries(DOMAIN)
    kept = {key for entry in entries for key in entry.subentries}
    # Another entity may have taken the id since, so the living come last.
    known: dict[str, er.RegistryEntry | er.DeletedRegistryEntry] = {
        entry.entity_id: entry for entry in registry.deleted_entities.values()
    }
    return {
        entity_id
        for entity_id, entry in (known | dict(registry.entities)).items()
        if entry.platform == DOMAIN and entry.unique_id not in kept
    }
