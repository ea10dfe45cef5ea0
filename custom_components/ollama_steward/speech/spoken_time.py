"""Days, times and lengths in words. All moments are local already."""

from datetime import date, datetime

from babel.dates import format_date, format_skeleton, format_time
from babel.units import format_unit
from homeassistant.util import dt as dt_util

from .language import ENGLISH, Language

_NEAR_DAYS = {-1: "yesterday", 0: "today", 1: "tomorrow"}
_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))
_WEEK = 7


def spoken_clock(language: Language, moment: datetime) -> str:
    """Return "6:30 pm"."""
    said = " ".join(format_time(moment.time(), "short", locale=language.locale).split())
    return said.lower() if language.code == ENGLISH else said


def spoken_day(language: Language, day: date, *, bare: bool = False) -> str:
    """Return "tomorrow", "on Friday" or, if `bare`, just "Friday"."""
    away = (day - dt_util.now().date()).days
    if near := language.phrase(f"time.{_NEAR_DAYS.get(away)}"):
        return near
    name = format_date(day, "EEEE", language.locale)
    if not 0 < away < _WEEK:
        moment = datetime.combine(day, datetime.min.time())
        name += " " + format_skeleton("MMMMd", moment, locale=language.locale)
    return name if bare else language.say("time.on_day", day=name)


def spoken_moment(language: Language, moment: datetime, *, bare: bool = False) -> str:
    """Return "tomorrow at 6:30 pm"."""
    day = spoken_day(language, moment.date(), bare=bare)
    return language.say("time.moment", day=day, clock=spoken_clock(language, moment))


def spoken_length(language: Language, seconds: float) -> str:
    """Return "1 hour and 5 minutes": the two largest units."""
    rest = round(seconds)
    counts: list[tuple[str, int]] = []
    for unit, size in _UNITS:
        count, rest = divmod(rest, size)
        if count or counts:
            counts.append((unit, count))
    return language.join(
        [
            language.counted(f"lengths.{unit}", count)
            if language.phrase(f"lengths.{unit}.other")
            else format_unit(count, f"duration-{unit}", locale=language.locale)
            for unit, count in [c for c in counts[:2] if c[1]] or [("second", 0)]
        ]
    )
