"""The calls of `tell` that a sentence's words leave open."""

import asyncio
from dataclasses import dataclass, field
from itertools import islice

from ..home.problem import ProblemError
from ..model.messages import Call, Shape
from ..request.requests import Say
from ..tools.tell import TELL
from ..tools.tool import ToolContext
from ..words.reading import Reading
from ..words.telling import Telling, tellings
from .shapes import shape

_MOST_CUTS = 10


@dataclass
class TellOffers:
    """The call that leaves no word over, or else those for the model to judge."""

    whole: Call | None = None
    shapes: list[Shape] = field(default_factory=list)


async def async_tell_offers(context: ToolContext, reading: Reading) -> TellOffers:
    """Try each way to cut the sentence, and keep the first that means something."""
    unclear: list[Shape] = []
    for telling in islice(tellings(reading), _MOST_CUTS):
        # Each can take some milliseconds in a very large home.
        await asyncio.sleep(0)
        arguments = _arguments(telling)
        try:
            say = await TELL.async_request(context, arguments)
        except ProblemError:
            continue
        if isinstance(say, Say) and say.when.unclear and telling.waits:
            unclear += [shape(TELL.name, **arguments)] if telling.text else []
        elif telling.is_whole and not reading.is_doubted:
            return TellOffers(Call(TELL.name, arguments), [shape("tell", **arguments)])
        else:
            return TellOffers(shapes=[shape(TELL.name, **arguments)])
    return TellOffers(shapes=unclear[:1])


def _arguments(telling: Telling) -> dict[str, str]:
    said = {"action": telling.verb, "when": telling.when, "to": telling.to}
    return {key: value for key, value in said.items() if value} | (
        {"text": telling.text} if telling.text else {}
    )
