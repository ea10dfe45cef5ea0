"""Numbers in a clause: which are values, and which are times."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .language import NOTHING, Token
from .text import as_number

_UNITS = ("percent", "degrees", "celsius", "fahrenheit", "kelvin")


@dataclass(frozen=True, slots=True)
class Amount:
    """A number that may be a value."""

    text: str
    number: float
    unit: str | None
    absolute: bool
    """Said as a goal ("to 20"), so not as a step."""
    marked: bool
    """A preposition or a unit shows that it is a value and not part of a name."""


def amounts(tokens: Sequence[Token]) -> Iterator[Amount]:
    """Yield the numbers that are not part of a whole name."""
    padded = [
        NOTHING,
        *(token for token in tokens if not token.has("filler", "roughly")),
        NOTHING,
    ]
    for i, token in enumerate(padded):
        if (number := as_number(token.text)) is None or token.has("name"):
            continue
        before, after = padded[i - 1], padded[i + 1 : i + 3]
        units = [unit for word in after for unit in _UNITS if word.has(unit)]
        unit = units[-1] if after[0].has(*_UNITS) else None
        marked = bool(unit) or before.has("goal", "step")
        if marked or not token.has("pronoun"):
            yield Amount(token.text, number, unit, before.has("goal"), marked)


def gives_a_time(tokens: Sequence[Token]) -> bool:
    """Tell whether a clause says when, in words that were not read as a time."""
    padded = [*tokens, NOTHING, NOTHING]
    for first, second, third in zip(padded, padded[1:], padded[2:], strict=False):
        counted = first.is_number or first.has("quantity")
        if first.has("later") or (counted and second.has("duration")):
            return True
        number = as_number(second.text)
        if number is None or second.has("name") or third.has(*_UNITS):
            continue
        if first.has("clock") and third.is_number:
            return True
        if first.has("delay") and not third.text:
            return True
    return False
