"""What a model may write under a schema, beyond the calls that the words lead to."""

from dataclasses import replace

from ..model.messages import Offer, Shape
from ..tools.control import VERB_NAMES
from ..tools.note import NOTE
from ..tools.read import READ
from ..tools.review import REVIEW
from ..tools.tell import TELL
from ..tools.tool import ToolContext
from ..words.parts import Role
from ..words.reading import Reading
from ..words.settings import find_settings
from .notes import Bearing
from .offers import Offers
from .shapes import TEXT, shape

MOST_CALLS = 20
_WORDS = {"type": "string"}


def _outside(context: ToolContext) -> list[Shape]:
    return [
        shape("use", name=name, arguments=dict(tool.schema))
        for name, tool in context.outside.items()
    ]


def _times(reading: Reading) -> str:
    times = [words for part in reading.parts for _, words in part.times]
    events = [reading.words_of(part.tokens) for part in reading.in_role(Role.EVENT)]
    return " ".join([*times, *events])


def _reminders(reading: Reading) -> list[Shape]:
    """Return a reminder for a sentence that has a time, but no device to change."""
    when = _times(reading)
    is_one = when and not reading.only_asks
    return [shape("tell", action="remind", text=TEXT, when=when)] if is_one else []


def _with_noted_values(each: Shape, values: list[str]) -> Shape:
    """Let a value that the sentence does not give be one of the notes' numbers."""
    if not values or each.arguments.get("value") != TEXT:
        return each
    return Shape(each.tool, {**each.arguments, "value": {"enum": values}})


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


def small_offer(offers: Offers, context: ToolContext, notes: Bearing | None) -> Offer:
    """Return what the words leave open. Where they point to nothing, the model may."""
    reading, more = offers.reading, [*offers.told, *_outside(context)]
    unknown = not context.view.language.has_file
    if not (
        offers.slots
        or (offers.extras and not offers.is_open)
        or more
        or any(part.is_refused for part in reading.parts)
    ):
        more += [*_reminders(reading), *offers.open_shapes()]
    if notes and notes.fits and reading.only_asks:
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
    clocks = [w for part in reading.orders for p, w in part.times if p.when.clock]
    if clocks and reading.has("kind:alarm_control_panel") and not offers.told:
        # "The alarm" may be the one that wakes.
        more.append(shape("tell", action="wake", when=_times(reading)))
    if reading.has("rule", "remind", "wake", "timer") and not offers.told:
        verbs = ("list",) if reading.only_asks else ("cancel", "pause", "resume")
        more += [shape("review", action=verb, which=reading.text) for verb in verbs]
    offer, language = offers.offer(*more), context.view.language
    values = [
        text[said.tokens[0].start : said.tokens[-1].end]
        for text in (notes.texts if notes else ())
        for said in find_settings(language.tokens(text))
    ]
    return replace(offer, shapes=[_with_noted_values(s, values) for s in offer.shapes])
