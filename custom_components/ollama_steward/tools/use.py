"""The tool that reaches the owner's listed tools."""

from collections.abc import Sequence
from contextlib import suppress
import json

from ..gate.outside import OutsideTool
from ..home.problem import ProblemError
from ..request.requests import External
from ..speech.language import Language
from ..speech.text import one_line
from .tool import Arguments, Tool, ToolContext, argument, string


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
        tool.key: len(said & language.content(f"{tool.title} {_purpose(tool)}"))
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


def _purpose(tool: OutsideTool) -> str:
    return one_line(tool.tool.description or "", 300)


def describe_tool(name: str, tool: OutsideTool) -> str:
    """Return a tool as the model reads it."""
    arguments = json.dumps(
        tool.schema["properties"], ensure_ascii=False, separators=(",", ":")
    )
    return f"Tool {name}: {_purpose(tool)} Arguments: {one_line(arguments, 600)}"


async def _async_request(context: ToolContext, arguments: Arguments) -> External:
    name = str(argument(arguments, "name"))
    if (tool := context.outside.get(name)) is None:
        raise ProblemError("unknown_tool", name=name)
    given = arguments.get("arguments") or {}
    if isinstance(given, str):
        with suppress(ValueError, RecursionError):
            given = json.loads(given)
    if not isinstance(given, dict):
        raise ProblemError("bad_value", name=tool.title, value=given)
    tool.action(given, context.view.language)
    return External(tool.key, given)


USE = Tool(
    "use",
    "Use a listed tool.",
    {
        "name": string("A tool that you were shown"),
        "arguments": string("A JSON object"),
    },
    ("name",),
    _async_request,
)
