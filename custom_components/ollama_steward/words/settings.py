"""The values in a run of tokens: numbers with their units, levels, colours, modes."""

from collections.abc import Sequence
from dataclasses import dataclass
import re

from ..request.requests import Amount
from ..speech.lexicon import Token

_UNITS = {
    "celsius": "°C",
    "fahrenheit": "°F",
    "degrees": "°",
    "percent": "%",
    "kelvin": "K",
}
_AMOUNT = re.compile(r"([\d.]+)(\D+)")
_LOWEST_KELVIN = 1000


@dataclass(frozen=True)
class Said:
    """A value, and the tokens that say it."""

    value: Amount | tuple[float, float] | str
    tokens: tuple[Token, ...]
    is_goal: bool = False
    """It follows "to"."""


def find_settings(tokens: Sequence[Token]) -> list[Said]:
    """Return every value, in order."""
    found: list[Said] = []
    at = 0
    while at < len(tokens):
        token, stop = tokens[at], at + 1
        before = tokens[at - 1] if at else None
        values: list[Amount | str] = []
        if keys := sorted(token.of("value")):
            while stop < len(tokens) and tokens[stop].tags == token.tags:
                stop += 1
            # The heating is a thing, unless something is set to it.
            if (
                not token.of("kind")
                or not tokens[1:]
                or (before and before.has("to", "in"))
            ):
                values = [_named(key) for key in keys]
        elif token.number is not None and _is_a_figure(tokens, at):
            while stop < len(tokens) and tokens[stop].has(*_UNITS):
                stop += 1
            # Some languages put the unit first.
            first = at - (stop == at + 1 and bool(before and before.has("percent")))
            unit = next(
                (
                    u
                    for tag, u in _UNITS.items()
                    if any(t.has(tag) for t in tokens[first:stop])
                ),
                "",
            )
            unit = unit or ("K" if token.number >= _LOWEST_KELVIN else "")
            at, values = first, [Amount(token.number, unit)]
        is_goal = bool(before and before.has("to"))
        found += [Said(value, tuple(tokens[at:stop]), is_goal) for value in values]
        at = stop
    return found


def as_range(tokens: Sequence[Token], said: Sequence[Said]) -> Said | None:
    """Return "between 19 and 23" as one value."""
    ends = [
        each for each in said if isinstance(each.value, Amount) and not each.value.rough
    ]
    if len(ends) != 2:  # noqa: PLR2004
        return None
    first, last = tokens.index(ends[0].tokens[0]), tokens.index(ends[1].tokens[-1])
    low, high = (each.value.number for each in ends if isinstance(each.value, Amount))
    return Said((abs(low), abs(high)), tuple(tokens[first : last + 1]), is_goal=True)


def _named(key: str) -> Amount | str:
    if match := _AMOUNT.fullmatch(key):
        return Amount(float(match[1]), match[2], rough=match[2] != "°")
    return key


def _is_a_figure(tokens: Sequence[Token], at: int) -> bool:
    """Tell the number from the "one" of "that one", and from a name's "Bedroom 2"."""
    token = tokens[at]
    if token.has("name", "timed"):
        return False
    measured = any(after.has(*_UNITS) for after in tokens[at + 1 : at + 2])
    aimed = at > 0 and tokens[at - 1].has("to", "by")
    return measured or aimed or not token.has("it", "article")
