"""Mending how a sentence spells the home's names, and finding those names in it."""

from difflib import get_close_matches

from ..language.language import Language
from .index import Catalogue
from .said import is_value_word

_LONGEST_NAME = 8
_SHORTEST_MISSPELLING = 5
_LIKENESS = 0.85


def respell(pieces: list[str], catalogue: Catalogue, language: Language) -> list[str]:
    """Turn "bed room", "livingroom" and "kitchn" into the home's own words."""

    def known(word: str) -> bool:
        stem = language.stem(word)
        return stem in catalogue.by_word or bool(language.sorts(stem))

    def grammar(word: str) -> bool:
        (token,) = language.tokens([word])
        hints = language.hints(language.stem(word))
        return bool(token.tags or token.cue or hints) or is_value_word(word, language)

    result: list[str] = []
    for word in pieces:
        stem = language.stem(word)
        if (
            result
            and word.isalpha()
            and known(result[-1] + word)
            and not (
                known(result[-1])
                and known(word)
                and (result[-1], stem) in catalogue.phrases
            )
        ):
            result[-1] += word
        elif known(word) or grammar(word) or not word.isalpha():
            result.append(word)
        elif pair := catalogue.compounds.get(stem):
            result += [pair[0], word.removeprefix(pair[0])]
        elif len(word) >= _SHORTEST_MISSPELLING:
            # A longer or shorter form of a word is another word, not a slip.
            alike = [
                other
                for other in catalogue.by_word
                if other[0] == word[0] and not stem.startswith(other)
            ]
            close = get_close_matches(stem, alike, n=1, cutoff=_LIKENESS)
            result.append(
                close[0] + word.removeprefix(stem)
                if close and word.startswith(stem)
                else word
            )
        else:
            result.append(word)
    return result


def name_positions(
    pieces: list[str], catalogue: Catalogue, language: Language
) -> set[int]:
    """Return where whole names of several words stand.

    Their words are not grammar: a switch may be called "Do Not Disturb".
    """
    stems = tuple(language.stem(piece) for piece in pieces)
    positions: set[int] = set()
    for start in range(len(stems)):
        for stop in range(start + 2, min(start + _LONGEST_NAME, len(stems)) + 1):
            if stems[start:stop] in catalogue.phrases:
                positions.update(range(start, stop))
    return positions
