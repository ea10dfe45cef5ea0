"""Judging a whole utterance: a yes, a no, or neither."""

from enum import Enum, auto

from .language import Language
from .lexicon import Token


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
    everything = language.tokens(text)
    tokens = [
        t for t in everything if t.has("yes", "no") or not t.has("mark", "beside_yes")
    ]
    meant = [t for t in tokens if t.has("yes", "no") or not t.has("filler")]
    if meant and all(token.has("no", "retraction", "negation") for token in meant):
        return Answer.NO
    if not tokens or not tokens[0].has("yes") or any(t.text == "?" for t in everything):
        return Answer.OTHER
    # Any other word may make it a hesitation: "na ja", "well, yes".
    rest = [token for token in tokens if not token.has("yes")]
    return Answer.YES if not rest or _repeats(language, rest, order) else Answer.OTHER


def _repeats(language: Language, tokens: list[Token], order: str) -> bool:
    ordered = language.tokens(order)
    said = [token for token in tokens if not token.has("it", "article")]
    verbs = [token.of("verb") for token in (*ordered[:1], *ordered[-1:])]
    # The question may have the infinitive, and the answer the imperative.
    again = [t for t in said if t.of("verb") and t.of("verb") in verbs]
    words = {t.text for t in said if t not in again or t.has("weak", "reported")}
    return bool(again) and words <= {token.text for token in ordered}
