"""What a model may write under a schema, beyond the calls that the words lead to."""

from ..model.messages import Offer, Shape
from ..tools.control import VERB_NAMES
from ..tools.note import NOTE
from ..tools.read import READ
from ..tools.review import REVIEW
from ..tools.tell import TELL
from ..tools.tool import ToolContext
from .offers import TEXT, Offers, shape

MOST_CALLS = 20
_WORDS = {"type": "string"}


def _outside(context: ToolContext) -> list[Shape]:
    return [
        shape("use", name=name, arguments=dict(tool.schema))
        for name, tool in context.outside.items()
    ]


def full_offer(context: ToolContext) -> Offer:
    """Return an offer of everything."""
    more = {
        f"{key}?": TEXT for key in ("value", "when", "for", "except", "if", "unless")
    }
    asks = {
        "ask?": {"enum": READ.parameters["ask"]["enum"]},
        "about?": TEXT,
        "when?": TEXT,
    }
    shapes = [
        *(
            shape("control", action=verb, device=TEXT, **more)
            for verb in (*VERB_NAMES, "set")
        ),
        shape("read", device=TEXT, **asks),
        *(
            shape("tell", action=verb, text=_WORDS, **{"when?": TEXT, "to?": TEXT})
            for verb in TELL.parameters["action"]["enum"]
        ),
        *(
            shape(tool.name, action=verb, **{tool.subject: _WORDS})
            for tool in (NOTE, REVIEW)
            for verb in tool.parameters["action"]["enum"]
        ),
        *_outside(context),
    ]
    return Offer(shapes=shapes, most_calls=MOST_CALLS)


def small_offer(offers: Offers, context: ToolContext, *, has_notes: bool) -> Offer:
    """Return what the words leave open. Where they point to nothing, the model may."""
    reading, more = offers.reading, [*offers.told, *_outside(context)]
    unknown = not context.view.language.has_file
    if not (
        offers.slots
        or (offers.extras and not offers.is_open)
        or more
        or any(part.is_refused for part in reading.parts)
    ):
        more += offers.open_shapes()
    if has_notes and reading.only_asks:
        more.append(shape("note", action="recall", text=reading.text))
    if reading.has("note") or (unknown and not offers.shortlist):
        more += [
            shape("note", action=verb, text=TEXT) for verb in ("remember", "forget")
        ]
    if reading.has("undo") or (unknown and not offers.shortlist):
        more += [
            shape("review", action=verb, which={"const": ""})
            for verb in ("undo", "list")
        ]
        more.append(shape("review", action="cancel", which=_WORDS))
    if reading.has("rule", "remind", "wake", "timer") and not offers.told:
        verbs = ("list",) if reading.only_asks else ("cancel", "pause", "resume")
        more += [shape("review", action=verb, which=reading.text) for verb in verbs]
    return offers.offer(*more)
