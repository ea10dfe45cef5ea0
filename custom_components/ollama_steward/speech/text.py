"""Turning text into comparable words, and into text that stays text."""

from collections.abc import Iterator, Mapping
import re
from typing import Any
import unicodedata

# Han, kana, Hangul, Thai, Lao, Burmese and Khmer: each sign is compared by itself.
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
UNSPACED += "\u3005-\u3007\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_MARKS = "\u00ad\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0dff"
_LETTER = f"(?:[^\\W\\d_{UNSPACED}]|[{_MARKS}])"
_PIECE = re.compile(
    r"(?:(?<![\w%°])-)?\d+(?:[.,:/\uff1a]\d+)*"
    rf"|\b{_LETTER}[./]{_LETTER}\b\.?"
    rf"|{_LETTER}+(?:['`\u2019\u02bc]{_LETTER}+)*"
    rf"|[{UNSPACED}%°&,;.!?\u061f\u037e\u2103\u3001\u3002\uff01\uff05\uff0c\uff1f]"
)
_SIGN = re.compile(f"[{UNSPACED}]")
_APOSTROPHE = re.compile("['`\u2019\u02bc]")
_UNSPELLED = re.compile("['`\u2019\u02bc\u00ad\u0307]")
_ACCENTS = re.compile("[\u00ad\u0300-\u036f'`\u2019\u02bc]|(?<=[a-z])[./]")
_PLAIN = str.maketrans(
    {"\u3002": ".", "\u061f": "?", "œ": "oe", "æ": "ae"}
    | {"ø": "o", "ł": "l", "đ": "d", "\u0131": "i"}
)
_THOUSANDS = re.compile(r"(?<=[1-9]\d\d)[.,](?=\d{3}\b)|(?<=\b[1-9])[.,](?=\d{3}\b)")
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_LAYOUT = re.compile(r"[\s<>\x00-\x1f]+")
_MARKUP = re.compile(r"([\\`*_\[\]()!#~|&:])")
_SHORTEST_MISTYPED = 5

PUNCTUATION = frozenset(",;.!?\u3001")


def fold(word: str) -> str:
    """Return a word without case or accents, and a number with a decimal point."""
    if not word.isascii():
        word = unicodedata.normalize("NFKD", word)
    plain = unicodedata.normalize("NFC", _ACCENTS.sub("", word.casefold()))
    if plain[-1:].isdigit():
        return _THOUSANDS.sub("", plain).replace(",", ".")
    return plain.translate(_PLAIN)


def spelled(word: str) -> str:
    """Return a word without case, but with its accents."""
    # Turkish capitals fold to other letters than its small ones.
    plain = _UNSPELLED.sub("", word.casefold()).replace("\u0131", "i")
    return unicodedata.normalize("NFC", plain)


def entries(text: str) -> list[str]:
    """Return the entries of a list in a language file."""
    return [entry for entry in map(str.strip, text.split(",")) if entry]


def flat(table: Mapping[str, Any], prefix: str = "") -> dict[str, str]:
    """Return the texts of nested tables by their dotted keys."""
    found: dict[str, str] = {}
    for key, value in table.items():
        is_table = isinstance(value, Mapping)
        found |= flat(value, f"{prefix}{key}.") if is_table else {prefix + key: value}
    return found


def pieces(text: str, elisions: frozenset[str]) -> Iterator[tuple[str, int, int]]:
    """Yield each word or mark, folded, with where it starts and ends."""
    for match in _PIECE.finditer(text):
        start, end = match.span()
        head, *rest = _APOSTROPHE.split(match[0], maxsplit=1)
        if rest and fold(head) in elisions:
            yield fold(head), start, start + len(head)
            start += len(head) + 1
        yield fold(text[start:end]), start, end


def is_sign(word: str) -> bool:
    """Tell whether a word is one sign of a script that is compared sign by sign."""
    return bool(_SIGN.fullmatch(word))


def as_number(word: str) -> float | None:
    """Return the number that a word spells in digits."""
    return float(word) if _NUMBER.fullmatch(word) else None


def one_line(text: str, limit: int = 100) -> str:
    """Return text that cannot pose as a new line or a control token of a prompt."""
    return _LAYOUT.sub(" ", text).strip()[:limit]


def as_markdown_text(text: str, limit: int = 100) -> str:
    """Return text that a notification or a Repair shows as it is."""
    return _MARKUP.sub(r"\\\1", one_line(text, limit))


def slips(word: str) -> Iterator[str]:
    """Yield a word with a letter doubled or dropped, or with two swapped.

    Other slips, and any in a short word or at its start, too often make a word.
    """
    for at in range(1, len(word)) if len(word) >= _SHORTEST_MISTYPED else ():
        head, letter, tail = word[:at], word[at], word[at + 1 :]
        yield head + letter * 2 + tail
        if tail:
            yield head + tail
            yield head + tail[0] + letter + tail[1:]
