"""Cutting a sentence into clauses, with or without its punctuation."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .grammar import Grammar
from .language import NOTHING, Token
from .text import PUNCTUATION
from .word_order import is_noun, is_verb

_SEPARATORS = (
    "conjunction",
    "exception",
    "retraction",
    "condition",
    "reason",
    "otherwise",
)
# After one of these, a verb goes on with the clause and starts no new one.
_LEADS_IN = (
    "infinitive",
    "negation",
    "polite",
    "subject",
    "narrating",
    "wish",
    "past",
    "determiner",
    "copula",
    "verb",
)


@dataclass(frozen=True)
class Segment:
    """A stretch of words, and the separators around it."""

    opener: Token
    words: list[Token]
    closer: Token


def segments(tokens: Sequence[Token], grammar: Grammar) -> Iterator[Segment]:
    """Yield each stretch. The last may be empty, to carry a closing "never mind"."""
    opener = NOTHING
    words: list[Token] = []
    supposes = False
    padded = [NOTHING, *tokens, NOTHING]
    for before, token, after in zip(padded, tokens, padded[2:], strict=False):
        content = [word for word in words if not word.has("filler")]
        if _takes_back(token, after, content):
            token = Token(token.text, token.tags | {"retraction"})  # noqa: PLW2901
        if token.text == "," and content and content[-1].has("goal", "determiner"):
            continue
        if token.text == "," and grammar.final_verb and _only_polite(content):
            continue
        in_range = token.has("conjunction") and before.is_number and after.is_number
        supposes = supposes or token.has("condition")
        either = supposes and token.has("or") and not any(w.has("verb") for w in words)
        if not in_range and (
            either or token.text in PUNCTUATION or token.has(*_SEPARATORS)
        ):
            if content:
                yield Segment(opener, words, token)
                opener = token
            elif not (token.text == "," and any(word.has("polite") for word in words)):
                opener = Token(opener.text or token.text, opener.tags | token.tags)
            else:
                continue
            # "In ten minutes, turn it off" keeps its time.
            words = [] if content else [word for word in words if word.when]
        elif content and (
            _begins_a_clause(content, token, after, supposes=supposes)
            or _follows_a_clause(grammar, content, token, after, supposes=supposes)
        ):
            yield Segment(opener, words, NOTHING)
            opener, words = NOTHING, [token]
        else:
            words.append(token)
    yield Segment(opener, words, NOTHING)


def _only_polite(content: list[Token]) -> bool:
    return bool(content) and all(word.has("polite") for word in content)


def _takes_back(token: Token, after: Token, content: list[Token]) -> bool:
    """Tell whether a word withdraws what came before: "no", "sorry", "cancel"."""
    alone = after.text in {"", *PUNCTUATION}
    if token.has("correction"):
        return not content
    if token.has("cancel"):
        return alone and (not content or any(word.cue for word in content))
    return token.has("interjection") and not content and (alone or after.has("verb"))


def _begins_a_clause(
    content: list[Token], token: Token, after: Token, *, supposes: bool
) -> bool:
    """Find the start of a clause that speech-to-text ran into the last one."""
    before = content[-1]
    if (content[0].has("question") and not supposes) or before.has(*_LEADS_IN):
        return False
    if token.has("inversion") and not token.has("asks"):
        return True
    orders = any(word.cue or word.has("verb") for word in content)
    if token.has("aside"):
        return orders and len(content) > 2 and not before.has("goal", "common")  # noqa: PLR2004
    complete = (
        orders
        or (supposes and len(content) > 1)
        or any(word.has("copula", "subject") for word in content)
    )
    has_object = after.has("determiner", "pronoun", "particle", "all") or (
        supposes and (token.has("verb") or not (orders or token.has("adjective")))
    )
    return complete and (token.has("keep") or (is_verb(token) and has_object))


def _follows_a_clause(
    grammar: Grammar,
    content: list[Token],
    token: Token,
    after: Token,
    *,
    supposes: bool,
) -> bool:
    """Find a start that only another word order shows."""
    before = content[-1]
    if grammar.final_verb and supposes and before.has("copula") and len(content) > 1:
        # "Wenn es offen ist mach es zu"
        return is_verb(token) or token.has("polite")
    if not grammar.no_articles or content[0].has("question"):
        return False
    whole = any(map(is_verb, content)) and any(map(is_noun, content))
    has_object = is_noun(after) and not after.is_number
    return (
        whole
        and not (is_verb(before) and not before.cue)
        and not before.has("negation", "polite", "goal", "object")
        and (
            token.has("object")
            or (is_verb(token) and has_object)
            or (token.has("negation") and (is_verb(after) or after.has("object")))
        )
    )
