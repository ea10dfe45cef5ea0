"""From the words for a time or a condition to typed data."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
import re

from homeassistant.util import dt as dt_util

from ..home.entity import ExposedEntity
from ..home.moments import period
from ..home.problem import ProblemError
from ..queries.calendar import async_find_events
from ..request.requests import Check, Condition
from ..request.when import NOW, UNCLEAR, When
from ..words.checks import read_check, unexplained
from ..words.parts import Part, Role
from ..words.reading import Before, Reading, async_read
from ..words.times import combined, find_times
from .arguments import languages
from .tool import ToolContext

_ISO = re.compile(r"(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)\S*)?")
_IN_A_TIME = ("filler", "article", "mark", "in", "to", "and", "vague", "kind:todo")
_ALWAYS = When(repeat=frozenset(range(7)))
_QUOTES = " ,.:\"'\u201c\u201d\u2018\u2019"


def read_time(context: ToolContext, text: str, *, is_end: bool = False) -> When:
    """Return a time. One with a word that is not understood is unclear."""
    whole = NOW
    if iso := _ISO.search(text):
        if (day := dt_util.parse_date(iso[1])) is None:
            return UNCLEAR
        whole = When(day=(day - dt_util.now().date()).days)
        text = text.replace(iso[0], iso[2] or "")
    for language in languages(context):
        tokens = language.tokens(text.replace("_", " "))
        phrases = find_times(tokens, bare=True)
        used = {at for phrase in phrases for at in range(phrase.first, phrase.stop)}
        left = [token for at, token in enumerate(tokens) if at not in used]
        if any(phrase.when.sun for phrase in phrases):
            # "As soon as the sun sets"
            left = [token for token in left if not token.has("onset")]
        if all(token.has(*_IN_A_TIME) and not token.has("later") for token in left):
            whens = [
                replace(p.when, delay=p.when.span, span=None)
                if p.role == "either" and not is_end
                else p.when
                for p in phrases
            ]
            return combined([whole, *whens])
    return UNCLEAR


async def async_read_when(
    context: ToolContext, text: str, it: Sequence[ExposedEntity] = ()
) -> When:
    """Return a time, an event or a routine's phrase."""
    if not (when := read_time(context, text)).unclear:
        return when
    for language in languages(context):
        tokens = language.tokens(text)
        if leads := [token for token in tokens if token.has("routine")]:
            before = read_time(context, text[: leads[0].start])
            phrase = text[leads[-1].end :].strip(_QUOTES)
            return before | When(phrase=phrase) if phrase else UNCLEAR
        if any(token.has("when", "if") for token in tokens):
            reading = await async_read(context.view, text, Before(it), language)
            if not (when := await _async_event(context, reading, it)).unclear:
                return when
    return UNCLEAR


async def _async_event(
    context: ToolContext, reading: Reading, it: Sequence[ExposedEntity]
) -> When:
    view = context.view
    times = combined(
        [phrase.when for part in reading.parts for phrase, _ in part.times]
    )
    times |= _ALWAYS if reading.has("whenever") and times.repeat is None else NOW
    # "When it has been open for an hour" is about the time to come.
    parts = [
        replace(
            part,
            times=[],
            tokens=[t for t in part.tokens if not (times.span and t.has("past"))],
        )
        for part in reading.parts
        if part.meant
    ]
    if not parts or parts[0].role not in {Role.EVENT, Role.CONDITION}:
        return UNCLEAR
    event = _condition(context, reading, parts, it)
    # "Before it rains" and "while it is open" have no moment at which they begin.
    begins = reading.has("onset", "whenever") or "if" in parts[0].opener
    if begins and all(check.test for check in event.checks):
        return times | When(event=event)
    words = " ".join(token.text for token in unexplained(parts[0], None))
    calendars = view.readable(view.catalogue.by_sort.get("calendar", ()))
    span = period(view.hass, replace(times, delay=None, span=None), past=False)
    with suppress(ProblemError):
        for entry in await async_find_events(view, calendars, words, span):
            if not parts[1:] and view.language.content(words) <= view.language.content(
                entry.summary
            ):
                is_over = reading.has("after", "state:done", "time:over")
                if reading.has("time:before") and not times.delay:
                    break
                offset = When(delay=times.delay or times.span, entry=entry.summary)
                return replace(times, span=None) | offset | When(at_its_end=is_over)
    return UNCLEAR


async def async_read_condition(
    context: ToolContext, text: str, it: Sequence[ExposedEntity], *, negated: bool
) -> Condition:
    """Return a condition. Those of its checks that cannot be read have no test."""
    found = []
    for language in languages(context):
        lead = language.word_for("if") or ""
        reading = await async_read(context.view, f"{lead} {text}", Before(it), language)
        parts = [part for part in reading.parts if part.meant]
        condition = replace(_condition(context, reading, parts, it), negated=negated)
        is_event = any(part.role is Role.EVENT for part in parts)
        found.append(_unjudged(condition) if is_event else condition)
    if not found[0].checks:
        raise ProblemError("unclear_condition")
    return max(found, key=lambda each: all(check.test for check in each.checks))


def _condition(
    context: ToolContext,
    reading: Reading,
    parts: list[Part],
    it: Sequence[ExposedEntity],
) -> Condition:
    checks = tuple(_check(context, reading, part, it) for part in parts)
    either = [bool(part.opener & {"or"}) for part in parts[1:]]
    condition = Condition(checks, any(either))
    # "A and B or C" can be read two ways.
    return _unjudged(condition) if len(set(either)) > 1 else condition


def _check(
    context: ToolContext, reading: Reading, part: Part, it: Sequence[ExposedEntity]
) -> Check:
    view = context.view
    is_somewhere = part.has("state:home", "state:away") and not part.has("state:dark")
    if part.has("subject") and is_somewhere:
        # "When I get home"
        people = view.readable(view.catalogue.by_sort.get("person", ()))
        user_id = view.caller.context.user_id
        it = [
            p
            for p in people
            if user_id and view.state(p).attributes.get("user_id") == user_id
        ]
        if not (it or part.has("name", "kind:person")):
            return Check((), None, words=reading.words_of(part.meant))
    return read_check(view, part, it, reading.text)


def _unjudged(condition: Condition) -> Condition:
    checks = tuple(replace(check, test=None) for check in condition.checks)
    return replace(condition, checks=checks)
