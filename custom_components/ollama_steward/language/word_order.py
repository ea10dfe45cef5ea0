"""Putting the words of a clause in the order that the reader expects."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile

from .language import NOTHING, Language, Token
from .text import PUNCTUATION

_AS_PREPOSITION = frozenset(
    {"goal", "step", "clock", "locative", "source", "determiner", "infinitive"}
    | {"quantity", "any", "complaint", "delay"}
)
_TELLING = ("narrating", "past", "subject", "copula")
_TAKE_FREE_WORDS = frozenset({"play", "add", "remove", "complete"})
_SILENT_OF = Token("", frozenset({"locative"}))


def is_verb(token: Token) -> bool:
    """Tell whether a token can only be a verb."""
    return bool(token.has("verb") or token.cue) and not token.has("particle", "noun")


def is_noun(token: Token) -> bool:
    """Tell whether a token may name something."""
    return token.has("name", "noun") or bool(
        token.text and not (token.tags or token.cue or token.text in PUNCTUATION)
    )


def settle_particles(tokens: list[Token]) -> list[Token]:
    """Tell the "auf" of "mach die Tür auf" from that of "auf 20 Grad"."""
    settled = list(tokens)
    for i, token in reversed(list(enumerate(tokens))):
        if not token.has("separable", "either"):
            continue
        rest = [word for word in settled[i + 1 :] if not word.has("filler", "roughly")]
        after = rest[0] if rest else NOTHING
        if token.has("either"):
            # "Doe de deur open" has a particle, and "open de deur" a verb.
            if i and not (is_noun(after) or after.has("determiner", "pronoun")):
                settled[i] = replace(token, tags=token.tags | {"particle"})
            continue
        governs = (
            is_noun(after)
            or (after.has("determiner", "pronoun", "slightly") and not after.cue)
            or (after.has("determiner") and len(rest) > 1 and is_noun(rest[1]))
            or (token.has("infinitive") and bool(after.cue))
            # "Stell es auf stumm"
            or (
                token.has("goal")
                and token.cue != "on"
                and bool(after.cue)
                and after.has("particle")
            )
        )
        # "Zet uit de lamp", but not "mach an der Decke das Licht aus".
        only_cue = (
            token.cue in {"on", "off"}
            and not token.has("determiner")
            and i > 0
            and tokens[i - 1].has("verb")
            and not any(word.cue or word.is_number for word in rest)
        )
        settled[i] = (
            replace(token, cue=None, tags=token.tags - {"particle"})
            if governs and not only_cue
            else replace(token, tags=token.tags - _AS_PREPOSITION)
        )
    return settled


def arranged(language: Language, tokens: list[Token]) -> list[Token]:
    """Return a clause with its question word or verb first."""
    start = next(
        (i for i, token in enumerate(tokens) if not token.has("filler", "polite")),
        len(tokens),
    )
    lead, rest = tokens[:start], tokens[start:]
    polite = any(token.has("polite") for token in lead)
    if polite and any(map(is_verb, rest)):
        # The particle that ends "可以开灯吗" belongs to the polite form.
        plain = [token for token in rest if not token.has("softener")]
        rest = rest if any(token.has("copula", "past") for token in plain) else plain
    if marker := next((token for token in rest if token.has("asks")), None):
        if rest[0] is marker or not rest[0].has("question"):
            rest = _fronted(rest, marker, "question")
    elif language.grammar.final_verb and rest and not rest[0].has("question"):
        rest = _with_its_particle(language, _verb_first(language, rest, polite=polite))
    if language.grammar.modifier_after:
        rest = _linked(language, rest)
    elif not any(token.has("play") for token in rest):
        # In "书房的灯", the room has to stand next to what it modifies.
        rest = [token for token in rest if not token.has("of")] or rest
    return [*lead, *rest]


def tells(language: Language, tokens: Sequence[Token], verb: int) -> bool:
    """Tell whether the words around a verb make a story of it."""
    before, after = tokens[:verb], tokens[verb + 1 :]
    if language.grammar.subject_after_verb and after and after[0].has("narrating"):
        return True
    return language.grammar.final_verb and (
        any(token.has(*_TELLING) for token in before) or _is_done(tokens, verb)
    )


def _is_done(tokens: Sequence[Token], verb: int) -> bool:
    """Tell "灯关了", which reports, from "把灯关了" and "关了灯", which order."""
    before = tokens[:verb]
    return (
        any(token.has("perfect") for token in tokens[verb : verb + 2])
        and any(map(is_noun, before))
        and not before[0].has("object")
    )


def _fronted(tokens: list[Token], moved: Token, *tags: str) -> list[Token]:
    return [
        replace(moved, tags=moved.tags | {"fronted", *tags}),
        *(token for token in tokens if token is not moved),
    ]


def _verb_first(
    language: Language, tokens: list[Token], *, polite: bool
) -> list[Token]:
    at = next((i for i, token in enumerate(tokens) if is_verb(token)), 0)
    if not at:
        return tokens
    before, after = tokens[:at], tokens[at + 1 :]
    asked_for = polite or any(token.has("wish") for token in tokens)
    if not asked_for and (
        any(token.has(*_TELLING) for token in before)
        or before[-1].has("infinitive")
        or _is_done(tokens, at)
    ):
        return tokens
    if before[0].has("keep", "thanks") or before[-1].has("determiner"):
        return tokens
    if _has_a_subject(before):
        first = replace(before[0], tags=before[0].tags | {"name", "hedge"})
        return [first, *tokens[1:]]
    following = next((token for token in after if not token.has("filler")), NOTHING)
    # The room in "书房开灯" belongs with the light.
    place = len(before) == 1 and is_noun(before[0]) and language.grammar.unspaced
    if (
        place
        or not is_noun(following)
        or following.is_number
        or before[0].has("object")
    ):
        return _fronted(tokens, tokens[at])
    if before[0].has("locative", "source"):
        return [tokens[at], *after, *before]
    return tokens


def _has_a_subject(before: list[Token]) -> bool:
    """Tell whether someone stands before the object: "Anna soll das Licht ..."."""
    first, second, *_ = *dropwhile(is_noun, before), NOTHING, NOTHING
    return is_noun(before[0]) and (
        first.has("object") or (first.has("wish") and second.has("determiner"))
    )


def _with_its_particle(language: Language, tokens: list[Token]) -> list[Token]:
    """Keep the "ab" of "spiel Jazz ab", and the like, out of a title or an item."""
    verb, *rest = tokens
    particle = next(
        (t for t in rest if t.has("particle") and language.cue(verb, t)), None
    )
    cue = language.cue(verb, particle) if particle else verb.cue
    if cue not in _TAKE_FREE_WORDS or not is_verb(verb):
        return tokens
    return [
        replace(verb, cue=cue),
        *(token for token in rest if not (token is particle or token.has("object"))),
    ]


def _linked(language: Language, tokens: list[Token]) -> list[Token]:
    """Make "luz del ático" and "lampu loteng" read as "light in the attic"."""
    if any(token.has("play") for token in tokens):
        return tokens
    linked: list[Token] = []
    for before, token, after in zip(
        [NOTHING, *tokens], tokens, [*tokens[1:], NOTHING], strict=False
    ):
        sorts = language.sorts(language.stem(before.text))
        word = token
        if sorts and "todo" not in sorts and is_noun(before):
            names = not (
                token.tags
                or token.cue
                or token.is_number
                or token.text in language.colours
            )
            if token.has("of"):
                word = replace(token, tags=token.tags | {"locative"})
            elif names or (token.has("determiner") and is_noun(after)):
                linked.append(_SILENT_OF)
        linked.append(word)
    return linked
