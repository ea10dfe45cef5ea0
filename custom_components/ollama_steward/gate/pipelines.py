"""Closing the side door of "prefer handling commands locally". This is gate rule 9.

With that setting Home Assistant runs "unlock the front door" itself, before any
agent hears it.
"""

from collections.abc import Awaitable, Callable

from homeassistant.components import assist_pipeline, persistent_notification
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.entity import Entity

from ..const import DOMAIN
from ..speech.language import Language
from ..speech.text import as_markdown_text


async def async_listen_to_pipelines(
    hass: HomeAssistant, listener: Callable[[object], Awaitable[None]]
) -> CALLBACK_TYPE:
    """Follow the pipelines' store, since Home Assistant fires no event for them."""
    store = (await assist_pipeline.async_setup_pipeline_store(hass)).pipeline_store
    return store.async_add_change_set_listener(listener)


class PipelineGuard:
    """Keeps the setting off on one agent's pipelines, or a Repair up."""

    def __init__(self, agent: Entity, language: Language, *, opted_out: bool) -> None:
        self._hass = agent.hass
        self._agent = agent
        self._language = language
        self._opted_out = opted_out
        self._issue_id = f"local_intents_{agent.unique_id}"
        self._stop_listening: list[CALLBACK_TYPE] = []

    async def async_start(self) -> None:
        """Check now, and whenever a pipeline is made or edited."""
        self._stop_listening.append(
            await async_listen_to_pipelines(self._hass, self._check)
        )
        await self._check()

    @callback
    def async_stop(self) -> None:
        """Stop watching."""
        for stop in self._stop_listening:
            stop()
        ir.async_delete_issue(self._hass, DOMAIN, self._issue_id)

    async def _check(self, _changes: object = None) -> None:
        hass = self._hass
        bypassing = [
            pipeline
            for pipeline in assist_pipeline.async_get_pipelines(hass)
            if pipeline.conversation_engine == self._agent.entity_id
            and pipeline.prefer_local_intents
        ]
        if self._opted_out and bypassing:
            ir.async_create_issue(
                hass,
                DOMAIN,
                self._issue_id,
                is_fixable=False,
                severity=ir.IssueSeverity.WARNING,
                translation_key="local_intents",
                translation_placeholders={
                    "pipelines": ", ".join(as_markdown_text(p.name) for p in bypassing)
                },
            )
            return
        ir.async_delete_issue(hass, DOMAIN, self._issue_id)
        for pipeline in bypassing[:1]:
            # The update calls this check again, which takes the next one.
            await assist_pipeline.async_update_pipeline(
                hass, pipeline, prefer_local_intents=False
            )
            persistent_notification.async_create(
                hass,
                self._language.say(
                    "local_intents_off", pipeline=as_markdown_text(pipeline.name)
                ),
                title="Ollama Steward",
                notification_id=f"{DOMAIN}_local_intents_{pipeline.id}",
            )
