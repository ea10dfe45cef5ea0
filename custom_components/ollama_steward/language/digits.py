"""Reading a code that is spoken as digits, words or groups."""

import re

from .language import Language
from .text import PUNCTUATION, as_number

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


def without_codes(language: Language, text: str) -> str | None:
    """Return a sentence less its long runs of digits; None if it has none."""
    kept: list[str] = []
    run: list[tuple[str, str]] = []
    found = False
    for word, digits in [*_groups(language, text), ("", None)]:
        if digits is not None:
            run.append((word, digits))
            continue
        spelled = any(as_number(part) is not None for part, _ in run)
        if spelled and sum(len(part) for _, part in run) >= SHORTEST_CODE:
            found = True
        else:
            kept += [part for part, _ in run]
        kept.append(word)
        run = []
    mark = text.strip()[-1:]
    return (
        " ".join(kept).strip() + (mark if mark in PUNCTUATION else "")
        if found
        else None
    )
