"""Reading the answer to a yes-or-no question."""

from enum import Enum, auto

from .language import Language, Token
from .text import PUNCTUATION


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
    rest = [token for token in meaningful if not token.has("yes")]
    return Answer.YES if not rest or _repeats(language, rest, order) else Answer.OTHER


def _repeats(language: Language, tokens: list[Token], order: str) -> bool:
    ordered = language.words(order)
    said = [
        word
        for token in tokens
        if not token.has("pronoun", "determiner") or token.has("all")
        for word in token.text.split()
    ]
    return bool(said) and said[:1] == ordered[:1] and set(said) <= set(ordered)
