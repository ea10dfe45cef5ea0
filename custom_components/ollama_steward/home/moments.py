"""From the words for a time to moments and periods, in the home's time zone."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, timezone

from homeassistant.core import HomeAssistant
from homeassistant.helpers.sun import get_astral_event_date
from homeassistant.util import dt as dt_util

from ..request.when import When

_DAY = timedelta(days=1)
HOURS = {
    "morning": (5, 12),
    "afternoon": (12, 18),
    "evening": (17, 24),
    "night": (18, 31),
}
_NOON = 12
_FIRST_WAKING_HOUR = 6
_SATURDAY = 5


@dataclass(frozen=True)
class Period:
    """A stretch of time. For a single moment, both ends are the same."""

    start: datetime
    end: datetime


def moment(
    hass: HomeAssistant,
    when: When,
    *,
    past: bool = False,
    after: datetime | None = None,
) -> datetime | None:
    """Return the nearest moment that a time of day can mean; None if none was said."""
    now = after or dt_util.now()
    day = _day(when, dt_util.now().date(), past=past)
    days = [day] if day else [now.date() + _DAY * n for n in (-1, 0, 1)]
    if when.sun:
        events = (get_astral_event_date(hass, when.sun, each) for each in days)
        offset = timedelta(seconds=when.delay or 0)
        found = [dt_util.as_local(event + offset) for event in events if event]
    elif when.clock:
        hours = hours_of(when, other_day=day not in {None, now.date()})
        found = [
            _at(each, hour, when.clock[1], fold)
            for each in days
            for hour in hours
            for fold in (0, 1)
        ]
    else:
        return None
    fitting = [each for each in found if (each <= now) is past] or found
    return (max if past else min)(fitting, default=None)


def period(hass: HomeAssistant, when: When, *, past: bool) -> Period | None:
    """Return the stretch that a question is about; None if it names none."""
    now = dt_util.now()
    found = _period(hass, when, now, past=past)
    return Period(found.start, now) if found and when.since else found


def _period(
    hass: HomeAssistant, when: When, now: datetime, *, past: bool
) -> Period | None:
    utc = dt_util.as_utc(now)
    if instant := moment(hass, when, past=past):
        return Period(instant, instant)
    if when.span:
        other = utc + timedelta(seconds=-abs(when.span) if past else when.span)
        return Period(*sorted([now, dt_util.as_local(other)]))
    if when.delay:
        then = dt_util.as_local(utc + timedelta(seconds=when.delay))
        whole_days = when.delay % _DAY.total_seconds() == 0
        return _days(then.date(), 1) if whole_days else Period(then, then)
    day = _day(when, now.date(), past=past)
    if when.part:
        first, last = HOURS[when.part]
        if day is None:
            day = now.date()
            if past and _at(day, first) > now:
                day -= _DAY
            elif not past and _at(day, last) < now:
                day += _DAY
        return Period(_at(day, first), _at(day, last))
    return _days(day, 1) if day else _stretch(when, now.date(), past=past)


def _at(day: date, hour: int, minute: int = 0, fold: int = 0) -> datetime:
    """Return a moment with a fixed offset: within one zone, Python compares clocks.

    `fold` picks the second pass of an hour that repeats. A skipped time is an hour on.
    """
    days, hour = divmod(hour, 24)
    zone = dt_util.get_default_time_zone()
    first = datetime.combine(day + _DAY * days, time(hour, minute), zone)
    utc = max(dt_util.as_utc(first), dt_util.as_utc(first.replace(fold=fold)))
    local = utc.astimezone(zone)
    return local.astimezone(timezone(local.utcoffset() or timedelta()))


def _days(first: date, count: int) -> Period:
    return Period(_at(first, 0), _at(first + _DAY * count, 0))


def hours_of(when: When, *, other_day: bool) -> list[int]:
    """Return the hours from midnight that a spoken hour can mean."""
    hour = when.clock[0] if when.clock else 0
    if hour > _NOON:
        return [hour]
    early = hour == 0 or hour % _NOON < _FIRST_WAKING_HOUR
    if when.part == "night" and early and when.half != "pm":
        return [24 + hour % _NOON]
    if when.half == "am" or hour == 0 or (when.part == "morning" and not when.half):
        # Midnight is the end of the day that it is named with.
        return [24 if hour == _NOON and when.day == 0 else hour % _NOON]
    if when.part == "afternoon" and not when.half and hour in {10, 11}:
        # In some languages the word covers the hours around noon.
        return [hour]
    if when.half or when.part or (other_day and early):
        return [hour % _NOON + _NOON]
    return [hour] if other_day else [hour % _NOON, hour % _NOON + _NOON]


def _day(when: When, today: date, *, past: bool) -> date | None:
    if when.date:
        dates = [
            found
            for year in range(today.year - 1, today.year + 2)
            if (
                found := dt_util.parse_date(
                    f"{year}-{when.date[0]:02}-{when.date[1]:02}"
                )
            )
            and (found <= today if past else found >= today)
        ]
        return (max if past else min)(dates, default=None)
    if when.weekday is not None:
        ahead = (when.weekday - today.weekday()) % 7
        if when.stretch == "week":
            ahead = when.weekday - today.weekday() + 7 * (when.shift or 0)
        elif when.shift == -1 or (past and ahead):
            ahead -= 7
        elif when.shift == 1:
            ahead = ahead or 7
        return today + _DAY * ahead
    return None if when.day is None else today + _DAY * when.day


def _stretch(when: When, today: date, *, past: bool) -> Period | None:
    shift = when.shift or 0
    monday = today - _DAY * today.weekday()
    match when.stretch:
        case "week":
            return _days(monday + _DAY * 7 * shift, 7)
        case "weekend":
            if today.weekday() < _SATURDAY:
                shift = -1 if past else 0
            return _days(monday + _DAY * (7 * shift + _SATURDAY), 2)
        case "month":
            months = today.year * 12 + today.month - 1 + shift
            first, last = (date(n // 12, n % 12 + 1, 1) for n in (months, months + 1))
            return _days(first, (last - first).days)
        case "year":
            first, last = (date(today.year + shift + n, 1, 1) for n in (0, 1))
            return _days(first, (last - first).days)
    return None
