"""The words that libraries know in every language: numbers, units, days, colours."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from babel import Locale
from babel.units import format_unit
from hassil import parse_sentence, sample_expression
from homeassistant.util.color import COLORS
from unicode_rbnf import FormatPurpose, RbnfEngine
from unicode_rbnf.engine import RbnfError

_SPELLED = (*range(200), *range(200, 10_001, 100))
_UNITS = {
    "percent": "concentr-percent",
    "degrees": "temperature-generic",
    **{f"time:{unit}": f"duration-{unit}" for unit in ("second", "minute", "hour")},
    **{f"time:{unit}": f"duration-{unit}" for unit in ("day", "week")},
}
_DAYS = {-1: "yesterday", 0: "today", 1: "tomorrow", 2: "overmorrow"}
# CLDR keeps these under other names, or spells their numbers in two ways.
_NUMBER_RULES = {
    "nb": ("no",),
    "pt": ("pt", "pt_PT"),
    "zh": ("zh", "zh_Hant"),
    "sr": ("sr", "sr_Latn"),
}
# These reach every plural form that a language has.
_COUNTS = (1, 2, 5, 21)


def number_words(code: str, purpose: FormatPurpose) -> dict[str, float]:
    """Return each way to spell the numbers that people say, in every case."""
    found: dict[str, float] = {}
    numbers = _SPELLED if purpose is FormatPurpose.CARDINAL else range(1, 32)
    for rules in _NUMBER_RULES.get(code, (code,)):
        with suppress(ValueError):
            engine = RbnfEngine.for_language(rules)
            for number in numbers:
                with suppress(RbnfError):
                    spelled = engine.format_number(number, purpose).text_by_ruleset
                    found |= dict.fromkeys(spelled.values(), number)
    return found


def decimal_words(code: str) -> Iterator[str]:
    """Yield the "point" of "seven point five", where a word stands between the two."""
    for rules in _NUMBER_RULES.get(code, (code,)):
        with suppress(ValueError, RbnfError):
            spell = RbnfEngine.for_language(rules).format_number
            seven, both, five = (spell(number).text for number in (7, 7.5, 5))
            if both.startswith(seven) and both.endswith(five):
                yield from both.removeprefix(seven).removesuffix(five).split()[:1]


def word_lists(locale: Locale, intents: Mapping[str, Any]) -> dict[str, list[str]]:
    """Return lists by tag, from CLDR and from Home Assistant's sentences."""
    lists: defaultdict[str, list[str]] = defaultdict(list)
    for tag, unit in _UNITS.items():
        for count in _COUNTS:
            said = format_unit(count, unit, locale=locale)
            lists[tag].append("".join(sign for sign in said if not sign.isdigit()))
    for context in ("format", "stand-alone"):
        for day, name in locale.days[context]["wide"].items():
            lists[f"time:weekday_{day}"].append(name)
        for month, name in locale.months[context]["wide"].items():
            lists[f"time:month_{month}"] += [] if name[0].isdigit() else [name]
    lists["polite"] = list(intents.get("skip_words", ()))
    for colour, words in list_values(intents, "color").items():
        lists[f"value:{colour}"] += words
    if locale.language == "en":
        for name in COLORS:
            shades = [s for s in ("light", "dark", "hot", "sky") if name.startswith(s)]
            lists[f"value:{name}"] += [
                *(name.replace(s, f"{s} ", 1) for s in shades),
                name,
            ]
    return lists


def list_values(intents: Mapping[str, Any], name: str) -> dict[str, list[str]]:
    """Return the words for each value of a list in Home Assistant's sentences."""
    found: defaultdict[str, list[str]] = defaultdict(list)
    for value in intents.get("lists", {}).get(name, {}).get("values", ()):
        if isinstance(value, dict) and "<" not in value["in"]:
            template = parse_sentence(value["in"]).expression
            found[value["out"]] += map(str.strip, sample_expression(template))
    return found


def time_words(locale: Locale) -> dict[str, list[str]]:
    """Return CLDR's "tomorrow", "in the evening" and "in 5 minutes", by tag."""
    lists: defaultdict[str, list[str]] = defaultdict(list)
    # Babel has no accessor for these.
    fields = locale._data["date_fields"]  # noqa: SLF001
    for away, word in fields["day"].get("relative", {}).items():
        if away in _DAYS:
            lists[f"time:{_DAYS[away]}"].append(word)
    for period, word in locale.day_periods["format"]["wide"].items():
        if period[-1].isdigit() or period in {"noon", "midnight"}:
            lists[f"time:{period.rstrip('12')}"].append(word)
    for unit in ("second", "minute", "hour"):
        for pattern in fields[unit]["future"].values():
            before, number, after = pattern.partition("{0}")
            if number and (words := after.split()):
                lists["time:in"].append(before)
                lists[f"time:{unit}"].append(words[0])
                lists["time:hence"].append(" ".join(words[1:]))
    return lists
