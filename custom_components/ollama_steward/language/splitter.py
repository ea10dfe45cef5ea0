"""Cutting a text into the pieces that the word lists are written in.

Nothing here depends on the home, so a name splits the same way alone and in a
sentence.
"""

from collections.abc import Iterator, Mapping
import re
from typing import Any

from unicode_rbnf import RbnfEngine

from .grammar import Grammar
from .text import PUNCTUATION, as_number, split
from .word_breaks import WordBreaks

LONGEST_PHRASE = 7
_SPELLED_NUMBERS = (*range(200), *range(200, 10_001, 100))
_CLOCK = re.compile(r"(?<=\d)[:\uff1a](?=\d\d(?!\d))")
_THOUSANDS = re.compile(r"(?<=\d)[.\u00a0\u202f](?=\d{3}(?!\d))")
_NOT_WORDS = frozenset({"phrases", "sounds", "patterns", "plurals", "grammar"})


class Splitter:
    """Turns a text into words and punctuation, with numbers as digits."""

    def __init__(self, code: str, data: Mapping[str, Any], grammar: Grammar) -> None:
        self._grammar = grammar
        self._arithmetic: Mapping[str, str] = {
            key: " ".join(split(said)) for key, said in data["arithmetic"].items()
        }
        elisions = "|".join(map(re.escape, data.get("elisions", ())))
        self._elision = elisions and re.compile(
            rf"\b({elisions})['`\u2019\u02bc](?=\w)", re.IGNORECASE
        )
        engine = RbnfEngine.for_language(code)
        spelled = {
            spelling: number
            for number in _SPELLED_NUMBERS
            for spelling in engine.format_number(number).text_by_ruleset.values()
        }
        lists = {key: data[key] for key in data if key not in _NOT_WORDS}
        self._breaks = WordBreaks(data, [*spelled, *_strings(lists)], grammar)
        articles = {tuple(split(word)) for word in data.get("articles", ())}
        self._numbers = {
            words: [str(number)]
            for spelling, number in spelled.items()
            if (words := tuple(self._cut(spelling))) not in articles
        }
        self._ones = {word for word in data["digits"] if (word,) in articles}
        # Home Assistant knows colours by their CSS names.
        self._rewrites = {
            tuple(self._counted(said)): self._cut(meant)
            for said, meant in (data.get("colours", {}) | data["rewrites"]).items()
        }
        self._patterns = [
            (re.compile(said), meant) for said, meant in data.get("patterns", ())
        ]

    def number_words(self) -> list[str]:
        """Return the numbers that are spelled as one word."""
        return [words[0] for words in self._numbers if len(words) == 1]

    def pieces(self, text: str) -> list[str]:
        """Return the words and punctuation of a text."""
        pieces = _replace_longest(self._counted(text), self._rewrites)
        if self._patterns:
            line = f" {' '.join(pieces)} "
            for said, meant in self._patterns:
                line = said.sub(meant, line)
            pieces = line.split()
        return self._combine_numbers(pieces)

    def _cut(self, text: str) -> list[str]:
        if self._elision:
            text = self._elision.sub(r"\1 ", text)
        if self._grammar.decimal_comma:
            text = _THOUSANDS.sub("", text)
        if self._grammar.clock_word:
            text = _CLOCK.sub(f" {self._grammar.clock_word} ", text)
        return self._breaks.apply(split(text))

    def _counted(self, text: str) -> list[str]:
        pieces = _replace_longest(self._cut(text), self._numbers)
        # An article is a one among digits, or where no noun follows it.
        for i in reversed(range(len(pieces) if self._ones else 0)):
            before, after = pieces[i - 1] if i else "", [*pieces, "."][i + 1]
            if pieces[i] in self._ones and (
                before.isdigit() or after.isdigit() or (before and after in PUNCTUATION)
            ):
                pieces[i] = "1"
        return pieces

    def _combine_numbers(self, pieces: list[str]) -> list[str]:
        """Fold "minus 5", "21 point 5" and "21 and a half" into one number each."""
        half = self._arithmetic["half"].split()
        result: list[str] = []
        for piece in pieces:
            result.append(piece)
            match result[-3:]:
                case [whole, word, fraction] if (
                    word == self._arithmetic["point"]
                    and fraction.isdigit()
                    and as_number(f"{whole}.0") is not None
                ):
                    result[-3:] = [f"{whole}.{fraction}"]
                case [*_, word, number] if (
                    word == self._arithmetic["minus"] and number[0].isdigit()
                ):
                    result[-2:] = [f"-{number}"]
            first, *rest = result[-len(half) - 1 :]
            if half and rest == half and first.isdigit():
                result[-len(half) - 1 :] = [f"{first}.5"]
        return result


def _strings(entry: object) -> Iterator[str]:
    """Yield every key and every string of a table."""
    if isinstance(entry, str):
        yield entry
    elif isinstance(entry, Mapping):
        yield from entry
        yield from _strings(list(entry.values()))
    elif isinstance(entry, list):
        for item in entry:
            yield from _strings(item)


def _replace_longest(
    pieces: list[str], table: Mapping[tuple[str, ...], list[str]]
) -> list[str]:
    result: list[str] = []
    start = 0
    while start < len(pieces):
        for stop in range(min(start + LONGEST_PHRASE, len(pieces)), start, -1):
            if (replacement := table.get(tuple(pieces[start:stop]))) is not None:
                break
        result += [pieces[start]] if replacement is None else replacement
        start = stop
    return result
