"""Split text into a model's tokens, nearly as its own tokeniser does."""

from collections.abc import Iterable, Iterator

_LONGEST_TOKEN = 32
# How byte-level and SentencePiece vocabularies spell white space.
_SPACES = str.maketrans({"\u0120": " ", "\u010a": "\n", "\u0109": "\t", "\u2581": " "})


class Vocabulary:
    """Takes the longest token that fits, which needs no model's own merge rules."""

    def __init__(self, tokens: Iterable[str]) -> None:
        self._tokens = {token.translate(_SPACES) for token in tokens}

    def split(self, text: str) -> Iterator[str]:
        """Yield the tokens. An unknown character is one token."""
        start = 0
        while start < len(text):
            token = text[start : start + _LONGEST_TOKEN]
            while len(token) > 1 and token not in self._tokens:
                token = token[:-1]
            yield token
            start += len(token)
