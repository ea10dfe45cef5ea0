"""The times in a run of tokens. Each piece is known by the words beside it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
import re

from ..request.when import NOW, UNCLEAR, When
from ..speech.lexicon import Token

_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 604800}
_LONGEST = 10 * 366 * 86400
_CLOCK = re.compile(r"([01]?\d|2[0-4])[:.]([0-5]\d)(?::\d\d)?")
_BEFORE_AN_HOUR = {
    "half_past": 30,
    "quarter_past": 15,
    "quarter_to": -15,
    "half_to": -30,
}
_AFTER_AN_HOUR = {"and_half": 30, "plus_quarter": 15, "minus_quarter": -15}
_TWELVE = {"noon": "pm", "midnight": "am"}
_WEEK = frozenset(range(7))
_WORDS = {
    "today": When(day=0),
    "tomorrow": When(day=1),
    "overmorrow": When(day=2),
    "yesterday": When(day=-1),
    "noon": When(clock=(12, 0), half="pm"),
    "midnight": When(clock=(12, 0), half="am"),
    "daily": When(repeat=_WEEK),
    "weekdays": When(repeat=frozenset(range(5))),
    "weekends": When(repeat=frozenset({5, 6})),
    "weekend": When(stretch="weekend"),
    **{event: When(sun=event) for event in ("sunrise", "sunset")},
    **{part: When(part=part) for part in ("morning", "afternoon", "evening", "night")},
    **{f"weekday_{day}": When(weekday=day) for day in range(7)},
}
_SHIFTS = {
    "last": -1,
    "this": 0,
    "next": 1,
    "last_after": -1,
    "this_after": 0,
    "next_after": 1,
}
_MEASURES = ("percent", "degrees", "celsius", "fahrenheit", "kelvin")
# "At 21" is a level where the clock has twelve hours.
_HOURS_WITHOUT_MINUTES = 12


@dataclass(frozen=True)
class Phrase:
    """One piece of a time, from token `first` up to token `stop`."""

    first: int
    stop: int
    when: When
    role: str = "start"
    """start; end ("until", "for", "over"); or either, for a length with no marker."""


def combined(whens: Sequence[When]) -> When:
    """Lay pieces over one another. Two of one sort leave the time unclear."""
    days = {when.weekday for when in whens if when.weekday is not None}
    whole = NOW
    for when in whens:
        whole |= when
    # "Mondays and Fridays" are each a repeat already.
    days = days.union(*(w.repeat for w in whens if w.repeat and w.repeat != _WEEK))
    if whole.repeat is not None and days:
        return replace(whole, repeat=frozenset(days), weekday=None)
    starts = {(when.clock, when.sun) for when in whens if when.clock or when.sun}
    delays = {when.delay for when in whens if when.delay}
    return whole | UNCLEAR if max(len(days), len(starts), len(delays)) > 1 else whole


def find_times(tokens: Sequence[Token], *, bare: bool = False) -> list[Phrase]:
    """Return the pieces in order. With `bare`, the whole text is a time."""
    scan = _Scan(tokens, bare)
    found: list[Phrase] = []
    at = 0
    while at < len(tokens):
        after_another = bool(found) and found[-1].stop == at
        phrase = (
            scan.length(at)
            or scan.date(at)
            or scan.clock(at)
            or scan.named(at, after_another)
        )
        if phrase:
            found.append(scan.with_markers(phrase, found[-1] if found else None))
        at = max(at + 1, found[-1].stop if found else 0)
    return found


@dataclass(frozen=True)
class _Scan:
    tokens: Sequence[Token]
    bare: bool

    def tags(self, at: int) -> set[str]:
        return self.tokens[at].of("time") if 0 <= at < len(self.tokens) else set()

    def number(self, at: int) -> float | None:
        """Return a number that is no part of a name, and has no unit of its own."""
        if not 0 <= at < len(self.tokens) or self.tokens[at].has("name"):
            return None
        measured = self.tokens[at + 1 : at + 2] and self.tokens[at + 1].has(*_MEASURES)
        return None if measured else self.tokens[at].number

    def is_a_step(self, at: int) -> bool:
        """Spot "up by 10", where one word is both "by" and "at"."""
        steps = (token.has("verb:up", "verb:down") for token in self.tokens)
        return self.tokens[at - 1].has("by") and any(steps)

    def leads_to_an_event(self, at: int) -> bool:
        """Tell "ten minutes before yoga" from "ten minutes before sunset"."""
        words = [t for t in self.tokens[at:] if not t.has("article", "filler")]
        is_an_event = words and not words[0].of("time") and words[0].is_content
        return bool(is_an_event) and words[0].number is None and not self.bare

    def with_bound(self, at: int) -> int:
        """Take in the words of "for more than five minutes"."""
        first = at
        while first and self.tokens[first - 1].has("above", "at_least"):
            first -= 1
        return first if "for" in self.tags(first - 1) else at

    def past(self, at: int, *tags: str) -> int:
        """Return the end of a run of tokens with any of these tags."""
        while self.tags(at) & set(tags):
            at += 1
        return at

    def length(self, at: int) -> Phrase | None:
        seconds, stop, unit = 0.0, at, ""
        while True:
            start = stop + (
                stop > at and stop < len(self.tokens) and self.tokens[stop].has("and")
            )
            count = self.number(start) or ("one" in self.tags(start) and 1)
            if self.tags(start) & {"next", "last"} and "hour" in self.tags(start + 1):
                count = 1
            if fixed := [tag for tag in self.tags(start) if tag.isdigit()]:
                seconds, stop = seconds + int(fixed[0]), self.past(start, fixed[0])
            elif count and (units := self.tags(start + 1) & _SECONDS.keys()):
                unit = max(units)
                aimed = self.tags(at - 1) & {"at", "until"} or (
                    at and self.tokens[at - 1].has("to") > ("for" in self.tags(at - 1))
                )
                if aimed and "oclock" in self.tags(start + 1):
                    return None
                seconds, stop = (
                    seconds + count * _SECONDS[unit],
                    self.past(start + 1, unit),
                )
            elif unit == "hour" and (minutes := self.number(stop)):
                seconds, stop, unit = seconds + minutes * 60, stop + 1, ""
            elif unit and self.tokens[stop:] and self.tokens[stop].has("and_half"):
                halves = (t.has("and_half") for t in self.tokens[stop:])
                seconds, stop, unit = (
                    seconds + _SECONDS[unit] / 2,
                    stop + sum(halves),
                    "",
                )
            else:
                break
        if seconds <= 0:
            return None
        return Phrase(
            self.with_bound(at), stop, When(span=min(seconds, _LONGEST)), "either"
        )

    def clock(self, at: int) -> Phrase | None:
        marked = self.bare or (
            bool(self.tags(at - 1) & {"at", "until", "since"})
            and not self.is_a_step(at)
        )
        lead = next((tag for tag in _BEFORE_AN_HOUR if tag in self.tags(at)), None)
        stop = self.past(at, lead) if lead else at
        written = stop < len(self.tokens) and _CLOCK.fullmatch(self.tokens[stop].text)
        hour, minute = (
            (int(written[1]), int(written[2])) if written else (self.number(stop), 0)
        )
        if (
            hour
            and hour % 1
            and hour < _HOURS_WITHOUT_MINUTES + 1
            and self.tokens[stop].has("with_half")
        ):
            hour, minute = int(hour), 30
        half = _TWELVE.get(min(self.tags(stop) & _TWELVE.keys(), default=""))
        if half and self.tags(stop + 1) & _AFTER_AN_HOUR.keys():
            hour = 12
        if hour is None or hour not in range(25):
            return None
        sure = bool(
            lead or (written and ":" in written[0]) or "oclock" in self.tags(stop + 1)
        )
        stop = self.past(stop + 1, "oclock")
        other = self.number(stop + 1)
        if self.tags(stop) & {"past", marked and "to"} and other in range(1, 13):
            hour, minute = other or 0, int(hour if "past" in self.tags(stop) else -hour)
            stop, sure = stop + 2, True
        elif not (written or lead) and (minutes := self.minutes(stop)):
            minute, stop = minutes[0], self.past(minutes[1], "minute")
        elif trail := min(self.tags(stop) & _AFTER_AN_HOUR.keys(), default=None):
            minute, stop = _AFTER_AN_HOUR[trail], self.past(stop, trail)
        elif self.tags(stop) & {"plus", "minus"} and other in range(1, 60):
            sign = 1 if "plus" in self.tags(stop) else -1
            minute, stop = sign * int(other or 0), self.past(stop + 2, "minute")
        half = min(self.tags(stop) & {"am", "pm"}, default=half)
        plain = (
            hour <= _HOURS_WITHOUT_MINUTES
            or minute
            or self.bare
            or self.tags(stop) & _WORDS.keys()
        )
        if not (sure or half or (marked and plain)):
            return None
        hour, minute = divmod(
            int(hour) * 60 + minute + _BEFORE_AN_HOUR.get(lead or "", 0), 60
        )
        if written and written[1].startswith("0") and len(written[1]) > 1:
            half = half or "am"
        when = When(clock=(hour % 24 if hour or not lead else 12, minute), half=half)
        return Phrase(at, self.past(stop, "am", "pm"), when)

    def minutes(self, at: int) -> tuple[int, int] | None:
        """Read the "30" or "zero five" after an hour. Return it, and where it ends."""
        number, second = self.number(at), self.number(at + 1)
        if number == 0 and second and second in range(10):
            return int(second), at + 2
        is_minutes = number in range(60) and not self.tokens[at].of("verb")
        return (int(number or 0), at + 1) if is_minutes else None

    def date(self, at: int) -> Phrase | None:
        """Read "March 3rd" and "the 3rd of March"."""
        other = self.past(at + 1, "glue")
        for day_at, month_at in ((at, other), (other, at)):
            months = [
                tag[6:] for tag in self.tags(month_at) if tag.startswith("month_")
            ]
            if months and day_at < len(self.tokens):
                day = self.number(day_at) or min(
                    self.tokens[day_at].of("ordinal"), default=0
                )
                if 1 <= int(day) <= 31:  # noqa: PLR2004
                    return Phrase(at, other + 1, When(date=(int(months[0]), int(day))))
        return None

    def named(self, at: int, after_another: bool) -> Phrase | None:  # noqa: FBT001
        tags = self.tags(at)
        qualified = (
            self.tags(at - 1) & {"every", *_SHIFTS}
            or self.tags(at + 1) & _SHIFTS.keys()
        )
        if qualified and (units := tags & {"day", "week", "month", "year"}):
            return Phrase(
                at, at + 1, When(stretch=None if "day" in units else min(units))
            )
        whens = [_WORDS[tag] for tag in tags if tag in _WORDS]
        if (
            not whens
            or "one" in self.tags(at - 1)
            or ("bare" in tags and not (after_another or qualified or self.bare))
        ):
            return None
        last = [t for t in self.tags(at + 2) if t.startswith("weekday_")]
        if (
            last
            and self.tags(at + 1) & {"to", "until"}
            and whens[0].weekday is not None
        ):
            # "Monday to Friday"
            first, count = whens[0].weekday, (int(last[0][-1]) - whens[0].weekday) % 7
            days = frozenset((first + n) % 7 for n in range(count + 1))
            return Phrase(at, at + 3, When(repeat=days))
        if self.tokens[at].has("plural") and whens[0].weekday is not None:
            whens.append(When(repeat=_WEEK))
        stop = at + 1
        while self.tags(stop) == tags:
            stop += 1
        return Phrase(at, stop, combined(whens))

    def with_markers(self, phrase: Phrase, previous: Phrase | None) -> Phrase:
        """Take in the words around a piece that say what it is for."""
        first, stop, when, role = phrase.first, phrase.stop, phrase.when, phrase.role
        leading = {"in", "for", "over", "at", "until", "since", "glue", "every", "back"}
        marks = self.tags(first) & {"last", "next"} if role == "either" else set()
        while first > (previous.stop if previous else 0) and (
            tags := self.tags(first - 1) & {*leading, "last", "this", "next"}
        ):
            # The "on" of "turn it on tomorrow" belongs to the verb.
            follows = previous and previous.stop == first - 1 and when.repeat
            if (
                self.tokens[first - 1].has("weak")
                and when.weekday is None
                and not follows
            ):
                break
            first, marks = first - 1, marks | tags
        trailing = {
            "hence",
            "ago",
            "long",
            "before",
            "until_after",
            "at_after",
            "last_after",
            "next_after",
            "this_after",
        }
        if role == "either" and self.tags(self.past(stop, "in")) & {
            "sunrise",
            "sunset",
        }:
            trailing.add("in")
        while tags := self.tags(stop) & trailing:
            marks |= tags
            if "before" in tags and self.leads_to_an_event(stop + 1):
                break
            stop += 1
        if role == "either":
            when, role = _length(when.span or 0, marks)
        elif shifts := marks & _SHIFTS.keys():
            when |= When(shift=_SHIFTS[min(shifts)])
        if "every" in marks:
            when |= (
                UNCLEAR
                if phrase.role == "either"
                else When(repeat=when.repeat or _WEEK)
            )
        ends = marks & {"until", "until_after"} or (
            previous
            and previous.stop == first
            and previous.role == "end"
            and not previous.when.span
            and not when.span
        )
        when |= When(since="since" in marks or None)
        # A bare "to" before a clock may mean "until" or "come".
        if when.clock and first and self.tokens[first - 1].has("to"):
            role = role if marks or self.tags(first - 1) else "either"
        return Phrase(first, stop, when, "end" if ends else role)


def _length(seconds: float, marks: set[str]) -> tuple[When, str]:
    if marks & {"ago", "back", "before"}:
        return When(delay=-seconds), "start"
    if "last" in marks:
        return When(span=-seconds), "start"
    if marks & {"for", "over", "long", "next"}:
        return When(span=seconds), "end"
    if marks & {"in", "hence"}:
        return When(delay=seconds), "start"
    return When(span=seconds), "either"
