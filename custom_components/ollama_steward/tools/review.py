"""The tool for what the agent did, and for what is scheduled."""

from typing import Any

from ..home.problem import ProblemError
from ..request.requests import Review
from ..words.reading import async_read
from ..words.targets import Finder
from ..words.times import combined
from .tool import Arguments, Tool, ToolContext, string, text_of

_VERBS = ["undo", "report", "cause", "list", "cancel", "cancel_all", "pause", "resume"]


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
    if not tokens and verb == "cause":
        ids = tuple(entity.entity_id for entity in context.recent)
    return Review(verb, ids if tokens or ids else None, when, reading.text)


REVIEW = Tool(
    "review",
    "Undo or report your last change; tell who caused a device's; or list, cancel, "
    "pause or resume what is scheduled, rules and reminders.",
    {
        "action": {"type": "string", "enum": _VERBS},
        "which": string("A device, a time, or words of a reminder"),
    },
    ("action",),
    _async_request,
)
