"""Signs that a sentence is no order for now."""

from itertools import pairwise, takewhile

from ..home.view import HomeView
from ..request.requests import Control
from ..request.when import NOW
from .parts import Part, Role
from .reading import Reading
from .times import combined

# The most words in an aside such as "he said".
_ASIDE = 3
_OF_A_TIME = ("time:second", "time:minute", "time:hour")
# In an order, these belong to a time that could not be read.
_STRAY_MARKERS = ("time:hence", "time:until", "time:since", "time:ago", "past")


def tells_a_state(part: Part) -> bool:
    """Spot "the kettle is still on"."""
    return part.is_remark and bool(part.of("verb")) and not part.of("hint")


def _has_a_doer(view: HomeView, part: Part) -> bool:
    """Spot "Sam put it on" and "see that nobody turns it on"."""
    catalogue = view.catalogue
    people = catalogue.by_sort.get("person", ())
    lead = takewhile(lambda token: not token.of("verb"), part.meant)
    if any(t.has("kind:person") and t.has("none", "any") for t in lead):
        return True
    return any(
        token.has("kind:person")
        or not catalogue.by_word.get(token.stem, set()).isdisjoint(people)
        for token in part.meant[:1]
        if part.acts and not part.has("polite")
        if not any(token in each.covered for each in part.candidates)
    )


def only_tells(view: HomeView, part: Part) -> bool:
    """Spot a part that has a verb, but says what is or what somebody does."""
    is_told = any(
        first.has("subject") and (second.has("set") or second.of("verb"))
        for first, second in pairwise(part.tokens)
        if not (first.has("is", "polite") or second.has("weak"))
    )
    is_told |= any(t.has("what") and not t.of("kind") for t in part.meant)
    return is_told or tells_a_state(part) or _has_a_doer(view, part)


def sentence_doubts(
    view: HomeView,
    reading: Reading,
    control: Control,
    parts: list[Part],
    about: list[Part],
) -> bool:
    """Tell whether the rest of the sentence takes some parts back, or puts them off."""
    position = max((reading.parts.index(part) for part in parts), default=0)
    # "No, yellow" corrects the last turn; "…, no wait" takes this one back.
    retracted = any(
        p.has("retraction")
        or (
            p.has("negation")
            and not p.said
            and not any(c.covered for c in p.candidates)
        )
        for p in reading.parts[position + 1 :]
        if not (
            p.candidates
            and p.candidates[0].covered
            and p.acts
            and not p.is_refused
            and p.has("again")
        )
    )
    quoted = any(p.has("reported") and not p.meant[_ASIDE:] for p in reading.parts)
    excepted = any(
        not part.candidates or part in about for part in reading.in_role(Role.EXCEPTION)
    )
    waits = control.when != NOW
    conditional = reading.in_role(Role.CONDITION) and not (control.condition or waits)
    # "Should the alarm go off, …" sets a condition, and "the fan rule" is no fan.
    conditional = conditional or (
        not waits
        and (
            reading.has("rule")
            or any(
                p.has("advice")
                for p in reading.parts[:position]
                if p.role is Role.QUESTION
            )
        )
    )
    waits |= control.verb == "add"
    put_off = (reading.in_role(Role.EVENT) or reading.has("later")) and not waits
    return bool(
        retracted
        or all(
            t.has("yes", "no", "retraction", "filler", "mark", "or")
            for t in reading.tokens
        )
        or quoted
        or excepted
        or conditional
        or put_off
        or reading.is_doubted
    ) or _time_doubts(view, reading, control, parts)


def _time_doubts(
    view: HomeView, reading: Reading, control: Control, parts: list[Part]
) -> bool:
    """Spot a time that only the sentence has, or only the request."""
    if isinstance(control.value, str) and ":" in control.value:
        return False
    others = [
        p
        for p in reading.in_role(Role.ORDER)
        if not (p.replaced or (p in reading.orders and p.acts))
    ]
    phrases = [phrase for part in (*parts, *others) for phrase, _ in part.times]
    timed = control.when != NOW or control.until != NOW
    if any(p.has(*_OF_A_TIME) for p in (*parts, *others)) or any(
        t.has(*_STRAY_MARKERS) and not t.has("later") for p in parts for t in p.tokens
    ):
        return True
    if not phrases:
        vague = reading.in_role(Role.EVENT) or reading.has("later") or reading.leans
        return (
            timed
            and view.language.has_file
            and not vague
            and not any(t.number for t in reading.tokens)
        )
    start = combined([phrase.when for phrase in phrases if phrase.role == "start"])
    if start.delay and not start.sun:
        return start.delay != control.when.delay
    if start.clock and control.when.clock:
        return (start.clock[0] - control.when.clock[0]) % 12 != 0
    return not timed or (start != NOW and control.when == NOW)
