"""AI Task entities. The model gets no tools, so a task can change no device."""

import asyncio
from dataclasses import replace
import json
import math
from typing import Any, override

from homeassistant.components import ai_task, conversation
from homeassistant.config_entries import ConfigSubentry
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.helpers import llm
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import dt as dt_util
from homeassistant.util.json import json_loads_object
import probatio

from .agent.profile import chat_options
from .agent.settings import Settings
from .const import CONF_ALLOW_CLOUD, DOMAIN, SUBENTRY_AI_TASK
from .entity import device_of
from .model.budget import size_of
from .model.errors import Fault, ModelError
from .model.images import as_small_jpeg
from .model.messages import Message
from .runtime import StewardConfigEntry
from .speech.language import async_get_language

PARALLEL_UPDATES = 0
TASK_SECONDS = 600.0
_MOST_IMAGES = 8
_MOST_OUTPUT_TOKENS = 4096


async def async_setup_entry(
    _hass: HomeAssistant,
    entry: StewardConfigEntry,
    async_add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add an entity for each AI Task subentry."""
    for key, subentry in entry.subentries.items():
        if subentry.subentry_type == SUBENTRY_AI_TASK:
            async_add_entities([TaskEntity(entry, subentry)], config_subentry_id=key)


class TaskEntity(ai_task.AITaskEntity):
    """Writes text, or data in a given structure."""

    _attr_has_entity_name = True
    _attr_name = None
    _attr_supported_features = (
        ai_task.AITaskEntityFeature.GENERATE_DATA
        | ai_task.AITaskEntityFeature.SUPPORT_ATTACHMENTS
    )

    def __init__(self, entry: StewardConfigEntry, subentry: ConfigSubentry) -> None:
        self._settings = Settings.from_data(subentry.data)
        self._server = replace(
            entry.runtime_data.server,
            allows_cloud=subentry.data.get(CONF_ALLOW_CLOUD, False),
        )
        self._attr_unique_id = subentry.subentry_id
        self._attr_device_info = device_of(subentry)

    @override
    async def _async_generate_data(
        self, task: ai_task.GenDataTask, chat_log: conversation.ChatLog
    ) -> ai_task.GenDataTaskResult:
        try:
            async with asyncio.timeout(TASK_SECONDS):
                text = await self._async_write(task)
        except (ModelError, TimeoutError) as error:
            fault = error.fault if isinstance(error, ModelError) else Fault.TIMEOUT
            language = await async_get_language(self.hass, self.hass.config.language)
            cause = language.say(f"fault.{fault}", model=self._settings.model)
            raise HomeAssistantError(
                translation_domain=DOMAIN,
                translation_key="task_failed",
                translation_placeholders={"cause": cause},
            ) from error
        chat_log.async_add_assistant_content_without_tools(
            conversation.AssistantContent(self.entity_id, text)
        )
        data = _checked(text, task.structure) if task.structure else text
        return ai_task.GenDataTaskResult(chat_log.conversation_id, data)

    async def _async_write(self, task: ai_task.GenDataTask) -> str:
        """Ask the model. The chat log's prompt is not used: it may hold an LLM API."""
        facts = await self._server.async_facts(self._settings.model)
        attachments = task.attachments or []
        if attachments and not facts.sees:
            raise ServiceValidationError(
                translation_domain=DOMAIN,
                translation_key="no_vision",
                translation_placeholders={"model": self._settings.model},
            )
        images = await self.hass.async_add_executor_job(_images, attachments)
        rules, schema = f"Do the task. It is {dt_util.now():%A %Y-%m-%d %H:%M}.", None
        if task.structure:
            schema = probatio.to_openapi(
                task.structure, custom_serializer=llm.selector_serializer
            )
            # A server enforces the schema, but does not show it to the model.
            shown = json.dumps(schema, ensure_ascii=False)
            rules += f" Reply only with a JSON object that follows this schema: {shown}"
        messages = [
            Message("system", rules),
            Message("user", task.instructions, images=images),
        ]
        options = chat_options(self._settings, facts)
        room = options.context_size - size_of(messages)
        if room < options.output_limit:
            raise ModelError(Fault.CONTEXT_TOO_SMALL)
        limit = min(room, options.output_limit + _MOST_OUTPUT_TOKENS)
        options = replace(options, output_limit=limit, exact=bool(schema))
        reply = await self._server.async_write(options, messages, schema)
        if not reply.complete:
            raise ModelError(Fault.TOO_LONG)
        if not reply.text.strip():
            raise ModelError(Fault.CUT_SHORT)
        return reply.text


def _images(attachments: list[conversation.Attachment]) -> tuple[bytes, ...]:
    if len(attachments) > _MOST_IMAGES:
        raise ModelError(Fault.CONTEXT_TOO_SMALL)
    try:
        return tuple(as_small_jpeg(each.path) for each in attachments)
    except ValueError as error:
        raise ServiceValidationError(
            translation_domain=DOMAIN, translation_key="bad_attachment"
        ) from error


def _checked(text: str, structure: probatio.Schema) -> Any:
    """Return the data. No server enforces all of a schema, and some enforce none."""
    try:
        written = json_loads_object(text[text.find("{") : text.rfind("}") + 1] or text)
        checked = structure(written)
        return {key: _as_written(written.get(key), checked[key]) for key in checked}
    except (ValueError, TypeError, OverflowError, probatio.Invalid) as error:
        raise HomeAssistantError(
            translation_domain=DOMAIN,
            translation_key="wrong_structure",
            translation_placeholders={"cause": str(error)[:200]},
        ) from error


def _as_written(written: object, checked: object) -> object:
    """Undo a number selector's leniency: it takes "nan" and true, and makes 3 3.0."""
    if not isinstance(checked, float):
        return checked
    if isinstance(written, bool) or not math.isfinite(checked):
        raise probatio.Invalid("expected a number")
    return written if isinstance(written, int) else checked
