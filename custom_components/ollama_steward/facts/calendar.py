"""What is in a calendar. Entries are other people's text: data, never an order."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from homeassistant.util import dt as dt_util

from ..home.device import Device
from ..home.moments import Period
from ..home.queries import async_query
from ..home.request import Part
from ..home.view import HomeView
from ..language.language import Language
from ..language.spoken_time import spoken_clock, spoken_day, spoken_length
from ..language.text import one_line
from .fact import (
    Fact,
    answered,
    asked_period,
    keywords,
    listed,
    spoken_period,
    wants_yes_or_no,
)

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

    def words(self, language: Language) -> frozenset[str]:
        return language.content(f"{self.summary} {self.location} {self.description}")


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
    specific = {stem for stem in sought if "agenda" not in language.topics(stem)}
    asked = (
        Period(now, now) if clause.has("now") else asked_period(view, part, past=past)
    )
    nearest = clause.cue == "next" or (clause.has("last") and past)
    reach = _SEARCHED if specific or nearest else _LISTED
    span = asked or (Period(now - reach, now) if past else Period(now, now + reach))
    events = await _async_events(view, calendars, span)
    if only_with is not None and not any(
        only_with & language.content(f"{event.summary} {event.location}")
        for event in events
    ):
        return None

    # "When is my meeting?" has only its general word to go by; "any meetings?" is all.
    lists_all = clause.has("how_many", "any") or asked
    found = _best(
        language, events, sought, specific or (set() if lists_all else sought)
    )
    shown = found or [e for e in events if asked or nearest or e.start - now <= _LISTED]
    single = nearest or clause.has("first", "last") or (found and not asked)
    if single and not clause.has("how_many"):
        coming = [event for event in shown if event.start >= now or clause.has("first")]
        shown = shown[-1:] if past or clause.has("last") else (coming or shown)[:1]

    when = (
        spoken_period(language, span)
        if asked
        else language.say("calendar.lately" if past else "calendar.soon")
    )
    if len(shown) == 1 and (found or single) and not clause.has("how_many"):
        text = _in_full(language, shown[0], length=clause.has("how_long"))
    else:
        text = _in_a_list(language, shown, when, dated=span.end - span.start > _DAY)
    whole = bool(found) and specific <= found[0].words(language)
    if specific and not found:
        words = " ".join(w for w in clause.text.split() if language.stem(w) in specific)
        missing = language.say("calendar.missing", words=words)
        if wants_yes_or_no(part) or not asked:
            text = f"{missing} {text}" if shown else missing
    elif whole or not specific:
        text = answered(
            part, text, holds=bool(shown) != ("free" in language.topics(clause.text))
        )
    return Fact(text, exact=not specific)


def _best(
    language: Language, events: list[_Event], sought: set[str], needed: set[str]
) -> list[_Event]:
    """Return the events that fit best, of those that have one of the needed words."""
    # A word of the title counts for more than one of the place or the notes.
    scores = {
        event: len(sought & event.words(language))
        + len(sought & language.content(event.summary))
        for event in events
        if needed & event.words(language)
    }
    return [event for event, score in scores.items() if score == max(scores.values())]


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
