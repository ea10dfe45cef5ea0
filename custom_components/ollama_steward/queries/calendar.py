"""What is in a calendar. Entries are other people's text: data, never an order."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from homeassistant.util import dt as dt_util

from ..home.entity import ExposedEntity
from ..home.moments import Period, period
from ..home.pacing import paced
from ..home.queries import async_query
from ..home.view import HomeView
from ..request.requests import Ask, Query
from ..speech.language import Language
from ..speech.spoken_time import spoken_clock, spoken_day, spoken_length
from ..speech.text import one_line
from .wording import answered, listed, spoken_period

_DAY = timedelta(hours=25)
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


async def async_find_events(
    view: HomeView,
    calendars: Sequence[ExposedEntity],
    words: str,
    span: Period | None = None,
) -> list[_Event]:
    """Return the events that share the most words with a text, if any shares one."""
    content, now = view.language.content, dt_util.now()
    sought = content(words)
    events = await _async_events(view, calendars, span or Period(now, now + _SEARCHED))
    # A word of the title counts for more than one of the place or the notes.
    scores = {
        event: 2 * len(sought & content(event.summary))
        + len(sought & content(f"{event.location} {event.description}"))
        async for event in paced(events)
    }
    best = max(scores.values(), default=0)
    return [event for event, score in scores.items() if score == best > 0]


async def async_events(
    view: HomeView, query: Query, calendars: Sequence[ExposedEntity]
) -> str:
    """Answer a question about some calendars."""
    language, now, past = view.language, dt_util.now(), query.past
    asked = period(view.hass, query.when, past=past)
    reach = _SEARCHED if query.sought or query.ask is Ask.NEXT else _LISTED
    span = asked or (Period(now - reach, now) if past else Period(now, now + reach))
    found = (
        await async_find_events(view, calendars, query.sought, span)
        if query.sought
        else []
    )
    shown = found or [
        event
        for event in await _async_events(view, calendars, span)
        if asked or query.ask is Ask.NEXT or event.start - now <= _LISTED
    ]
    counts = query.ask is Ask.COUNT
    if (
        shown
        and not counts
        and (query.ask is Ask.NEXT or (found and not (asked and found[1:])))
    ):
        coming = [event for event in shown if event.start >= now] or shown
        text = _in_full(
            language, shown[-1] if past else coming[0], length=query.ask is Ask.DURATION
        )
    else:
        when = (
            spoken_period(language, span)
            if asked
            else language.say("calendar.lately" if past else "calendar.soon")
        )
        text = _in_a_list(language, shown, when, dated=span.end - span.start > _DAY)
    if query.sought and not found:
        missing = language.say("calendar.missing", words=query.sought)
        return text if asked and query.ask is not Ask.WHETHER else f"{missing} {text}"
    if found and not language.content(query.sought) <= language.content(text):
        # Dinner with Kim is no yes to lunch with Kim.
        return text
    is_free = bool(query.test and query.test.value == "free")
    return answered(language, query, text, holds=bool(shown) != is_free)


def _in_a_list(
    language: Language, events: list[_Event], when: str, *, dated: bool
) -> str:
    if not events:
        return language.say("calendar.none", when=when)
    entries = [_in_brief(language, event, dated=dated) for event in events]
    return language.counted(
        "calendar.events", len(events), when=when, events=listed(language, entries)
    )


async def _async_events(
    view: HomeView, calendars: Sequence[ExposedEntity], span: Period
) -> list[_Event]:
    end = max(span.end, span.start + timedelta(minutes=1))
    return sorted(
        {
            _event(event)
            for entity in calendars[:_MOST_CALENDARS]
            for event in (
                await async_query(
                    view,
                    entity,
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
    day = spoken_day(language, event.start.date()) if dated else ""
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
                day=spoken_day(language, last_day),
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
