"""Reading a spoken sentence, in which a word may have been misheard."""

import asyncio
from itertools import islice

from ..language.clause import Mood
from .choosing import Fit
from .reading import Before, read_parts
from .request import Part, Request
from .spelling import respellings
from .view import HomeView

_MOST_GUESSES = 8
_CLEAR = 2


async def async_read_request(view: HomeView, text: str, before: Before) -> Request:
    """Read a sentence, mending a misheard word where that makes it clear."""
    pieces = view.language.pieces(text)
    parts = read_parts(view, pieces, before)
    for _ in range(2 if view.understood else 0):
        suspects = {
            word
            for part in parts
            if _suspect(view, part)
            for word in _loose_words(part)
        }
        guesses = respellings(pieces, suspects, view.catalogue, view.language)
        for guess in islice(guesses, _MOST_GUESSES):
            # In a large home, each reading takes as long as the loop should wait.
            await asyncio.sleep(0)
            mended = read_parts(view, guess, before)
            if _clarity(view, mended) > _clarity(view, parts):
                pieces, parts = guess, [_cautious(part, parts) for part in mended]
                break
        else:
            break
    return Request(text, tuple(parts))


def _sense(view: HomeView, part: Part) -> int:
    """Return 2 for a part that is clear, 1 if it leads to devices, else 0."""
    said = part.said
    if (
        not part.devices
        or part.fit is Fit.UNKNOWN
        or not (said.explained or part.orders)
    ):
        return 0
    if part.mood is not Mood.COMMAND:
        return 1 if part.fit is Fit.LOOSE and said.unread else _CLEAR
    meant = (
        part.orders
        and (said.clause.cue or said.names_a_value)
        and said.options(view.state(part.devices[0]))
    )
    return _CLEAR if meant and part.fit is not Fit.LOOSE else 1


def _suspect(view: HomeView, part: Part) -> bool:
    """Tell whether a part may be about a device, but does not make sense."""
    about_a_thing = part.devices or part.orders or part.clause.has("determiner")
    vague = (
        part.mood is Mood.QUESTION and len(part.devices) > 1 and bool(part.said.unread)
    )
    return (
        bool(about_a_thing)
        and part.clause.free is None
        and (vague or _sense(view, part) < _CLEAR)
    )


def _loose_words(part: Part) -> list[str]:
    """Return the words that may be wrong: nouns, and a last "of" that means "off"."""
    clause = part.clause
    tokens = clause.tokens
    return [
        token.text
        for i, token in enumerate(tokens)
        if (i in clause.nouns and not token.has("name"))
        or (
            token.has("common", "question")
            and i
            and (i == len(tokens) - 1 or tokens[i - 1].has("verb"))
        )
    ]


def _cautious(mended: Part, heard: list[Part]) -> Part:
    """Doubt a device that only the mended word points at."""
    words = {
        mended.said.language.stem(token.text)
        for part in heard
        for token in part.clause.tokens
    }
    explained = mended.said.explained
    if len(explained) != 1 or explained & words:
        return mended
    return mended.with_clause(hedged=True)


def _clarity(view: HomeView, parts: list[Part]) -> tuple[int, int]:
    asked = sum(len(p.said.explained) for p in parts if p.mood is Mood.QUESTION)
    return sum(_sense(view, part) for part in parts), asked
