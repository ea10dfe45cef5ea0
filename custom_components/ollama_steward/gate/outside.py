"""Other integrations' tools that the owner has listed, MCP servers' among them."""

import asyncio
from collections.abc import Collection, Mapping
from dataclasses import dataclass
import json
import logging
from typing import Any

from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers import llm
import probatio

from ..const import DOMAIN
from ..home.action import Action
from ..home.entity import ExposedEntity
from ..home.index import ASSISTANT
from ..home.problem import ProblemError
from ..home.verb import Verb
from ..home.view import Caller
from ..speech.language import Language
from ..speech.text import as_markdown_text, one_line

_LOGGER = logging.getLogger(__name__)

LONGEST_RESULT = 1500
_CALL_SECONDS = 30
# These change devices with no gate, or lead back to ours.
_BARRED_APIS = frozenset({llm.LLM_API_ASSIST, "homeassistant"})
_USE = Verb("use")


@dataclass(frozen=True)
class OutsideTool:
    """A tool of an LLM API that is registered in Home Assistant."""

    key: str
    """The API's id and the tool's name, as the policy stores them."""
    api: llm.APIInstance
    tool: llm.Tool
    schema: Mapping[str, Any]

    @property
    def title(self) -> str:
        """Return what the user hears."""
        name = self.tool.title or self.tool.name.rpartition("__")[2]
        return one_line(name.replace("_", " ").replace("-", " "))

    def action(self, arguments: Mapping[str, Any], language: Language) -> ToolAction:
        """Check arguments against the tool's own schema, or raise ProblemError."""
        try:
            self.tool.parameters(dict(arguments))
        except probatio.Invalid as error:
            raise ProblemError("bad_arguments", name=self.title, cause=error) from error
        spoken = language.join(
            [f"{key.replace('_', ' ')} {value}" for key, value in arguments.items()]
        )
        # Consent to arguments that were not all heard would be no consent.
        if len(spoken) > LONGEST_RESULT:
            raise ProblemError("bad_value", name=self.title, value=one_line(spoken, 40))
        entity = ExposedEntity(f"tool.{self.key}", "tool", self.title)
        value = json.dumps(arguments, ensure_ascii=False, sort_keys=True)
        return ToolAction(
            entity,
            _USE,
            value,
            label=one_line(spoken, LONGEST_RESULT),
            data=arguments,
            outside=self,
        )


@dataclass(frozen=True, kw_only=True)
class ToolAction(Action):
    """A call of an outside tool, in the form that the gate asks about and journals."""

    outside: OutsideTool


async def async_call_outside(action: ToolAction) -> tuple[str, bool]:
    """Return a tool's result as bounded text, and whether it failed."""
    outside = action.outside
    try:
        async with asyncio.timeout(_CALL_SECONDS):
            result = await outside.api.async_call_tool(
                llm.ToolInput(outside.tool.name, dict(action.data))
            )
    except Exception as error:  # noqa: BLE001 - any integration's code runs here
        _LOGGER.warning("The tool %s failed: %r", outside.key, error)
        return "", True
    blocks = result.data.get("content")
    texts = (
        [str(b["text"]) for b in blocks if isinstance(b, dict) and "text" in b]
        if isinstance(blocks, list)
        else []
    )
    text = " ".join(texts) or json.dumps(result.data, ensure_ascii=False, default=str)
    return one_line(text[: 4 * LONGEST_RESULT], LONGEST_RESULT), result.error


async def async_read_outside(action: ToolAction) -> tuple[str, bool]:
    """Call a tool that needs no plan, because it declares that it only reads."""
    if not action.outside.tool.annotations.read_only:
        raise ValueError("Only the gate may call a tool that changes things")
    return await async_call_outside(action)


async def async_outside_tools(
    hass: HomeAssistant, caller: Caller, listed: Collection[str] | None
) -> list[OutsideTool]:
    """Return those of the listed tools that can be used now; with None, all of them."""
    context = llm.LLMContext(
        DOMAIN, caller.context, caller.language, ASSISTANT, caller.device_id
    )
    found = []
    for api in llm.async_get_apis(hass):
        barred = (
            api.id in _BARRED_APIS
            or api.id.startswith(DOMAIN)
            or getattr(api, "requires_admin", False)
        )
        if barred or not (
            listed is None or any(key.startswith(f"{api.id}/") for key in listed)
        ):
            continue
        try:
            instance = await llm.async_get_api(hass, api.id, context)
        except HomeAssistantError as error:
            _LOGGER.warning("Could not get the tools of %s: %s", api.id, error)
            continue
        for tool in instance.tools:
            key = f"{api.id}/{tool.name}"
            if listed is None:
                found.append(OutsideTool(key, instance, tool, {}))
            elif key in listed and (schema := _schema(hass, key, instance, tool)):
                found.append(OutsideTool(key, instance, tool, schema))
    return found


async def async_tool_choices(hass: HomeAssistant) -> dict[str, str]:
    """Return a label for each tool that the owner could list."""
    caller = Caller(Context(), "", hass.config.language)
    return {
        each.key: f"{each.api.api.name}: {each.title}"
        for each in await async_outside_tools(hass, caller, None)
    }


def _schema(
    hass: HomeAssistant, key: str, api: llm.APIInstance, tool: llm.Tool
) -> dict[str, Any] | None:
    issue_id = f"tool_schema_{key}"
    try:
        schema = _plain(
            probatio.to_json_schema(
                tool.parameters, custom_serializer=api.custom_serializer
            )
        )
        json.dumps(schema)
    except Exception as error:  # noqa: BLE001 - a schema may hold any validator
        _LOGGER.debug("Could not convert the schema of %s: %r", key, error)
        ir.async_create_issue(
            hass,
            DOMAIN,
            issue_id,
            is_fixable=False,
            severity=ir.IssueSeverity.WARNING,
            translation_key="tool_schema",
            translation_placeholders={"tool": as_markdown_text(key)},
        )
        return None
    ir.async_delete_issue(hass, DOMAIN, issue_id)
    return {"properties": {}, **schema, "type": "object", "additionalProperties": False}


def _plain(schema: Mapping[str, Any]) -> dict[str, Any]:
    """Keep what every server's grammar takes. The tool's own schema checks the rest."""
    if "$ref" in schema:
        raise ValueError("A schema that holds itself has no grammar")
    if "properties" not in schema and (
        forms := schema.get("anyOf") or schema.get("oneOf")
    ):
        return _plain(forms[0])
    plain = {
        key: schema[key] for key in ("type", "enum", "required") if schema.get(key)
    }
    if "properties" in schema:
        plain["properties"] = {
            str(name): _plain(inner) for name, inner in schema["properties"].items()
        }
    if "items" in schema:
        plain["items"] = _plain(schema["items"])
    return plain or {"type": "string"}
