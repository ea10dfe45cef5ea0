"""What is in a calendar. Entries are other people's text: data, never an order."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from homeassistant.util import dt as dt_util

from ..home.device import Device
from ..home.moments import Period, period
from ..home.queries import async_query
from ..home.request import Part
from ..home.view import HomeView
from ..language.language import Language
from ..language.spoken_time import spoken_clock, spoken_day, spoken_length
from ..language.text import one_line
from .fact import Fact, keywords, listed, spoken_period, wants_yes_or_no, yes_or_no

_LISTED = timedelta(days=7)
_SEARCHED = timedelta(days=180)
_MOST_CALENDARS = 10


@dataclass(frozen=True, order=True)
class _Event:
    start: datetime
    end: datetime
    all_day: bool
    summary: str
    location: str
    description: str


async def async_calendar_fact(
    view: HomeView,
    part: Part,
    calendars: Sequence[Device],
    *,
    only_with: set[str] | None = None,
) -> Fact | None:
    """Answer about some calendars, or only if an event has a word of `only_with`."""
    language, clause = view.language, part.clause
    now, past = dt_util.now(), clause.has("earlier")
    sought = keywords(part) - {word for device in calendars for word in device.words}
    asked = period(view.hass, clause.when, past=past)
    nearest = clause.cue == "next" or (clause.has("last") and past)
    reach = _SEARCHED if sought or nearest else _LISTED
    span = asked or (Period(now - reach, now) if past else Period(now, now + reach))
    events = await _async_events(view, calendars, span)

    # A word of the title counts for more than one of the place or the notes.
    scores = [
        2 * len(sought & language.content(event.summary))
        + len(sought & language.content(f"{event.location} {event.description}"))
        for event in events
    ]
    best = max(scores, default=0)
    if only_with is not None and not any(
        only_with & language.content(f"{e.summary} {e.location}") for e in events
    ):
        return None
    if best:
        events = [
            event for event, score in zip(events, scores, strict=True) if score == best
        ]
    elif not asked and not nearest:
        events = [
            event
            for event in events
            if abs(event.start - now) <= _LISTED or event.start <= now <= event.end
        ]
    if (best or nearest) and (nearest or not (asked or clause.has("how_many"))):
        events = (
            events[-1:]
            if past
            else ([e for e in events if e.start >= now] or events)[:1]
        )
    elif clause.has("first", "last"):
        events = events[:1] if clause.has("first") else events[-1:]

    when = (
        spoken_period(language, span)
        if asked
        else language.say("calendar.lately" if past else "calendar.soon")
    )
    one_day = asked is not None and span.end - span.start <= timedelta(hours=25)
    if not events:
        text = language.say("calendar.none", when=when)
    elif (
        len(events) == 1
        and (best or nearest or clause.has("first", "last"))
        and not clause.has("how_many")
    ):
        text = _in_full(language, events[0], length=clause.has("how_long"))
    else:
        entries = [_in_brief(language, event, dated=not one_day) for event in events]
        text = language.counted(
            "calendar.events", len(events), when=when, events=listed(language, entries)
        )
    specific = sought - {stem for stem in sought if "agenda" in language.topics(stem)}
    if specific and not best and (wants_yes_or_no(part) or not asked):
        words = " ".join(
            word for word in clause.text.split() if language.stem(word) in specific
        )
        missing = language.say("calendar.missing", words=words)
        text = f"{missing} {text}" if asked and events else missing
    elif wants_yes_or_no(part):
        text = yes_or_no(
            language,
            text,
            holds=bool(events) != ("free" in language.topics(clause.text)),
        )
    return Fact(text, exact=not specific)


async def _async_events(
    view: HomeView, calendars: Sequence[Device], span: Period
) -> list[_Event]:
    end = max(span.end, span.start + timedelta(minutes=1))
    return sorted(
        {
            _event(event)
            for device in calendars[:_MOST_CALENDARS]
            for event in (
                await async_query(
                    view,
                    device,
                    "get_events",
                    start_date_time=span.start,
                    end_date_time=end,
                )
            )["events"]
        }
    )


def _event(event: dict[str, Any]) -> _Event:
    start, end = (
        dt_util.as_local(dt_util.parse_datetime(event[key], raise_on_error=True))
        for key in ("start", "end")
    )
    texts = (
        one_line(event.get(key) or "") for key in ("summary", "location", "description")
    )
    return _Event(start, end, "T" not in event["start"], *texts)


def _when(language: Language, event: _Event, *, dated: bool) -> str:
    day = (
        spoken_day(language, event.start.date(), dt_util.now().date()) if dated else ""
    )
    clock = spoken_clock(language, event.start)
    return language.say(
        "calendar.all_day" if event.all_day else "time.moment", day=day, clock=clock
    ).strip()


def _in_brief(language: Language, event: _Event, *, dated: bool) -> str:
    place = f" ({event.location})" if event.location else ""
    return f"{event.summary}{place} {_when(language, event, dated=dated)}"


def _in_full(language: Language, event: _Event, *, length: bool) -> str:
    sentences = [
        language.say(
            "calendar.event",
            name=event.summary,
            when=_when(language, event, dated=True),
        )
    ]
    last_day = (event.end - timedelta(seconds=1)).date()
    if length:
        seconds = (event.end - event.start).total_seconds()
        sentences.append(
            language.say("calendar.lasts", length=spoken_length(language, seconds))
        )
    if last_day != event.start.date():
        sentences.append(
            language.say(
                "calendar.ends_on",
                day=spoken_day(language, last_day, dt_util.now().date()),
            )
        )
    elif not event.all_day:
        sentences.append(
            language.say("calendar.ends", clock=spoken_clock(language, event.end))
        )
    if event.location:
        sentences.append(language.say("calendar.place", place=event.location))
    if event.description:
        sentences.append(
            language.say("calendar.notes", notes=event.description.rstrip("."))
        )
    return " ".join(sentences)
