"""Finding the words that give a time: "in ten minutes", "at 7 tomorrow"."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from .language import Language
from .text import as_number
from .when import When

_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 604800}
_PARTS = ("morning", "afternoon", "evening", "night")
_DAYS = {
    "today": 0,
    "tomorrow": 1,
    "overmorrow": 2,
    "yesterday": -1,
    "ereyesterday": -2,
}
_MINUTES = {"half_past": 30, "quarter_past": 15, "quarter_to": -15, "half_to": -30}
_LENGTHS = (
    ("in length hence", "delay"),
    ("for next length", "span"),
    ("in next length", "within"),
    ("in length", "delay"),
    ("length hence", "delay"),
    ("for length", "span"),
    ("length long", "span"),
    ("length ago", "ago"),
    ("back length", "ago"),
    ("next length", "within"),
)
_UNITS = ("percent", "degrees", "celsius", "fahrenheit", "kelvin")
_HOURS_A_DAY = 24
_MINUTES_AN_HOUR = 60
_LONGEST_MONTH = 31
_DIGITS = 2


@dataclass(frozen=True, slots=True)
class _Symbol:
    keys: frozenset[str]
    start: int
    stop: int
    text: str = ""
    number: float = 0


@dataclass(frozen=True, slots=True)
class TimePhrase:
    """A run of pieces, and what it says."""

    start: int
    stop: int
    when: When


type _Found = tuple[int, When] | None
type _Clock = tuple[int, tuple[int, int], bool]
"""The symbols used, the time, and whether it was nothing but numbers."""


def find_times(
    language: Language, pieces: Sequence[str], names: Collection[int], *, bare: bool
) -> list[TimePhrase]:
    """Return the time phrases. `bare`: "at 7" alone is a time, and not a level."""
    symbols = _fold_lengths(list(_symbols(language, pieces, names)))
    phrases = list(_phrases(language, symbols, bare=bare))
    return list(_phrases(language, symbols, bare=True)) if phrases else phrases


def _symbols(
    language: Language, pieces: Sequence[str], names: Collection[int]
) -> Iterator[_Symbol]:
    start = 0
    while start < len(pieces):
        keys, stop = language.time_words(pieces, start)
        number = as_number(pieces[start])
        if any(i in names for i in range(start, stop)):
            keys, stop = frozenset(), start + 1
        elif not keys and number is not None and number >= 0:
            keys = frozenset({"number"})
        elif not keys and language.tokens(pieces[start : start + 1])[0].has(*_UNITS):
            keys = frozenset({"unit"})
        if "roughly" not in keys:
            yield _Symbol(keys, start, stop, pieces[start], number or 0)
        start = stop


def _fold_lengths(symbols: list[_Symbol]) -> list[_Symbol]:
    """Make one symbol of "an hour and 10 minutes"."""
    folded: list[_Symbol] = []
    for symbol in symbols:
        unit = next((_SECONDS[key] for key in symbol.keys if key in _SECONDS), None)
        if not (unit and folded and folded[-1].keys & {"number", "one"}):
            folded.append(symbol)
            continue
        count = folded.pop()
        start = count.start
        seconds = unit * (count.number if "number" in count.keys else 1)
        for pattern in ("length and", "length"):
            if _starts(folded[-len(pattern.split()) :], pattern):
                first, *_ = folded[-len(pattern.split()) :]
                del folded[-len(pattern.split()) :]
                start, seconds = first.start, first.number + seconds
                break
        folded.append(_Symbol(frozenset({"length"}), start, symbol.stop, "", seconds))
    return folded


def _starts(symbols: Sequence[_Symbol], pattern: str) -> int:
    """Return the length of a pattern of keys if the symbols begin with it, else 0."""
    keys = pattern.split()
    fits = len(symbols) >= len(keys) and all(
        key in symbol.keys for key, symbol in zip(keys, symbols, strict=False)
    )
    return len(keys) if fits else 0


def _phrases(
    language: Language, symbols: list[_Symbol], *, bare: bool
) -> Iterator[TimePhrase]:
    at, end_of_last = 0, -1
    while at < len(symbols):
        rest = symbols[at:]
        found = (
            _length(rest)
            or _time_of_day(language, rest, bare=bare)
            or _day(rest, follows=at == end_of_last)
        )
        if not found:
            at += 1
            continue
        count, when = found
        first = at
        while first > max(end_of_last, 0) and symbols[first - 1].keys & {
            "glue",
            "since",
        }:
            first -= 1
            when |= When(edge="since" if "since" in symbols[first].keys else None)
        at = end_of_last = at + count
        yield TimePhrase(symbols[first].start, symbols[at - 1].stop, when)


def _length(symbols: list[_Symbol]) -> _Found:
    for pattern, field in _LENGTHS:
        if count := _starts(symbols, pattern):
            seconds = symbols[pattern.split().index("length")].number
            return count, replace(When(), **{field: seconds})  # type: ignore[arg-type]
    if _starts(symbols, "last length"):
        return 2, When(within=-symbols[1].number)
    if _starts(symbols, "last hour"):
        return 2, When(within=-_SECONDS["hour"])
    return None


def _time_of_day(language: Language, symbols: list[_Symbol], *, bare: bool) -> _Found:
    lead = symbols[0].keys & {"at", "until", "since"}
    rest = symbols[1:] if lead else symbols
    edge = When(edge=min(lead - {"at"}, default=None))
    for key, when in (
        ("noon", When(clock=(12, 0), half="pm")),
        ("midnight", When(clock=(12, 0), half="am")),
        ("sunrise", When(sun="sunrise")),
        ("sunset", When(sun="sunset")),
    ):
        if lead and _starts(rest, key):
            return 2, edge | when
    if not (reading := _clock(rest)):
        return None
    count, (hour, minute), plain = reading
    half = next((key for key in ("am", "pm") if _starts(rest[count:], key)), None)
    if half:
        count += 1
    elif (
        _starts(rest[count:], "unit")
        or (plain and not lead)
        or (
            plain
            and count == 1
            and (hour > language.clock_hours or (not bare and not edge))
        )
    ):
        return None
    if hour > _HOURS_A_DAY or minute >= _MINUTES_AN_HOUR:
        return None
    if rest[0].text.startswith("0"):
        half = half or "am"
    return count + bool(lead), edge | When(clock=(hour, minute), half=half)


def _clock(symbols: list[_Symbol]) -> _Clock | None:
    for key, minutes in _MINUTES.items():
        if _starts(symbols, f"{key} number"):
            return 2, _shifted(symbols[1].number, minutes), False
    for key, sign in (("past", 1), ("to", -1)):
        # "Fünf vor halb acht"
        if _starts(symbols, f"number {key} half_to number"):
            return 4, _shifted(symbols[3].number, sign * symbols[0].number - 30), False
    if _starts(symbols, "number past number"):
        return 3, _shifted(symbols[2].number, symbols[0].number), False
    if (
        _starts(symbols, "number to number")
        and symbols[0].number in {5, 10, 20, 25}
        and symbols[2].number <= _HOURS_A_DAY / 2
        and not _starts(symbols[3:], "unit")
    ):
        return 3, _shifted(symbols[2].number, -symbols[0].number), True
    return _hour_first(symbols) if _starts(symbols, "number") else None


def _shifted(hour: float, minutes: float) -> tuple[int, int]:
    whole, minute = divmod(int(hour * _MINUTES_AN_HOUR + minutes), _MINUTES_AN_HOUR)
    return whole or 12, minute


def _hour_first(symbols: list[_Symbol]) -> _Clock | None:
    whole, _, fraction = symbols[0].text.partition(".")
    # "Seven and a half" has become 7.5 by now; "7.30" and "730 am" are written times.
    hour, minute = int(whole), 30 if fraction == "5" else int(fraction or 0)
    if len(whole) > _DIGITS:
        hour, minute = divmod(hour, 100)
        if not _starts(symbols[1:], "am") and not _starts(symbols[1:], "pm"):
            return None
    count = 1 + _starts(symbols[1:], "oclock")
    rest = symbols[count:]
    if _starts(rest, "and_half"):
        count, minute = count + 1, 30
    elif (
        _starts(rest, "number")
        and len(rest[0].text) == _DIGITS
        and not _starts(rest[1:], "unit")
    ):
        count, minute = count + 1 + _starts(rest[1:], "oclock"), int(rest[0].number)
    return count, (hour, minute), not any("oclock" in s.keys for s in symbols[:count])


def _day(symbols: list[_Symbol], *, follows: bool) -> _Found:
    """Read a day, a part of one, or a longer stretch."""
    keys = symbols[0].keys
    if "none" in keys:
        return 1, When()
    when = When(
        day=next((days for key, days in _DAYS.items() if key in keys), None),
        part=next((part for part in _PARTS if part in keys), None),
    )
    # A bare "night" is a time only in "Monday night", and not in "night mode".
    if when and (follows or "bare" not in keys):
        return 1, when
    if date := _date(symbols):
        return date
    return _week(symbols)


def _date(symbols: list[_Symbol]) -> _Found:
    kept = [
        (i, symbol)
        for i, symbol in enumerate(symbols[:4])
        if not i or "glue" not in symbol.keys
    ][:2]
    pair = [symbol for _, symbol in kept]
    for ordered in (pair, pair[::-1]):
        month = _numbered(ordered[0], "month_")
        if (
            month
            and _starts(ordered[1:], "number")
            and 1 <= ordered[1].number <= _LONGEST_MONTH
        ):
            count = kept[1][0] + 1
            return count + _starts(symbols[count:], "ordinal"), When(
                date=(month, int(ordered[1].number))
            )
    return None


def _week(symbols: list[_Symbol]) -> _Found:
    shifts = {"last": -1, "this": 0, "next": 1}

    def named(symbol: _Symbol) -> When:
        weekday = _numbered(symbol, "weekday_")
        stretch = min(symbol.keys & {"week", "weekend", "month", "year"}, default=None)
        return When(weekday=weekday and weekday - 1, stretch=stretch)

    pair = symbols[:2]
    for key, shift in shifts.items():
        if _starts(pair, key) and len(pair) > 1 and named(pair[1]):
            return 2, named(pair[1]) | When(shift=shift)
        if named(pair[0]) and _starts(pair[1:], f"{key}_after"):
            return 2, named(pair[0]) | When(shift=shift)
    when = named(symbols[0])
    return (1, when) if when.weekday is not None or when.stretch == "weekend" else None


def _numbered(symbol: _Symbol, prefix: str) -> int | None:
    return next(
        (
            int(key.removeprefix(prefix))
            for key in symbol.keys
            if key.startswith(prefix)
        ),
        None,
    )
