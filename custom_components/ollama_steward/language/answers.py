"""Judging a whole utterance: a yes, a no, or a claim to have acted."""

from enum import Enum, auto

from .language import Language, Token
from .text import PUNCTUATION

# For a language with no data file, where other English words may mean anything:
# "fine" is Italian for "end".
PLAIN_YES = frozenset({"ok", "okay", "yes"})
HOW_TO_CONFIRM = "Ask again, and answer OK to confirm."
_LONGEST_ANSWER = 3


class Answer(Enum):
    """What an utterance is, taken as a whole."""

    YES = auto()
    NO = auto()
    OTHER = auto()


def read_answer(language: Language, text: str, order: str = "") -> Answer:
    """Judge a whole utterance.

    A yes is nothing but yes-words, which may be followed by a repeat of `order`,
    the change that was asked about: "yes, unlock it".
    """
    pieces = language.pieces(text)
    words = [piece for piece in pieces if piece not in PUNCTUATION]
    tokens = language.tokens(words)
    meaningful = [
        token for token in tokens if token.has("yes", "no") or not token.has("filler")
    ]
    if not meaningful:
        return Answer.OTHER
    if all(token.has("no", "retraction", "negation") for token in meaningful):
        return Answer.NO
    if "?" in pieces or not meaningful[0].has("yes"):
        return Answer.OTHER
    # Any other filler may make it a hesitation: "na ja", "well, yes".
    if any(
        t.has("filler") and not t.has("yes", "please", "beside_yes") for t in tokens
    ):
        return Answer.OTHER
    rest = [token for token in meaningful if not token.has("yes")]
    return Answer.YES if not rest or _repeats(language, rest, order) else Answer.OTHER


def is_unreadable_answer(words: list[str]) -> bool:
    """Tell whether words of an unknown language are an answer, and no plain yes."""
    return 0 < len(words) <= _LONGEST_ANSWER and not set(words) <= PLAIN_YES


def _repeats(language: Language, tokens: list[Token], order: str) -> bool:
    ordered = language.words(order)
    said = [
        word
        for token in tokens
        if not token.has("pronoun", "determiner") or token.has("all")
        for word in token.text.split()
    ]
    verbs = ordered[:1] + (ordered[-1:] if language.grammar.final_verb else [])
    return bool(said) and said[0] in verbs and set(said) <= set(ordered)


def claims_a_change(language: Language, prose: str) -> bool:
    """Tell whether a model says that it did something: "Done", "I've locked up"."""
    tokens = [
        token
        for token in language.tokens(language.pieces(prose))
        if not token.has("filler")
    ]
    for i, token in enumerate(tokens):
        opens = i == 0 or tokens[i - 1].text in PUNCTUATION - {","}
        mine = any(word.has("myself") for word in tokens[max(i - 3, 0) : i])
        acts = token.has("claim") or bool(token.cue and not token.has("comparative"))
        if token.has("outcome") or (opens and token.has("claim")) or (mine and acts):
            return True
    return False
