"""What a misheard or mistyped word may have been, and where whole names stand."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import cache

from homeassistant.util.color import COLORS

from ..language.language import Language
from .index import Catalogue

_LONGEST_NAME = 8
_SHORTEST_MISSPELLING = 4
# Speech-to-text hears a short prefix as a word: "on suite".
_PREFIX = 2
_LIKENESS = 0.8


def respellings(
    pieces: list[str],
    suspects: Collection[str],
    catalogue: Catalogue,
    language: Language,
) -> Iterator[list[str]]:
    """Yield the sentence with one suspect word mended, the likeliest mends first.

    They are only guesses: the caller keeps one if the sentence then makes sense.
    """
    places = [i for i, word in enumerate(pieces) if word in suspects and word.isalpha()]
    for mend in (_rejoined, _sounding_alike, _spelled_alike):
        for i in places:
            for start, stop, words in mend(pieces, i, catalogue, language):
                yield [*pieces[:start], *words, *pieces[stop:]]


type _Mends = Iterator[tuple[int, int, list[str]]]


def _rejoined(
    pieces: list[str], i: int, catalogue: Catalogue, language: Language
) -> _Mends:
    """Mend "livingroom" and "bed room"."""
    word = pieces[i]
    if pair := catalogue.compounds.get(language.stem(word)):
        yield i, i + 1, [pair[0], word.removeprefix(pair[0])]
    for start in range(max(i - 1, 0), min(i + 1, len(pieces) - 1)):
        joined = pieces[start] + pieces[start + 1]
        for other in _homophones(joined, catalogue, language):
            yield start, start + 2, [other]


def _sounding_alike(
    pieces: list[str], i: int, catalogue: Catalogue, language: Language
) -> _Mends:
    for other in _homophones(pieces[i], catalogue, language):
        if other != pieces[i]:
            yield i, i + 1, language.pieces(other)


def _spelled_alike(
    pieces: list[str], i: int, catalogue: Catalogue, language: Language
) -> _Mends:
    stem = language.stem(pieces[i])
    if stem in catalogue.by_word or language.sorts(stem):
        return
    joined = (
        [(i - 1, pieces[i - 1] + stem)] if i and len(pieces[i - 1]) <= _PREFIX else []
    )
    known = [*catalogue.by_word, *language.vocabulary()]
    for start, text in [(i, stem), *joined]:
        if len("".join(pieces[start : i + 1])) >= _SHORTEST_MISSPELLING:
            # One slip leaves the length within one, and one end as it was.
            words = [
                w
                for w in known
                if abs(len(w) - len(text)) <= 1
                and (w[0] == text[0] or w[-2:] == text[-2:])
            ]
            for other in get_close_matches(text, words, n=2, cutoff=_LIKENESS):
                yield start, i + 1, [other + pieces[i].removeprefix(stem)]


def _homophones(word: str, catalogue: Catalogue, language: Language) -> list[str]:
    stem = language.stem(word)
    ending = word.removeprefix(stem) if word.startswith(stem) else ""
    named = [
        other + ending for other in catalogue.by_sound.get(language.sound(stem), ())
    ]
    sound = language.sound(word)
    return [
        *named,
        *catalogue.by_sound.get(sound, ()),
        *_sounds_of(language).get(sound, ()),
    ]


@cache
def _sounds_of(language: Language) -> dict[str, list[str]]:
    sounds: dict[str, list[str]] = {}
    for word in (*language.vocabulary(), *COLORS):
        sounds.setdefault(language.sound(word), []).append(word)
    return sounds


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
