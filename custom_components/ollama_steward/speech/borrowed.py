"""The words that libraries know in every language: numbers, units, days, colours."""

from collections import defaultdict
from contextlib import suppress
from typing import Any

from babel import Locale
from babel.units import format_unit
from hassil import parse_sentence, sample_expression
from homeassistant.util.color import COLORS
from unicode_rbnf import FormatPurpose, RbnfEngine

_SPELLED = (*range(200), *range(200, 10_001, 100))
_UNITS = {
    "percent": "concentr-percent",
    "degrees": "temperature-generic",
    **{f"time:{unit}": f"duration-{unit}" for unit in ("second", "minute", "hour")},
    **{f"time:{unit}": f"duration-{unit}" for unit in ("day", "week")},
}
# These reach every plural form that a language has.
_COUNTS = (1, 2, 5, 21)


def number_words(code: str, purpose: FormatPurpose) -> dict[str, float]:
    """Return each way to spell the numbers that people say, in every case."""
    found: dict[str, float] = {}
    with suppress(ValueError):
        engine = RbnfEngine.for_language(code)
        for number in _SPELLED if purpose is FormatPurpose.CARDINAL else range(1, 32):
            spelled = engine.format_number(number, purpose).text_by_ruleset.values()
            found |= dict.fromkeys(spelled, number)
    return found


def word_lists(locale: Locale, intents: dict[str, Any]) -> dict[str, list[str]]:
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
    for colour in intents.get("lists", {}).get("color", {}).get("values", ()):
        if isinstance(colour, dict) and "<" not in colour["in"]:
            template = parse_sentence(colour["in"]).expression
            lists[f"value:{colour['out']}"] += sample_expression(template)
    if locale.language == "en":
        for name in COLORS:
            shades = [s for s in ("light", "dark", "hot", "sky") if name.startswith(s)]
            lists[f"value:{name}"] += [
                *(name.replace(s, f"{s} ", 1) for s in shades),
                name,
            ]
    return lists
