"""The words that code knows in one language. It tags them, and knows no grammar."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
import re

from .text import PUNCTUATION, as_number, pieces

type Words = tuple[str, ...]

_SHORTEST_STEM = 2
_NOUNS = ("kind:", "hint:", "time:weekday")
_FRACTION = re.compile(r"([1-9])/([2-9]|10)")
_SIGNS = {"%": "percent", "°": "degrees", "°c": "celsius", "&": "and"}


@dataclass(frozen=True, slots=True, eq=False)
class Token:
    """A word, with the lists that hold it or a phrase that it is part of."""

    text: str
    stem: str
    start: int
    end: int
    tags: frozenset[str] = frozenset()
    number: float | None = None

    def has(self, *tags: str) -> bool:
        """Tell whether any of these lists holds the token."""
        return not self.tags.isdisjoint(tags)

    def of(self, table: str) -> set[str]:
        """Return the keys of one table's lists that hold the token."""
        prefix = f"{table}:"
        return {tag.removeprefix(prefix) for tag in self.tags if tag.startswith(prefix)}

    @property
    def is_content(self) -> bool:
        """Tell whether the word may say what a text is about."""
        return not self.tags or any(t.startswith((*_NOUNS, "name")) for t in self.tags)


class Lexicon:
    """Cuts a text into tagged tokens, with numbers in any form as digits."""

    def __init__(
        self,
        lists: Mapping[str, Iterable[str]],
        numbers: Mapping[str, float],
        *,
        elisions: Iterable[str] = (),
        plurals: Iterable[str] = (),
    ) -> None:
        """Take entries, which may have a `*` at one end, and plurals as `ies>y`."""
        self._elisions = frozenset(elisions)
        self._plurals = [each.partition(">")[::2] for each in plurals]
        tags: defaultdict[Words, set[str]] = defaultdict(set)
        self._patterns: list[tuple[str, bool, str]] = []
        for tag, entries in lists.items():
            for entry in entries:
                words = self._cut(entry)
                if "*" in entry and len(words) == 1:
                    self._patterns.append((words[0], entry.endswith("*"), tag))
                elif words:
                    tags[words].add(tag)
        for sign, tag in _SIGNS.items():
            tags[sign,].add(tag)
        for mark in PUNCTUATION:
            tags[mark,].add("mark")
        self._tags = {words: frozenset(each) for words, each in tags.items()}
        self._numbers = {self._cut(said): number for said, number in numbers.items()}
        self._longest: dict[str, int] = {}
        for words in filter(None, (*self._tags, *self._numbers)):
            self._longest[words[0]] = max(len(words), self._longest.get(words[0], 0))

    def _cut(self, text: str) -> Words:
        return tuple(word for word, _, _ in pieces(text, self._elisions))

    def stem(self, word: str) -> str:
        """Return the singular of a word."""
        for plural, singular in self._plurals:
            if word.endswith(plural) and len(word) - len(plural) >= _SHORTEST_STEM:
                return word.removesuffix(plural) + singular
        return word

    def vocabulary(self) -> dict[str, frozenset[str]]:
        """Return the single words, with their tags."""
        return {words[0]: tags for words, tags in self._tags.items() if len(words) == 1}

    def tokens(self, text: str) -> list[Token]:
        """Tag the longest phrases that are known."""
        cut = list(pieces(text, self._elisions))
        words = [word for word, _, _ in cut]
        tokens: list[Token] = []
        at = 0
        while at < len(cut):
            phrase = self._phrase(words, at)
            span, at = cut[at : at + len(phrase)], at + len(phrase)
            tags = self._tags.get(phrase, frozenset())
            number = self._numbers.get(phrase, as_number(phrase[0]))
            if fraction := _FRACTION.fullmatch(phrase[0]):
                number = round(100 * int(fraction[1]) / int(fraction[2]))
            if number is not None and (phrase in self._numbers or not tags):
                digits = (
                    phrase[0] if as_number(phrase[0]) is not None else f"{number:g}"
                )
                tokens.append(
                    Token(digits, digits, span[0][1], span[-1][2], tags, number)
                )
                self._fold_number(tokens)
                continue
            for word, start, end in span:
                own = tags if len(phrase) > 1 else tags | self._inflected(word, tags)
                tokens.append(Token(word, self.stem(word), start, end, own))
            self._fold_number(tokens)
        return tokens

    def _phrase(self, words: Sequence[str], at: int) -> Words:
        for length in range(self._longest.get(words[at], 1), 1, -1):
            phrase = tuple(words[at : at + length])
            if phrase in self._tags or phrase in self._numbers:
                return phrase
        return (words[at],)

    def _inflected(self, word: str, tags: frozenset[str]) -> set[str]:
        """Return the tags of a noun's singular, or else those of a pattern."""
        singular = (
            self._tags.get((self.stem(word),), ()) if self.stem(word) != word else ()
        )
        if nouns := {tag for tag in singular if tag.startswith((*_NOUNS, "specific"))}:
            return {*nouns, "plural"}
        return {
            tag
            for part, is_start, tag in (() if tags else self._patterns)
            if (word.startswith(part) if is_start else word.endswith(part))
        }

    @staticmethod
    def _fold_number(tokens: list[Token]) -> None:
        """Make one number of "minus 5", "21 point 5" and "21 and a half"."""
        last = tokens[-1]
        lead = next((i for i in range(2, 6) if not _is(tokens, -i, "and_half")), 2)
        if last.has("and_half") and len(tokens) >= lead:
            first = tokens[-lead]
            if first.text.isdigit():
                tokens[-lead:] = [_joined(first, last, f"{first.text}.5")]
        elif last.text.isdigit() and _is(tokens, -2, "point") and tokens[2:]:
            if tokens[-3].text.isdigit():
                tokens[-3:] = [
                    _joined(tokens[-3], last, f"{tokens[-3].text}.{last.text}")
                ]
        elif last.text.isdigit() and _is(tokens, -2, "minus"):
            tokens[-2:] = [_joined(tokens[-2], last, f"-{last.text}")]

    def words(self, text: str) -> list[str]:
        """Return the words of a text, with numbers as digits."""
        return [token.text for token in self.tokens(text) if not token.has("mark")]

    def stems(self, text: str) -> Words:
        """Return the form in which names are compared."""
        return tuple(token.stem for token in self.tokens(text) if not token.has("mark"))

    def content(self, text: str) -> frozenset[str]:
        """Return the stems of the words that say what a text is about."""
        tokens = [token for token in self.tokens(text) if not token.has("mark")]
        said = [t for t in tokens if not t.tags & _EMPTY or t.is_content] or tokens
        return frozenset(token.stem for token in said)


_EMPTY = frozenset(
    {"filler", "polite", "article", "and", "or", "to", "in", "it", "is", "question"}
    | {"what", "subject", "vague", "any", "all", "past"}
)


def _is(tokens: Sequence[Token], index: int, tag: str) -> bool:
    return len(tokens) >= -index and tokens[index].has(tag)


def _joined(first: Token, last: Token, digits: str) -> Token:
    return replace(
        first,
        text=digits,
        stem=digits,
        end=last.end,
        tags=frozenset(),
        number=float(digits),
    )
