"""The tool for what the user asks the agent to remember."""

from typing import Any

from ..home.problem import ProblemError
from ..request.requests import Note
from .tool import Arguments, Tool, ToolContext, string, text_of

_VERBS = ["remember", "recall", "forget", "forget_all", "unlearn"]


async def _async_request(_context: ToolContext, arguments: Arguments) -> Note:
    verb: Any = text_of(arguments, "action")
    if verb not in _VERBS:
        raise ProblemError("unknown_tool", name=verb)
    return Note(verb, text_of(arguments, "text"))


NOTE = Tool(
    "note",
    "Keep, find or drop a note, or unlearn phrases, if the user asks for that.",
    {
        "action": {"type": "string", "enum": _VERBS},
        "text": string("The note, or words of it"),
    },
    ("action",),
    _async_request,
)
