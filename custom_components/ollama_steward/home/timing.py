"""From a request's time and condition to when its actions run, and for how long."""

from dataclasses import replace
from datetime import datetime, time, timedelta

from homeassistant.const import WEEKDAYS
from homeassistant.util import dt as dt_util

from ..request.requests import Condition
from ..request.when import NOW, When
from ..speech.language import Language
from ..speech.spoken_time import spoken_clock, spoken_length, spoken_moment
from ..speech.text import one_line
from .action import Timing
from .moments import HOURS, hours_of, moment, period
from .problem import ProblemError
from .rule import Config, Rule
from .triggers import watch
from .view import HomeView

FURTHEST = timedelta(days=31)
_WEEK = 7
_WORKING_DAYS = list(range(5))
_NOON = 12
_MOST_CALENDARS = 10
_EVERY_DAY = frozenset(range(_WEEK))
_DAY_SECONDS = timedelta(days=1).total_seconds()


class UnclearTimeError(Exception):
    """It is for later, but the time is not known."""


def timing_of(
    view: HomeView, when: When, until: When = NOW, condition: Condition | None = None
) -> Timing:
    """Return the timing. Raises ProblemError or UnclearTimeError."""
    if when.is_past or until.is_past:
        raise ProblemError("not_that_time")
    if when.unclear or until.unclear or until.event or until.entry:
        raise UnclearTimeError
    for_days = when.stretch == "week" or (until.span or 0) > _DAY_SECONDS
    if for_days and when.weekday is when.day is None and (when.clock or when.sun):
        # "At seven all this week"
        when = replace(when, repeat=when.repeat or _EVERY_DAY)
    if when.event or when.entry or when.phrase or when.repeat is not None:
        timing = _of_a_rule(view, when, until)
    else:
        timing = _once(view, when, until)
    if not (condition and timing.waits):
        return timing
    found, rule = watch(view, condition), timing.rule or Rule()
    key = "rule.unless" if condition.negated else "rule.if"
    rule = replace(
        rule,
        proviso=view.language.say(key, event=found.words),
        conditions=[*rule.conditions, found.condition],
        watched=rule.watched | {entity.ref: entity.name for entity in found.entities},
    )
    return replace(timing, rule=rule)


def _once(view: HomeView, when: When, until: When) -> Timing:
    now, at = dt_util.now(), moment(view.hass, when)
    if not (at or when.delay or when == NOW) or (at and when.delay and not when.sun):
        raise UnclearTimeError
    after = 0 if at else when.delay or 0
    start = at or now + timedelta(seconds=min(after, 2 * FURTHEST.total_seconds()))
    end = moment(view.hass, until, after=start)
    lasts = 0 if end else until.span or until.delay or 0
    if until != NOW and not (end or lasts):
        raise UnclearTimeError
    in_reach = now <= start <= (end or start) <= now + FURTHEST
    if not in_reach or lasts > FURTHEST.total_seconds():
        raise ProblemError("not_that_time")
    return Timing(at, after, lasts, end)


def _of_a_rule(view: HomeView, when: When, until: When) -> Timing:
    language, now = view.language, dt_util.now()
    if when.phrase:
        words = language.say("rule.phrase", phrase=one_line(when.phrase))
        rule = Rule(words=words, repeats=True, phrase=one_line(when.phrase))
        if when.delay:
            length = spoken_length(language, when.delay)
            words = language.say("later.after", change=words, time=length)
            rule = replace(rule, words=words, at={"delay": when.delay})
        elif (
            replace(when, phrase=None, repeat=None)
            or len(when.repeat or _EVERY_DAY) < _WEEK
        ):
            raise ProblemError("not_that_time")
    elif when.event or when.entry:
        rule = _on_an_event(view, when)
    elif when.clock or when.sun:
        rule = _by_the_clock(language, when)
    else:
        raise UnclearTimeError
    rule, lasts = _with_its_end(view, rule, when, until)
    if rule.is_timed and (first := rule.next_after(view.hass, now)):
        return Timing(first, lasts=lasts, rule=rule)
    if rule.is_timed or (rule.ends and rule.ends <= now.timestamp()):
        raise ProblemError("not_that_time")
    return Timing(lasts=lasts, rule=rule)


def _by_the_clock(language: Language, when: When) -> Rule:
    days = sorted(when.repeat or ())
    at, words = _time_of_day(language, when)
    words = language.say("rule.every", days=_spoken_days(language, days), time=words)
    return Rule(words=words, repeats=True, at=at, weekdays=days)


def _spoken_days(language: Language, days: list[int]) -> str:
    if len(days) == _WEEK or days == _WORKING_DAYS:
        return language.say("rule.weekday" if days == _WORKING_DAYS else "rule.day")
    return language.join([language.locale.days["format"]["wide"][day] for day in days])


def _time_of_day(language: Language, when: When) -> tuple[Config, str]:
    """Return a time that can mean only one moment a day, and "at 7:00 am"."""
    if when.clock:
        hour, minute = hours_of(when, other_day=True)[0] % 24, when.clock[1]
        clock = datetime.combine(dt_util.now(), time(hour, minute))
        at = {"clock": [hour, minute], "half": "am" if hour < _NOON else "pm"}
        return at, language.say("rule.at", time=spoken_clock(language, clock))
    key = (
        "rule.at"
        if not when.delay
        else "rule.after"
        if when.delay > 0
        else "rule.before"
    )
    length = spoken_length(language, abs(when.delay or 0))
    words = language.say(key, time=language.say(f"rule.{when.sun}"), length=length)
    return {"sun": when.sun, "delay": when.delay}, words


def _on_an_event(view: HomeView, when: When) -> Rule:
    language, repeats = view.language, when.repeat is not None
    conditions: list[Config] = []
    if when.event:
        found = watch(view, when.event)
        entities, event, triggers = found.entities, found.words, found.triggers
        # Of several, the one that changed is not enough: all may have to be so.
        conditions += [found.condition] if triggers[1:] or when.event.checks[1:] else []
        if stays := when.span or when.delay:
            triggers = [each | {"for": {"seconds": abs(stays)}} for each in triggers]
            event = language.say(
                "later.lasts", change=event, time=spoken_length(language, stays)
            )
    else:
        calendars = view.catalogue.by_sort.get("calendar", ())
        entities = view.visible(view.readable(calendars))[:_MOST_CALENDARS]
        edge, offset = "end" if when.at_its_end else "start", when.delay or 0
        about = {"trigger": "calendar", "event": edge, "offset": {"seconds": offset}}
        triggers = [about | {"entity_id": entity.ref} for entity in entities]
        event = language.say(f"rule.{edge}", name=when.entry)
    if not triggers or when.clock or when.sun:
        raise UnclearTimeError
    words = language.say("rule.whenever" if repeats else "rule.once", event=event)
    if when.entry and when.delay:
        key = "rule.after" if when.delay > 0 else "rule.before"
        words = language.say(
            key, time=event, length=spoken_length(language, abs(when.delay))
        )
    if repeats and (days := sorted(when.repeat or ()))[_WEEK - 1 :] == []:
        conditions.append({"condition": "time", "weekday": [WEEKDAYS[d] for d in days]})
        every = language.say("rule.every", days=_spoken_days(language, days), time="")
        words = f"{words} {every.strip()}"
    if repeats and when.part and when.day is None:
        hours = [time(hour % 24) for hour in HOURS[when.part]]
        conditions.append(
            {"condition": "time", "after": str(hours[0]), "before": str(hours[1])}
        )
        first, last = (
            spoken_clock(language, datetime.combine(dt_util.now(), h)) for h in hours
        )
        words = f"{words} {language.say('time.period', first=first, last=last)}"
    return Rule(
        words=words,
        repeats=repeats,
        triggers=triggers,
        conditions=conditions,
        watched={entity.ref: entity.name for entity in entities},
        entry=when.entry or "",
    )


def _with_its_end(
    view: HomeView, rule: Rule, when: When, until: When
) -> tuple[Rule, float]:
    """Add "tonight" or "until Friday", which end the rule, and what ends each run."""
    language, lasts = view.language, until.span or until.delay or 0
    days = {
        key: getattr(when, key)
        for key in ("day", "weekday", "date", "stretch", "shift")
    }
    part = when.part if when.day is not None or not rule.repeats else None
    span = period(
        view.hass, When(**days, part=None if rule.is_timed else part), past=False
    )
    starts, ends = (span.start, span.end) if span else (None, None)
    if until.clock or until.sun:
        end, words = _time_of_day(language, until)
        rule = replace(
            rule,
            until=end,
            words=language.say("rule.ending", rule=rule.words, time=words),
        )
        lasts = rule.lasts_from(view.hass, dt_util.now())
    elif until != NOW and not 0 < lasts < _DAY_SECONDS:
        if (last := period(view.hass, until, past=False)) is None:
            raise UnclearTimeError
        ends, lasts = last.end, 0
    if starts and starts > dt_util.now():
        words = language.say(
            "rule.from",
            rule=rule.words,
            time=spoken_moment(language, starts, bare=True),
        )
        rule = replace(rule, words=words, starts=starts.timestamp())
    if ends:
        words = language.say(
            "later.until",
            change=rule.words,
            time=spoken_moment(language, ends, bare=True),
        )
        rule = replace(rule, words=words, ends=ends.timestamp())
    return rule, lasts
