"""Keeping the PIN out of prompts, logs and the journal.

A number is judged by its form and never compared with the PIN: a reply that
depended on that would let anyone guess without limit.
"""

from ..language.digits import SHORTEST_CODE, read_code, without_codes
from ..language.language import Language

_GUARDED_CUES = frozenset({"unlock", "open", "disarm"})


def without_pin(language: Language, text: str, *, just_asked: bool) -> str:
    """Return a sentence less anything that may be the PIN; empty if that is all."""
    if (readings := read_code(language, text)) and (
        just_asked or len(readings[0]) >= SHORTEST_CODE
    ):
        return ""
    tokens = language.tokens(language.words(text))
    if just_asked or any(
        token.has("pin") or token.cue in _GUARDED_CUES for token in tokens
    ):
        scrubbed = without_codes(language, text)
        return text if scrubbed is None else scrubbed
    return text
