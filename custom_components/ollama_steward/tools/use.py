"""The tool that reaches the owner's listed tools. Only agents that list any have it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
import json
from typing import Any

from ..gate.outside import OutsideTool, ToolAction
from ..home.problem import ProblemError
from ..language.language import Language
from ..language.text import one_line
from .tool import Situation, Tool, argument

USE = Tool(
    "use",
    "Use a listed tool.",
    {
        "name": {"type": "string", "description": "A tool that you were shown"},
        "arguments": {"type": "string", "description": "A JSON object"},
    },
    ("name",),
)


def shortlist_tools(
    language: Language,
    text: str,
    tools: Sequence[OutsideTool],
    limit: int,
    *,
    only_fitting: bool,
) -> dict[str, OutsideTool]:
    """Return the tools that share the most words with a sentence, by name."""
    said = language.content(text)
    # A word of the title counts twice.
    scores = {
        tool.key: len(said & tool.words(language))
        + len(said & language.content(tool.title))
        for tool in tools
    }
    ranked = sorted(tools, key=lambda tool: -scores[tool.key])
    chosen: dict[str, OutsideTool] = {}
    for tool in ranked[:limit]:
        if scores[tool.key] or not only_fitting:
            name = tool.key if tool.tool.name in chosen else tool.tool.name
            chosen[one_line(name)] = tool
    return chosen


def describe_tool(name: str, tool: OutsideTool) -> str:
    """Return a tool as the model reads it."""
    arguments = json.dumps(
        tool.schema["properties"], ensure_ascii=False, separators=(",", ":")
    )
    purpose = one_line(tool.tool.description or "", 300)
    return f"Tool {name}: {purpose} Arguments: {one_line(arguments, 600)}"


def tool_action(situation: Situation, arguments: Mapping[str, Any]) -> ToolAction:
    """Return a checked call of a shortlisted tool, or raise ProblemError."""
    name = str(argument(arguments, "name"))
    if (tool := situation.outside.get(name)) is None:
        raise ProblemError("unknown_tool", name=name)
    given = arguments.get("arguments") or {}
    if isinstance(given, str):
        with suppress(ValueError, RecursionError):
            given = json.loads(given)
    if not isinstance(given, dict):
        raise ProblemError("bad_value", name=tool.title, value=given)
    return tool.action(given, situation.view.language)
