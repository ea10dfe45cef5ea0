"""Days, times and lengths in words. All moments are local already."""

from datetime import date, datetime

from .language import Language

_NEAR_DAYS = {-1: "yesterday", 0: "today", 1: "tomorrow"}
_UNITS = (("days", 86400), ("hours", 3600), ("minutes", 60), ("seconds", 1))
_WEEK = 7


def spoken_clock(language: Language, moment: datetime) -> str:
    """Return "6:30 pm"."""
    return language.say(
        "time.clock",
        hour=moment.hour,
        hour12=moment.hour % 12 or 12,
        minute=f"{moment.minute:02}",
        half=language.say("time.am" if moment.hour < 12 else "time.pm"),  # noqa: PLR2004
    )


def spoken_day(
    language: Language, day: date, today: date, *, bare: bool = False
) -> str:
    """Return "tomorrow", "on Friday" or, if `bare`, just "Friday"."""
    away = (day - today).days
    if away in _NEAR_DAYS:
        return language.say(f"time.{_NEAR_DAYS[away]}")
    name = language.say(
        "time.weekday" if 0 < away < _WEEK else "time.date",
        weekday=language.say("time.weekdays").split(",")[day.weekday()],
        month=language.say("time.months").split(",")[day.month - 1],
        day=day.day,
    )
    return name if bare else language.say("time.on_day", day=name)


def spoken_moment(
    language: Language, moment: datetime, today: date, *, bare: bool = False
) -> str:
    """Return "tomorrow at 6:30 pm"."""
    return language.say(
        "time.moment",
        day=spoken_day(language, moment.date(), today, bare=bare),
        clock=spoken_clock(language, moment),
    )


def spoken_length(language: Language, seconds: float) -> str:
    """Return "1 hour and 5 minutes": the two largest units."""
    rest = round(seconds)
    counts: list[tuple[str, int]] = []
    for unit, size in _UNITS:
        count, rest = divmod(rest, size)
        if count or counts:
            counts.append((unit, count))
    said = [
        language.counted(f"time.{unit}", count) for unit, count in counts[:2] if count
    ]
    return language.join(said) or language.counted("time.seconds", 0)
