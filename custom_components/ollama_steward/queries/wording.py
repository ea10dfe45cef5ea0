"""What all kinds of answer share."""

from collections.abc import Sequence
from datetime import time, timedelta

from ..home.moments import Period
from ..request.requests import Ask, Query
from ..speech.language import Language
from ..speech.spoken_time import spoken_day, spoken_moment

MOST_ENTRIES = 12


def answered(language: Language, query: Query, sentence: str, *, holds: bool) -> str:
    """Put a yes or a no before a sentence, if one is wanted."""
    if query.ask not in {Ask.WHETHER, Ask.ALL}:
        return sentence
    return language.say(
        "state.agree" if holds else "state.deny", sentence=sentence
    ).strip()


def listed(language: Language, entries: Sequence[str], most: int = MOST_ENTRIES) -> str:
    """Return entries as a spoken list, with a count of those left out."""
    more = len(entries) - most
    rest = [language.say("state.more", count=more)] if more > 0 else []
    return language.join([*entries[:most], *rest])


def spoken_period(language: Language, period: Period) -> str:
    """Return "tomorrow", or both ends."""
    start, end = period.start, period.end
    if start == end:
        return spoken_moment(language, start)
    if start.time() == time() and end.date() == start.date() + timedelta(days=1):
        return spoken_day(language, start.date())
    if start.time() == end.time() == time():
        days = (start.date(), end.date() - timedelta(days=1))
        first, last = (spoken_day(language, day, bare=True) for day in days)
    else:
        first, last = (
            spoken_moment(language, each, bare=True) for each in (start, end)
        )
    return language.say("time.period", first=first, last=last)
