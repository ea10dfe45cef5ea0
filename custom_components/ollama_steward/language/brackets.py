"""A verb whose two halves, or whose object and itself, stand in different clauses."""

from dataclasses import replace

from .language import NOTHING, Language, Token
from .segments import Segment
from .word_order import is_noun, is_verb


def close_brackets(language: Language, segments: list[Segment]) -> list[Segment]:
    """Give the end of "mach alle Lichter außer dem Flur aus" to its beginning."""
    closed = list(segments)
    for i, segment in enumerate(closed):
        last = _last(segment)
        ends = last.has("particle") or is_verb(last)
        if not (i and ends and any(map(is_noun, segment.words))) or any(
            token.has("negation", "copula") or (is_verb(token) and token is not last)
            for token in segment.words
        ):
            continue
        at = i - 1
        while at and not any(t.cue or is_verb(t) for t in closed[at].words):
            at -= 1
        head, between = closed[at], closed[at + 1 : i + 1]
        if any(part.opener.text in {".", "!", "?"} for part in between):
            continue
        verb = next(filter(is_verb, head.words), NOTHING)
        pairs = bool(verb.text and language.cue(verb, last))
        is_open = not any(
            token.has("particle") or (token.cue and not pairs and is_verb(token))
            for token in head.words
        )
        if is_open and (pairs or any(p.opener.has("exception") for p in between)):
            closed[at] = replace(head, words=[*head.words, last])
            closed[i] = replace(
                segment, words=[token for token in segment.words if token is not last]
            )
        elif pairs:
            # "Schließ das Tor ab und die Tür auf"
            closed[i] = replace(segment, words=[verb, *segment.words])
    return closed


def _last(segment: Segment) -> Token:
    return next((t for t in reversed(segment.words) if not t.has("filler")), NOTHING)
