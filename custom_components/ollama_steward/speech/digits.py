"""Reading a code that is spoken as digits, words or groups."""

import re

from .language import Language
from .lexicon import Token

SHORTEST_CODE = 4
_ROUND = re.compile(r"[1-9]\d*00")
_AROUND_A_CODE = ("filler", "polite", "code", "is", "article", "it", "and", "mark")
_REPEATS = {"twice": 2, "thrice": 3}


def digits_of(tokens: list[Token]) -> list[str | None]:
    """Return the digits that each token stands for; None if it stands for none."""
    found: list[str | None] = []
    repeat = 1
    for token in tokens:
        misheard = [tag for tag in token.tags if tag.isdigit()]
        digits = re.sub(r"\D", "", token.text) or next(iter(misheard), None)
        times = next((n for tag, n in _REPEATS.items() if token.has(tag)), 1)
        found.append("" if times > 1 else digits and digits * repeat)
        repeat = times
    return found


def read_code(language: Language, text: str) -> list[str]:
    """Return the codes that an utterance may be; none if it is more than a code."""
    tokens = language.tokens(text)
    groups = list(zip(tokens, digits_of(tokens), strict=True))
    if not any(token.text[-1:].isdigit() for token in tokens) or not all(
        token.has(*_AROUND_A_CODE) for token, digits in groups if digits is None
    ):
        return []
    numbers = [digits for _, digits in groups if digits]
    readings = ["".join(numbers)]
    # "Twelve hundred thirty-four" and "one thousand two hundred and four" add up.
    if len(numbers) == 3 and numbers[1] == "100":  # noqa: PLR2004
        numbers = [f"{numbers[0]}00", numbers[2]]
    if len(numbers) == 2 and _ROUND.fullmatch(numbers[0]) and len(numbers[1]) <= 2:  # noqa: PLR2004
        readings.append(str(int(numbers[0]) + int(numbers[1])))
    return readings
