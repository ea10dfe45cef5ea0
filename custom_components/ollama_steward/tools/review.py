"""The tool for what the agent did, and for what is scheduled."""

from typing import Any

from ..home.problem import ProblemError
from ..request.requests import Review
from ..words.reading import async_read
from ..words.targets import Finder
from ..words.times import combined
from .tool import Arguments, Tool, ToolContext, string, text_of

_VERBS = ["undo", "report", "list", "cancel", "cancel_all"]


async def _async_request(context: ToolContext, arguments: Arguments) -> Review:
    verb: Any = text_of(arguments, "action")
    if verb not in _VERBS:
        raise ProblemError("unknown_tool", name=verb)
    reading = await async_read(context.view, text_of(arguments, "which"))
    if reading.has("except", "negation"):
        return Review(verb, ())
    tokens = [token for token in reading.tokens if token.is_content]
    found = Finder(context.view, tokens, asking=True).find(lambda _: True)
    ids = tuple(entity.entity_id for each in found for entity in each.entities)
    when = combined([phrase.when for part in reading.parts for phrase, _ in part.times])
    return Review(verb, ids if tokens else None, when)


REVIEW = Tool(
    "review",
    "Undo or report your last change, or list or cancel what is scheduled.",
    {
        "action": {"type": "string", "enum": _VERBS},
        "which": string("To cancel: a device or a time"),
    },
    ("action",),
    _async_request,
)
