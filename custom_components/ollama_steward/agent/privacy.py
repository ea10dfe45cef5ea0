"""Keeping the PIN and alarm codes out of prompts, logs and the journal.

A number is judged by its form and never compared with the PIN: a reply that
depended on that would let anyone guess without limit.
"""

import re

from ..gate.panel_code import PANELS, has_code
from ..home.view import HomeView
from ..language.digits import SHORTEST_CODE, digit_runs, read_code
from ..language.language import Language

_GUARDED_CUES = frozenset({"unlock", "open", "disarm"})
_CLOCK = re.compile(r"\b\d\d?[:.h]\d\d\b")


def may_hold_code(view: HomeView, text: str, *, just_asked: bool) -> bool:
    """Tell whether a turn may hold the code of an alarm panel."""
    language = view.language
    if not any(has_code(state) for state in view.hass.states.async_all(PANELS)):
        return False
    tokens = language.tokens(language.words(text))
    about_it = any(
        t.cue in {"arm", "disarm"}
        or t.has("pin")
        or PANELS in language.sorts(language.stem(t.text))
        for t in tokens
    )
    risky = just_asked or about_it or bool(read_code(language, text))
    return risky and may_hold_pin(language, text, just_asked=just_asked)


def gives_a_code(language: Language, text: str) -> bool:
    """Tell whether a code is spoken with a command, whether or not any is needed."""
    tokens = language.tokens(language.words(_CLOCK.sub("", text)))
    named = any(token.has("pin") for token in tokens)
    guarded = any(token.cue in {*_GUARDED_CUES, "lock", "arm"} for token in tokens)
    asks = bool(tokens) and tokens[0].has("question") and not tokens[0].has("polite")
    return (guarded or (named and not asks)) and any(
        sum(map(len, run)) >= SHORTEST_CODE
        for run in digit_runs(language, _CLOCK.sub("", text))
    )


def may_hold_pin(language: Language, text: str, *, just_asked: bool) -> bool:
    """Tell whether a turn must be dropped whole: the rest could mean something else."""
    if readings := read_code(language, text):
        return len(readings[0]) >= (2 if just_asked else SHORTEST_CODE)
    tokens = language.tokens(language.words(text))
    runs = [
        run for run in digit_runs(language, text) if sum(map(len, run)) >= SHORTEST_CODE
    ]
    if just_asked or any(t.has("pin") or t.cue in _GUARDED_CUES for t in tokens):
        return bool(runs)
    # Elsewhere "19 to 23" is a range, and the number in a question is a year or a sum.
    asks = bool(tokens) and tokens[0].has("question")
    return not asks and any(len(run) != 2 for run in runs)  # noqa: PLR2004
