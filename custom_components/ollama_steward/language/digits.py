"""Reading a code that is spoken as digits, words or groups."""

import re

from .language import NOTHING, Language
from .text import as_number

SHORTEST_CODE = 4
_ROUND = re.compile(r"[1-9]\d*00")
_AROUND_A_CODE = ("filler", "pin", "copula", "determiner", "pronoun", "conjunction")


def _groups(language: Language, text: str) -> list[tuple[str, str | None]]:
    """Return each word with the digits that it stands for, if any."""
    groups: list[tuple[str, str | None]] = []
    repeat = 1
    for word in language.words(text):
        digits = (
            re.sub(r"\D", "", word)
            if as_number(word) is not None
            else language.digits.get(word)
        )
        groups.append(
            (word, "" if word in language.repeats else digits and digits * repeat)
        )
        repeat = language.repeats.get(word, 1)
    return groups


def read_code(language: Language, text: str) -> list[str]:
    """Return the codes that an utterance may be; none if it is more than a code."""
    groups = _groups(language, text)
    others = language.tokens([word for word, digits in groups if digits is None])
    if not any(as_number(word) is not None for word, _ in groups) or not all(
        token.has(*_AROUND_A_CODE) for token in others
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


def digit_runs(language: Language, text: str) -> list[list[str]]:
    """Return the groups of digits that stand together, less those that are values."""
    groups = _groups(language, text)
    tokens = [NOTHING, *(language.tokens([word])[0] for word, _ in groups), NOTHING]
    runs: list[list[str]] = [[]]
    for (_, digits), before, token, after in zip(
        groups, tokens, tokens[1:], tokens[2:], strict=False
    ):
        has_unit = after.has(
            "percent", "degrees", "celsius", "fahrenheit", "kelvin", "duration"
        )
        is_goal = before.has("goal") and not runs[-1] and _ROUND.fullmatch(token.text)
        if token.is_number and (has_unit or is_goal):
            runs[-1] = (
                [] if has_unit and before.has("goal", "conjunction") else runs[-1]
            )
            runs.append([])
        elif digits and (token.is_number or (runs[-1] and len(runs[-1][-1]) == 1)):
            runs[-1].append(digits)
        elif digits is None and not token.has("filler", "conjunction"):
            runs.append([])
    return list(filter(None, runs))
