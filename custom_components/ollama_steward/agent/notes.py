"""Remembering, recalling and forgetting. Code does all three, and only on request."""

from functools import partial

from ..facts.fact import Fact, listed
from ..home.choosing import Fit
from ..home.request import Request
from ..home.view import HomeView
from ..language.language import Language
from .notebook import (
    LONGEST_NOTE,
    MOST_NOTES,
    Note,
    Notebook,
    async_get_notebook,
    owner_of,
)
from .turn import Proposal, Turn

_LONGEST_LEAD = 60
_MOST_RECALLED = 3
_PADDING = ("filler", "polite")


async def async_notes_request(turn: Turn) -> Proposal | None:
    """Keep, list or forget notes, if the sentence asks for that."""
    view, text = turn.view, turn.user_input.text
    language = view.language
    for tag in ("list_notes", "remember", "forget"):
        if not view.understood or (rest := _after(language, text, tag)) is None:
            continue
        notebook = await async_get_notebook(view.hass)
        if tag == "list_notes":
            notes = notebook.visible(view.caller)
            notes = (
                _fitting(language, notes, rest) if _sought(language, rest) else notes
            )
            return Proposal(
                speech=_recite(language, notes) if notes else language.say("notes.none")
            )
        if turn.dry_run:
            return Proposal(handed_over=tag)
        if tag == "forget" and (proposal := await _async_forget(view, notebook, rest)):
            return proposal
        if tag == "remember" and (said := await _async_remember(view, notebook, rest)):
            return Proposal(speech=said)
    return None


async def async_recall(view: HomeView, request: Request) -> Fact | None:
    """Return the notes that bear on a sentence. They are never support for a change."""
    notes = (await async_get_notebook(view.hass)).visible(view.caller)
    language = view.language
    if not (found := _fitting(language, notes, request.text)[:_MOST_RECALLED]):
        return None
    sought = _sought(language, request.text)
    known = sought & language.content(found[0].text)
    # "Is the garage open?" is about the garage, whatever a note says of it.
    explained = {
        stem
        for p in request.parts
        if p.fit is Fit.NAMED and not p.said.unread
        for stem in p.said.explained
    }
    answers = (
        request.only_asks and bool(known - explained) and 2 * len(known) >= len(sought)
    )
    return Fact(_recite(language, found), exact=answers)


def _after(language: Language, text: str, tag: str) -> str | None:
    """Return the sentence as it was written, after the phrase that it begins with."""
    tokens = language.tokens(language.words(text))
    at = next(
        (i for i, t in enumerate(tokens) if t.has(tag) or not t.has(*_PADDING)), None
    )
    if at is None or not tokens[at].has(tag):
        return None
    lead = " ".join(token.text for token in tokens[: at + 1]).split()
    cut = next(
        (n for n in range(_LONGEST_LEAD) if language.words(text[:n]) == lead), None
    )
    return None if cut is None else text[cut:].lstrip(" ,:\uff0c\uff1a").rstrip()


async def _async_remember(view: HomeView, notebook: Notebook, text: str) -> str | None:
    language = view.language
    if not language.words(text):
        return None
    if len(text) > LONGEST_NOTE:
        return language.say("notes.too_long", limit=LONGEST_NOTE)
    if not notebook.has_room(view.caller):
        return language.say("notes.full", limit=MOST_NOTES)
    if not await notebook.async_add(view.caller, text):
        return language.say("notes.not_stored")
    return language.say("notes.kept", note=_quotable(text))


async def _async_forget(
    view: HomeView, notebook: Notebook, text: str
) -> Proposal | None:
    language, notes = view.language, notebook.visible(view.caller)
    tokens = language.tokens(language.words(text))
    everything = any(token.has("all") for token in tokens)
    # "All that" and "all but the bins" are not every note.
    if notes and any(
        t.has("exception", "contrast", "negation") or (everything and t.has("pronoun"))
        for t in tokens
    ):
        return _which(language, notes)

    async def erase(chosen: list[Note], done: str) -> str:
        stored = await notebook.async_remove(chosen)
        return done if stored else language.say("notes.not_stored")

    if not (sought := _sought(language, text)):
        own = [note for note in notes if note.owner == owner_of(view.caller)]
        if not (everything and own):
            return Proposal(speech=language.say("notes.none")) if everything else None
        return Proposal(
            speech=language.counted("notes.ask_erase", len(own)),
            on_yes=partial(erase, own, language.counted("notes.erased", len(own))),
        )
    found = _fitting(language, notes, text)
    if not found or 2 * len(sought & language.content(found[0].text)) <= len(sought):
        return Proposal(speech=language.say("notes.none"))
    if len(found) > 1:
        return _which(language, found)
    done = language.say("notes.forgotten", note=_quotable(found[0].text))
    return Proposal(speech=await erase(found, done))


def _which(language: Language, notes: list[Note]) -> Proposal:
    return Proposal(speech=f"{_recite(language, notes)} {language.say('notes.which')}")


def _sought(language: Language, text: str) -> set[str]:
    return {
        stem
        for stem in language.content(text)
        if not language.topics(stem) & {"vague", "note"}
    }


def _fitting(language: Language, notes: list[Note], text: str) -> list[Note]:
    """Return the notes that share the most words with a text, if they share any."""
    sought = _sought(language, text) if notes else set()
    shared = [len(sought & language.content(note.text)) for note in notes]
    best = max(shared, default=0)
    return [
        note for note, count in zip(notes, shared, strict=True) if count == best > 0
    ]


def _quotable(text: str) -> str:
    """Leave a last full stop to the sentence that quotes the note."""
    return text.removesuffix(".").removesuffix("\u3002")


def _recite(language: Language, notes: list[Note]) -> str:
    quoted = [language.say("notes.quoted", note=_quotable(note.text)) for note in notes]
    return language.say("notes.recalled", notes=listed(language, quoted))


def is_a_note(language: Language, text: str) -> bool:
    """Tell whether a sentence asks for its own words to be kept."""
    return _after(language, text, "remember") is not None
