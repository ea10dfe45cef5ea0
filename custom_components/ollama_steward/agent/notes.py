"""Remembering, recalling and forgetting. Code does all three, and only on request."""

from ..facts.fact import Fact, listed
from ..home.choosing import Fit
from ..home.request import Request
from ..home.view import HomeView
from ..language.language import Language
from ..language.text import one_line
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
        if speech := await (_async_remember if tag == "remember" else _async_forget)(
            view, notebook, rest
        ):
            return Proposal(speech=speech)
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
    return None if cut is None else text[cut:].strip(" ,:.!?\uff0c\uff1a\u3002")


async def _async_remember(view: HomeView, notebook: Notebook, text: str) -> str | None:
    language = view.language
    if not language.words(text):
        return None
    if len(text) > LONGEST_NOTE:
        return language.say("notes.too_long", limit=LONGEST_NOTE)
    if not notebook.has_room(view.caller):
        return language.say("notes.full", limit=MOST_NOTES)
    note = one_line(text, LONGEST_NOTE)
    await notebook.async_add(view.caller, note)
    return language.say("notes.kept", note=note)


async def _async_forget(view: HomeView, notebook: Notebook, text: str) -> str | None:
    language, notes = view.language, notebook.visible(view.caller)
    tokens = language.tokens(language.words(text))
    everything = any(token.has("all") for token in tokens)
    # "All that" and "all but the bins" are not every note.
    if notes and any(
        t.has("exception", "contrast", "negation") or (everything and t.has("pronoun"))
        for t in tokens
    ):
        return f"{_recite(language, notes)} {language.say('notes.which')}"
    if not _sought(language, text):
        if not everything:
            return None
        own = [note for note in notes if note.owner == owner_of(view.caller)]
        await notebook.async_remove(own)
        return language.counted("notes.erased", len(own))
    found = _fitting(language, notes, text)
    sought = _sought(language, text)
    if not found or 2 * len(sought & language.content(found[0].text)) <= len(sought):
        return language.say("notes.none")
    if len(found) > 1:
        return f"{_recite(language, found)} {language.say('notes.which')}"
    await notebook.async_remove(found)
    return language.say("notes.forgotten", note=found[0].text)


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


def _recite(language: Language, notes: list[Note]) -> str:
    quoted = [language.say("notes.quoted", note=note.text) for note in notes]
    return language.say("notes.recalled", notes=listed(language, quoted))
