"""Keeping the PIN and other codes out of prompts, logs and the journal.

A number is judged by its form and never compared with the PIN: a reply that
depended on that would let anyone guess without limit.
"""

import re

from ..speech.digits import SHORTEST_CODE, digits_of, read_code
from ..speech.language import Language
from ..speech.lexicon import Token
from .times import find_times

_ROUND = re.compile(r"[1-9]\d*00")
_UNITS = ("percent", "degrees", "celsius", "fahrenheit", "kelvin")
_GUARDED = ("verb:unlock", "verb:lock", "verb:open", "verb:arm", "verb:disarm")
_ABOUT_A_CODE = ("code", "kind:alarm_control_panel", *_GUARDED)


def may_hold_code(
    language: Language,
    text: str,
    *,
    has_secret: bool,
    has_keypad: bool,
    just_asked: bool,
) -> bool:
    """Tell whether a turn must be dropped whole: the rest could mean something else.

    `has_secret` says that the agent has a PIN; `has_keypad`, that an alarm has a code.
    """
    if readings := read_code(language, text):
        return len(readings[0]) >= (2 if just_asked else SHORTEST_CODE)
    tokens = language.tokens(text)
    runs = [
        run
        for run in _runs(tokens, just_asked=just_asked)
        if sum(map(len, run)) >= SHORTEST_CODE
    ]
    if not runs or just_asked:
        return bool(runs)
    asks = tokens[0].has("question", "what") and not tokens[0].has("polite")
    is_note = not has_keypad and any(token.has("note") for token in tokens[:4])
    if any(token.has(*_ABOUT_A_CODE) for token in tokens):
        return has_secret or not (
            is_note or (asks and not any(t.has(*_GUARDED) for t in tokens))
        )
    # Elsewhere "19 to 23" is a range, and the number in a question is a year or a sum.
    return has_secret and not asks and any(len(run) != 2 for run in runs)  # noqa: PLR2004


def _runs(tokens: list[Token], *, just_asked: bool) -> list[list[str]]:
    """Return the groups of digits that stand together, less values and times."""
    times = () if just_asked else find_times(tokens)
    timed = {at for phrase in times for at in range(phrase.first, phrase.stop)}
    runs: list[list[str]] = [[]]
    for at, (token, digits) in enumerate(zip(tokens, digits_of(tokens), strict=True)):
        is_number = token.text[-1].isdigit()
        aimed = at > 0 and tokens[at - 1].has("to", "and")
        has_unit = any(after.has(*_UNITS) for after in tokens[at + 1 : at + 2])
        is_goal = aimed and not runs[-1] and _ROUND.fullmatch(token.text)
        if at in timed or (is_number and (has_unit or is_goal)):
            runs[-1] = [] if has_unit and aimed else runs[-1]
            runs.append([])
        elif digits and (is_number or (runs[-1] and len(runs[-1][-1]) == 1)):
            runs[-1].append(digits)
        elif digits is None and not token.has("filler", "and", "mark"):
            runs.append([])
    return list(filter(None, runs))
