"""Turning text into comparable words."""

import re
import unicodedata

_APOSTROPHES = re.compile("['`\u2019\u02bc]")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")
_INITIALS = re.compile(r"\b(\w)[./](\w)\b\.?(?<!\d)(?<!\d\.)")
_PIECE = re.compile(r"(?:(?<![\w%°])-)?\d+(?:\.\d+)?|[^\W\d_]+|[%°&,;.!?]")
_NUMBER = re.compile(r"-?\d+(?:\.\d+)?")
_LAYOUT = re.compile(r"[\s<>\x00-\x1f]+")
_MARKUP = re.compile(r"([\\`*_\[\]()!#~|&:])")

_OPENED_QUESTION = re.compile(r"¿([^?¿]*)\??")
_OTHER_SCRIPTS = str.maketrans({"\u3002": ".", "\u3001": "&", "œ": "oe", "æ": "ae"})

HAN = "\u3007\u3400-\u9fff"
PUNCTUATION = frozenset(",;.!?")


def split(text: str) -> list[str]:
    """Return the words and punctuation of a text, without case or accents."""
    decomposed = unicodedata.normalize("NFKD", text).casefold()
    plain = "".join(char for char in decomposed if not unicodedata.combining(char))
    plain = (
        _OPENED_QUESTION.sub(r",\1?", plain).removeprefix(",")
        if "¿" in plain
        else plain
    )
    plain = _THOUSANDS.sub("", _APOSTROPHES.sub("", plain))
    plain = _INITIALS.sub(r"\1\2", _DECIMAL_COMMA.sub(".", plain))
    return _PIECE.findall(plain.translate(_OTHER_SCRIPTS))


def as_number(word: str) -> float | None:
    """Return the number that a word spells in digits."""
    return float(word) if _NUMBER.fullmatch(word) else None


def one_line(text: str, limit: int = 100) -> str:
    """Return text that cannot pose as a new line or a control token of a prompt."""
    return _LAYOUT.sub(" ", text).strip()[:limit]


def as_markdown_text(text: str, limit: int = 100) -> str:
    """Return text that a notification or a Repair shows as it is."""
    return _MARKUP.sub(r"\\\1", one_line(text, limit))
