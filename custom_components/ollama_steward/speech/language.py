"""One language: its words, and all that code says in it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
import re
import tomllib
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.lists import format_list
from babel.numbers import get_decimal_symbol
from hassil import Intents
from home_assistant_intents import get_intents, get_languages
from homeassistant.core import HomeAssistant
from homeassistant.util import language as language_util
from unicode_rbnf import FormatPurpose

from . import borrowed
from .lexicon import Lexicon
from .stock import Stock
from .text import UNSPACED, as_number, entries, flat, slips
from .word_forms import WordForms

ENGLISH = "en"
_FOLDER = Path(__file__).parent
_TABLES = ("verb", "kind", "hint", "state", "ask", "value", "time")
_DAYS = ("yesterday", "today", "tomorrow")
# The guard words of the Simplified file would miss these.
_OWN_SCRIPT = frozenset({"zh-HK", "zh-TW"})
_DECIMAL = re.compile(r"-?\d+\.\d+")
_NO_NUMBERS = frozenset({"name", "clock", "time"})
_WIDE = "\u3001\u3002\u3040-\u30ff\u3400-\u9fff\uff01\uff0c\uff1a\uff1b\uff1f"
_STRAY_SPACE = re.compile(f"(?<=[{_WIDE}]) +(?=[{_WIDE}])")
_LOADED: dict[str, Language] = {}


class Language(Lexicon):
    """Making one blocks: use `async_get_language`."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.locale = _locale(code)
        data = read_file(code)
        self.comma = "\uff0c" if self.locale.language in {"zh", "ja"} else ", "
        self.has_file = bool(data)
        intents = get_intents(code) or {}
        lists = _word_lists(data, self.locale, intents)
        self._phrases: dict[str, str] = data.get("phrases", {})
        if code != ENGLISH:
            stock, times = Stock(code, intents), borrowed.time_words(self.locale)
            days = {
                f"time.{day}": times[f"time:{day}"][-1]
                for day in _DAYS
                if times.get(f"time:{day}")
            }
            # A phrase of the file keeps its own plural forms.
            own = {key.removesuffix(".other") for key in self._phrases}
            self._phrases = {
                key: text
                for key, text in (stock.phrases(english()._phrases) | days).items()  # noqa: SLF001
                if key.removesuffix(".one").removesuffix(".other") not in own
            } | self._phrases
            for tag, more in () if data else (stock.word_lists() | times).items():
                lists.setdefault(tag, []).extend(filter(None, more))
        base = self.locale.language
        lists.setdefault("point", []).extend(borrowed.decimal_words(base))
        for said, n in borrowed.number_words(base, FormatPurpose.ORDINAL).items():
            lists.setdefault(f"ordinal:{n}", []).append(said)
        numbers = borrowed.number_words(base, FormatPurpose.CARDINAL) | {
            said: float(number)
            for number, text in data.get("numbers", {}).items()
            for said in entries(text)
        }
        super().__init__(lists, numbers, WordForms(data))
        self._first_words = {tag: each[0] for tag, each in lists.items() if each}
        self._sounds = [(re.compile(a), b) for a, b in data.get("sounds", ())]
        self._by_sound = {
            self.sound(word): tags
            for word, tags in (self.vocabulary().items() if self._sounds else ())
            if any(tag.startswith(("verb:", "kind:", "value:")) for tag in tags)
        }
        self.mistyped_kinds = {
            slip: (word, tags)
            for word, tags in self.vocabulary().items()
            if any(tag.startswith("kind:") for tag in tags - {"kind:person"})
            for slip in slips(word)
        }
        """Each slip's word for a kind of device, with its tags."""
        sentences = {
            name: {"data": [{"sentences": [template]}]}
            for name, template in data.get("sentences", {}).items()
        }
        self.sentences = Intents.from_dict(
            {
                "language": code,
                "intents": sentences,
                "lists": {"text": {"wildcard": True}},
            }
        )

    def sound(self, word: str) -> str:
        """Return a key that is the same for words that sound alike."""
        for spelling, sound in self._sounds:
            word = spelling.sub(sound, word)
        return word

    def sounding_like(self, word: str) -> frozenset[str]:
        """Return the tags of a verb, a kind or a value that sounds like a word."""
        return self._by_sound.get(self.sound(word), frozenset())

    def word_for(self, tag: str) -> str | None:
        """Return the first entry of a list."""
        return self._first_words.get(tag)

    def say(self, key: str, **values: object) -> str:
        """Return the phrase at a dotted key, filled in."""
        if key not in self._phrases and "count" in values:
            key = self._plural(key, as_number(str(values["count"])) or 0)
        spoken = {
            name: value if name in _NO_NUMBERS else self.number(str(value))
            for name, value in values.items()
        }
        return self.tidy(str(self.phrase(key)).format_map(spoken))

    def counted(self, key: str, count: float, **values: object) -> str:
        """Return the phrase at a key, in the plural form for a count if it has any."""
        return self.say(key, count=f"{count:g}", **values)

    def _plural(self, key: str, count: float) -> str:
        form = "one" if count == 1 else self.locale.plural_form(count)
        return f"{key}.{form}" if f"{key}.{form}" in self._phrases else f"{key}.other"

    def phrase(self, key: str) -> str | None:
        """Return the unfilled phrase at a dotted key, if there is one."""
        return self._phrases.get(key)

    def number(self, text: str) -> str:
        """Return a decimal number as the language writes it, and other text as is."""
        if _DECIMAL.fullmatch(text):
            return text.replace(".", get_decimal_symbol(self.locale))
        return text

    def tidy(self, text: str) -> str:
        """Return a text without the spaces that the language does not write."""
        return _STRAY_SPACE.sub("", text)

    def join(self, items: Sequence[str], *, either: bool = False) -> str:
        """Return items as a spoken list."""
        # British English has no comma before "and".
        locale = _locale("en-GB") if self.code == ENGLISH else self.locale
        return format_list(items, "or" if either else "standard", locale)


def _word_lists(
    data: Mapping[str, Any], locale: Locale, intents: Mapping[str, Any]
) -> dict[str, list[str]]:
    """Return a file's lists by tag, followed by what every language has."""
    lists = {
        f"{table}:{key}" if table in _TABLES else key: entries(text)
        for table in ("words", "guards", *_TABLES)
        for key, text in data.get(table, {}).items()
    }
    # The longest phrase wins, so "don't do it" would hide its "don't".
    negations = [f" {each} " for each in lists.get("negation", ())]
    lists.setdefault("negation", []).extend(
        each
        for each in lists.get("no", ())
        if each not in lists.get("retraction", ())
        if any(
            negation in f" {each} "
            or (re.match(f"[{UNSPACED}]", each) and negation.strip() in each)
            for negation in negations
        )
    )
    # Home Assistant skips some words that make a question or a remark.
    telling = {
        each.casefold() for tag in ("question", "is") for each in lists.get(tag, ())
    }
    for tag, more in borrowed.word_lists(locale, intents).items():
        lists.setdefault(tag, []).extend(
            each for each in more if each.replace("-", " ").casefold() not in telling
        )
    return lists


@cache
def _locale(code: str) -> Locale:
    for tag in (code, code.partition("-")[0]):
        with suppress(UnknownLocaleError, ValueError):
            locale = Locale.parse(tag, sep="-")
            # Its data is read from disk at first use.
            locale.list_patterns  # noqa: B018
            return locale
    return _locale(ENGLISH)


def read_file(code: str) -> dict[str, Any]:
    """Return a language's file, with its region's laid over it. Its tables are flat."""
    data: dict[str, Any] = {}
    for name in (code,) if code in _OWN_SCRIPT else (code.partition("-")[0], code):
        path = _FOLDER / f"{name}.toml"
        text = path.read_text(encoding="utf-8") if path.exists() else ""
        for key, value in tomllib.loads(text).items():
            if key in {"words", "guards", *_TABLES}:
                rows = {tag: words for row in value for tag, words in row.items()}
                data[key] = data.get(key, {}) | rows
            elif isinstance(value, dict):
                data[key] = data.get(key, {}) | flat(value)
            else:
                data[key] = value
    return data


@cache
def load_language(code: str) -> Language:
    """Read a language by Home Assistant's code for its sentences. This blocks."""
    _locale("en-GB")
    return Language(code)


async def async_get_language(hass: HomeAssistant, tag: str) -> Language:
    """Return the language for a tag such as en-GB, loading it at its first use."""
    known = language_util.matches(tag, get_languages(), hass.config.country)
    code = known[0] if known else ENGLISH
    if code not in _LOADED:
        # The model's arguments are read in English too.
        for each in (ENGLISH, code):
            _LOADED[each] = await hass.async_add_executor_job(load_language, each)
    return _LOADED[code]


def english() -> Language:
    """Return English, which is loaded along with any language."""
    return load_language(ENGLISH)
