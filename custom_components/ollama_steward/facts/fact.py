"""An answer that code has worked out, and what all kinds of answer share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import time, timedelta

from homeassistant.util import dt as dt_util

from ..home.moments import Period, period
from ..home.request import Part
from ..home.view import HomeView
from ..language.language import Language
from ..language.spoken_time import spoken_day, spoken_moment
from ..language.text import as_number

MOST_ENTRIES = 12


@dataclass(frozen=True)
class Fact:
    """Whole sentences, fit for the user and for the model."""

    text: str
    exact: bool = True
    """It answers the very question, and does not just hold the answer."""
    whole: bool = True
    """It leaves out no question of the sentence."""


def keywords(part: Part) -> set[str]:
    """Return the stems that say what is sought within a list or a calendar."""
    language, clause = part.said.language, part.clause
    return {
        stem
        for token in clause.tokens
        if not token.when
        for stem in language.content(token.text)
        if not (
            language.sorts(stem) & {"calendar", "todo"}
            or "vague" in language.topics(stem)
        )
        and as_number(stem) is None
    }


def wants_yes_or_no(part: Part) -> bool:
    """Tell "is it on the list?" from "what is on the list?"."""
    return not any(
        token.has("open_question") and not (i and token.has("noun"))
        for i, token in enumerate(part.clause.tokens)
    )


def asked_period(view: HomeView, part: Part, *, past: bool) -> Period | None:
    """Return the stretch that covers every time in a question."""
    whens = [part.clause.when]
    if part.said.muddles_time:
        whens = [
            part.clause.when | token.when for token in part.clause.tokens if token.when
        ]
        whens = [replace(when, edge=None) for when in whens]
    spans = list(filter(None, (period(view.hass, when, past=past) for when in whens)))
    return (
        Period(min(s.start for s in spans), max(s.end for s in spans))
        if spans
        else None
    )


def answered(part: Part, sentence: str, *, holds: bool) -> str:
    """Add a yes or a no if one is wanted, unless "after 6" or the like went unread."""
    clause = part.clause
    unread = clause.has("subordinator", "hedge", "later") or any(
        token.is_number and not token.has("name", "pronoun") for token in clause.tokens
    )
    if unread or not wants_yes_or_no(part):
        return sentence
    return yes_or_no(part.said.language, sentence, holds=holds)


def yes_or_no(language: Language, sentence: str, *, holds: bool) -> str:
    """Put a yes or a no before a sentence."""
    return language.say("state.agree" if holds else "state.deny", sentence=sentence)


def listed(language: Language, entries: Sequence[str]) -> str:
    """Return entries as a spoken list, with a count of those left out."""
    more = len(entries) - MOST_ENTRIES
    rest = [language.say("state.more", count=more)] if more > 0 else []
    return language.join([*entries[:MOST_ENTRIES], *rest])


def spoken_period(language: Language, period: Period) -> str:
    """Return "tomorrow", or both ends."""
    today = dt_util.now().date()
    start, end = period.start, period.end
    if start == end:
        return spoken_moment(language, start, today)
    if start.time() == time() and end.date() == start.date() + timedelta(days=1):
        return spoken_day(language, start.date(), today)
    if start.time() == end.time() == time():
        days = (start.date(), end.date() - timedelta(days=1))
        first, last = (spoken_day(language, day, today, bare=True) for day in days)
    else:
        first, last = (
            spoken_moment(language, each, today, bare=True) for each in (start, end)
        )
    return language.say("time.period", first=first, last=last)
