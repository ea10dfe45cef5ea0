"""Remembering, recalling and forgetting."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from ..home.view import HomeView
from ..queries.wording import listed
from ..request import requests
from ..speech.language import Language
from ..words.reading import Reading
from .notebook import LONGEST_NOTE, MOST_NOTES, Note, async_get_notebook, owner_of

type Deed = Callable[[], Awaitable[str]]

_MOST_RECALLED = 3
_MOST_GUESSED = 5
_ONE_TOPIC = {"climate": "temperature"}


@dataclass(frozen=True)
class Bearing:
    """The notes that share words with a sentence."""

    texts: list[str]
    answers: bool
    """The sentence is a question, and the first of them holds all its words."""
    is_sought: bool
    """The sentence asks, or leaves a value to them: "how Sam has it"."""
    fits: bool = True
    """Otherwise they are only the newest, for the model to go by meaning."""


async def async_bearing_on(view: HomeView, reading: Reading) -> Bearing | None:
    """Return the notes that bear on a sentence. They are outside text."""
    language, notes = (
        view.language,
        (await async_get_notebook(view.hass)).visible(view.caller),
    )
    if not (found := _fitting(language, notes, reading.text)[:_MOST_RECALLED]):
        asks = reading.only_asks and not any(part.candidates for part in reading.parts)
        newest = [note.text for note in notes[-_MOST_GUESSED:]] if asks else []
        return (
            Bearing(newest, answers=False, is_sought=True, fits=False)
            if newest
            else None
        )
    sought = _sought(language, reading.text)
    known = sought & language.content(found[0].text)
    return Bearing(
        [note.text for note in found],
        reading.only_asks and (2 * len(known) > len(sought) or reading.has("taste")),
        reading.only_asks or reading.has("taste", "what"),
    )


async def async_recite(view: HomeView, words: str) -> str:
    """Return the notes that fit some words, or with no words all of them."""
    language, notes = (
        view.language,
        (await async_get_notebook(view.hass)).visible(view.caller),
    )
    notes = _fitting(language, notes, words) if _sought(language, words) else notes
    return _recite(language, notes) if notes else language.say("notes.none")


async def async_prepare(
    view: HomeView, request: requests.Note
) -> tuple[str, Deed | None]:
    """Return a question and the deed that a yes would do, or just what to say."""
    language, notebook, text = (
        view.language,
        await async_get_notebook(view.hass),
        request.text,
    )
    notes = notebook.visible(view.caller)

    async def stored(change: Callable[[], Awaitable[bool]], done: str) -> str:
        return done if await change() else language.say("notes.not_stored")

    if request.verb == "recall":
        return await async_recite(view, text), None
    if request.verb == "remember":
        if not language.words(text):
            return language.say("problem.empty"), None
        if len(text) > LONGEST_NOTE:
            return language.say("notes.too_long", limit=LONGEST_NOTE), None
        if not notebook.has_room(view.caller):
            return language.say("notes.full", limit=MOST_NOTES), None
        done = language.say("notes.kept", note=_quotable(text))
        add = partial(notebook.async_add, view.caller, text)
        return language.say("notes.ask_keep", note=_quotable(text)), partial(
            stored, add, done
        )
    if request.verb == "forget_all":
        found = [note for note in notes if note.owner == owner_of(view.caller)]
        ask, done = (
            language.counted(f"notes.{key}", len(found))
            for key in ("ask_erase", "erased")
        )
    else:
        sought, found = _sought(language, text), _fitting(language, notes, text)
        if found[1:] or (
            notes and any(t.has("except", "negation") for t in language.tokens(text))
        ):
            return (
                f"{_recite(language, found or notes)} {language.say('notes.which')}",
                None,
            )
        found = [
            n for n in found if 2 * len(sought & language.content(n.text)) > len(sought)
        ]
        note = _quotable(found[0].text) if found else ""
        ask, done = (
            language.say(f"notes.{key}", note=note)
            for key in ("ask_forget", "forgotten")
        )
    if not found:
        return language.say("notes.none"), None
    return ask, partial(stored, partial(notebook.async_remove, found), done)


def _sought(language: Language, text: str) -> frozenset[str]:
    tokens = language.tokens(text)
    idle = {
        t.stem
        for t in tokens
        if t.has("note", "what", "question", "subject", "vague", "it", "article", "all")
    }
    return language.content(text) - idle


def _fitting(language: Language, notes: list[Note], text: str) -> list[Note]:
    """Return the notes that share the most words with a text, if they share any."""
    sought = _sought(language, text) if notes else frozenset()
    about = _topics(language, text) if notes else set()
    shared = [
        2 * len(sought & language.content(note.text))
        # "What does the missus like?" shares no word with "my wife prefers tea".
        + (
            len(topics)
            if "taste" in (topics := about & _topics(language, note.text))
            else 0
        )
        for note in notes
    ]
    best = max(shared, default=0)
    return [
        note for note, count in zip(notes, shared, strict=True) if count == best > 0
    ]


def _topics(language: Language, text: str) -> set[str]:
    """Return whether a text is about a liking, and the kinds of device in it."""
    tokens = [token for token in language.tokens(text) if not token.has("polite")]
    kinds = {kind for token in tokens for kind in token.of("kind") | token.of("hint")}
    return {_ONE_TOPIC.get(kind, kind) for kind in kinds} | {
        "taste" for token in tokens if token.has("taste")
    }


def _quotable(text: str) -> str:
    """Leave a last full stop to the sentence that quotes the note."""
    return text.removesuffix(".").removesuffix("\u3002")


def _recite(language: Language, notes: list[Note]) -> str:
    quoted = [language.say("notes.quoted", note=_quotable(note.text)) for note in notes]
    return language.say("notes.recalled", notes=listed(language, quoted))
