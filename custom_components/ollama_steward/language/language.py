"""A language's data file, loaded."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path
import re
import tomllib
from typing import Any

from .grammar import Grammar
from .splitter import LONGEST_PHRASE, Splitter
from .text import HAN, PUNCTUATION, as_number
from .when import NO_TIME, When

FALLBACK = "en"
_SHORTEST_STEM = 2
_ANSWERS = frozenset({"yes", "no"})
_DECIMAL = re.compile(r"-?\d+\.\d+")
_FULL_WIDTH = "\u3001\u3002\uff01\uff0c\uff1a\uff1b\uff1f"
_STRAY_SPACE = re.compile(f"(?<=[{HAN}]) +(?=[{HAN}])|(?<=[{_FULL_WIDTH}]) +")


@dataclass(frozen=True, slots=True)
class Token:
    """A word or a fixed phrase, with the lists of the data file that hold it."""

    text: str
    tags: frozenset[str] = frozenset()
    cue: str | None = None
    when: When = NO_TIME

    def has(self, *tags: str) -> bool:
        """Tell whether any of these lists holds the token."""
        return not self.tags.isdisjoint(tags)

    @property
    def is_number(self) -> bool:
        """Tell whether the token is a number."""
        return as_number(self.text) is not None


NOTHING = Token("")


class Language:
    """The phrases and word lists of one language."""

    def __init__(self, code: str, data: Mapping[str, Any]) -> None:
        self.code = code
        self._phrases: Mapping[str, Any] = data["phrases"]
        self._plurals: list[list[str]] = data["plurals"]
        self._singulars: dict[str, str] = data.get("singulars", {})
        self._spellings = [
            (re.compile(typed), plain) for typed, plain in data.get("spellings", ())
        ]
        self.grammar = Grammar(**data.get("grammar", {}))
        self._splitter = Splitter(code, data, self.grammar)
        self._sounds = [
            (re.compile(spelling), sound) for spelling, sound in data["sounds"]
        ]
        self._tags = self._invert(data["words"])
        self._cues = {
            words: min(cues) for words, cues in self._invert(data["cues"]).items()
        }
        self._pairs = {
            words: min(cues)
            for words, cues in self._invert(data.get("pairs", {})).items()
        }
        self.senses: Mapping[str, Mapping[str, str]] = data.get("senses", {})
        self._times = self._invert(data["times"])
        self.clock_hours: int = data["clock_hours"]
        self.skies: Mapping[str, list[str]] = self._plain_lists(data["skies"])
        self.digits: Mapping[str, str] = self._plain_keys(data["digits"])
        self.repeats: Mapping[str, int] = self._plain_keys(data["repeats"])
        self.levels: Mapping[str, int] = self._plain_keys(data["levels"])
        self.whites: Mapping[str, int] = self._plain_keys(data["whites"])
        self.factors: Mapping[str, float] = self._plain_keys(data["factors"])
        self.manners: Mapping[str, list[str]] = self._plain_lists(data["manners"])
        self.modes: Mapping[str, list[str]] = self._plain_lists(data["modes"])
        self.colours: Mapping[str, str] = {
            css: word for word, css in reversed(data.get("colours", {}).items())
        }
        """The first word that the data file gives for each CSS name."""
        if self.grammar.inflects:
            # Values are looked up by their stem too, so they must be their own.
            called = chain(*self.modes.values(), *self.manners.values())
            values = chain(self.colours, self.levels, self.whites, self.factors, called)
            self._singulars = {word: word for word in values} | self._singulars
        self._sorts = self._by_stem(data["devices"])
        self._hints = self._by_stem(data["hints"])
        self._topics = self._by_stem(data["topics"])

    def _plain_keys[T](self, table: Mapping[str, T]) -> dict[str, T]:
        return {" ".join(self.words(key)): value for key, value in table.items()}

    def _plain_lists(self, lists: Mapping[str, list[str]]) -> dict[str, list[str]]:
        return {
            key: [" ".join(self.words(entry)) for entry in entries]
            for key, entries in lists.items()
        }

    def _invert(
        self, lists: Mapping[str, list[str]]
    ) -> dict[tuple[str, ...], frozenset[str]]:
        found: defaultdict[tuple[str, ...], set[str]] = defaultdict(set)
        for key, entries in lists.items():
            for entry in entries:
                found[tuple(self.pieces(entry))].add(key)
        return {words: frozenset(keys) for words, keys in found.items()}

    def _by_stem(self, lists: Mapping[str, list[str]]) -> dict[str, frozenset[str]]:
        return {self.stem(word): keys for (word,), keys in self._invert(lists).items()}

    def say(self, key: str, **values: object) -> str:
        """Return the phrase at a dotted key, filled in."""
        spoken = {name: self.number(str(value)) for name, value in values.items()}
        return self.tidy(str(self.phrase(key)).format_map(spoken))

    def number(self, text: str) -> str:
        """Return a decimal number as the language writes it, and other text as is."""
        comma = self.grammar.decimal_comma and _DECIMAL.fullmatch(text)
        return text.replace(".", ",") if comma else text

    def tidy(self, text: str) -> str:
        """Return a text without the spaces that the language does not write."""
        return _STRAY_SPACE.sub("", text) if self.grammar.unspaced else text

    def counted(self, key: str, count: float, **values: object) -> str:
        """Return the singular or the plural phrase at a key."""
        number = "one" if count == 1 else "many"
        return self.say(f"{key}.{number}", count=f"{count:g}", **values)

    def phrase(self, key: str) -> str | None:
        """Return the unfilled phrase at a dotted key, if there is one."""
        entry: Any = self._phrases
        for step in key.split("."):
            entry = entry.get(step) if isinstance(entry, Mapping) else None
        return entry if isinstance(entry, str) else None

    def join(self, items: Sequence[str], conjunction: str = "and") -> str:
        """Return items as a spoken list."""
        if len(items) < 2:  # noqa: PLR2004
            return "".join(items)
        comma = "\u3001" if self.grammar.unspaced else ", "
        return self.say(conjunction, first=comma.join(items[:-1]), last=items[-1])

    def pieces(self, text: str) -> list[str]:
        """Return the words and punctuation of a text, with numbers as digits."""
        return self._splitter.pieces(text)

    def words(self, text: str) -> list[str]:
        """Return the words of a text, with numbers as digits."""
        return [piece for piece in self.pieces(text) if piece not in PUNCTUATION]

    def stems(self, text: str) -> tuple[str, ...]:
        """Return the form in which names are compared."""
        return tuple(self.stem(word) for word in self.words(text))

    def content(self, text: str) -> frozenset[str]:
        """Return the stems of the words that say what a text is about."""
        return frozenset(
            self.stem(word)
            for token in self.tokens(self.words(text))
            if token.has("noun", "adjective") or token.is_number or not token.tags
            for word in token.text.split()
        )

    def stem(self, word: str) -> str:
        """Return the singular of a word."""
        if word in self._singulars:
            return self._singulars[word]
        for typed, plain in self._spellings:
            word = typed.sub(plain, word)
        for plural, singular in self._plurals:
            if word.endswith(plural) and len(word) - len(plural) >= _SHORTEST_STEM:
                return word.removesuffix(plural) + singular
        return word

    def sound(self, word: str) -> str:
        """Return a key that is the same for words that sound alike."""
        for spelling, sound in self._sounds:
            word = spelling.sub(sound, word)
        return word

    def vocabulary(self) -> list[str]:
        """Return the single words that name a direction, a kind or a value."""
        cues = [words[0] for words in self._cues if len(words) == 1]
        return [
            *(() if self.grammar.inflects else cues),
            *self._splitter.number_words(),
            *self._sorts,
            *self.levels,
        ]

    def cue(self, verb: Token, particle: Token) -> str | None:
        """Return the direction that a verb has together with a later word."""
        words = (*verb.text.split(), *particle.text.split())
        paired = self._pairs.get(words) if particle.has("particle") else None
        return paired or self._cues.get(words)

    def sorts(self, stem: str) -> frozenset[str]:
        """Return the domains and device classes that a word names."""
        return self._sorts.get(stem, frozenset())

    def hints(self, stem: str) -> frozenset[str]:
        """Return the domains and device classes that a word only brings to mind."""
        return self._hints.get(stem, frozenset())

    def topics(self, text: str) -> frozenset[str]:
        """Return the lists of `topics` that hold any word of a text."""
        return frozenset(
            key for stem in self.stems(text) for key in self._topics.get(stem, ())
        )

    def time_words(
        self, pieces: Sequence[str], start: int
    ) -> tuple[frozenset[str], int]:
        """Return the lists of `times` that hold the phrase at `start`, and its end."""
        for stop in range(min(start + LONGEST_PHRASE, len(pieces)), start, -1):
            if keys := self._times.get(tuple(pieces[start:stop])):
                return keys, stop
        return frozenset(), start + 1

    def tokens(self, pieces: Sequence[str], names: Iterable[int] = ()) -> list[Token]:
        """Tag the longest known phrases. Words at `names` are part of a name."""
        protected = set(names)
        tokens: list[Token] = []
        start = 0
        while start < len(pieces):
            end = start + 1
            token = Token(
                pieces[start], frozenset({"name"} if start in protected else ())
            )
            for stop in range(min(start + LONGEST_PHRASE, len(pieces)), start, -1):
                words = tuple(pieces[start:stop])
                if (
                    (words in self._tags or words in self._cues)
                    and protected.isdisjoint(range(start, stop))
                    and not self._hides_a_verb(words, pieces[stop : stop + 1])
                ):
                    tags = self._tags.get(words, frozenset())
                    token, end = (
                        Token(" ".join(words), tags, self._cues.get(words)),
                        stop,
                    )
                    break
            tokens.append(token)
            start = end
        return tokens

    def _hides_a_verb(self, words: tuple[str, ...], after: Sequence[str]) -> bool:
        """Tell the yes "mach das" from the start of "mach das Licht an"."""
        if not (self.grammar.final_verb and after and len(words) > 1):
            return False
        goes_on = self._tags.get(tuple(after), frozenset({"noun"}))
        answers = words not in self._cues and self._tags[words] <= _ANSWERS
        return (
            answers
            and after[0] not in PUNCTUATION
            and not goes_on.isdisjoint({"noun", "particle", "determiner"})
        )


@cache
def load_languages() -> dict[str, Language]:
    """Read every data file. This blocks."""
    return {
        path.stem: Language(path.stem, tomllib.loads(path.read_text(encoding="utf-8")))
        for path in Path(__file__).parent.glob("*.toml")
    }


def base_code(tag: str) -> str:
    """Return the language of a tag such as en-GB."""
    return tag.replace("_", "-").partition("-")[0].lower()
