"""Asking "which one?" or "when?", and reading the answer."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from ..home.entity import ExposedEntity
from ..home.view import HomeView
from ..request.requests import Control, Say, Target
from ..request.when import NOW
from ..speech.lexicon import Token
from ..tools.tool import ToolContext
from ..tools.when import async_read_when
from ..words.parts import PADDING
from ..words.tagging import tag
from ..words.targets import Finder
from .memory import OpenQuestion
from .turn import Proposal

_MOST_NAMES = 4
# "Or Floor Lamp?" is a satellite that hears the end of the question.
_NO_ANSWER = (
    "negation",
    "question",
    "what",
    "except",
    "later",
    "is",
    "subject",
    "or",
    "set",
)


def ask_which(view: HomeView, candidates: Sequence[ExposedEntity]) -> str:
    """Return the question."""
    language = view.language
    if len(candidates) > _MOST_NAMES:
        return language.say("which_of_many", count=len(candidates))
    names = language.join([entity.name for entity in candidates], either=True)
    return language.say("which", names=names)


async def async_answered(
    view: HomeView, question: OpenQuestion, text: str
) -> Proposal | None:
    """Return the proposal with the answer filled in; None if the text is no answer."""
    if question.on_yes:
        return None
    requests = list(question.proposal.requests)
    if not isinstance(control := requests[question.position], Control | Say):
        return None
    if question.candidates and isinstance(control, Control):
        if (target := _chosen(view, question.candidates, text)) is None:
            return None
        by_area = control.target.by_area
        requests[question.position] = replace(
            control, target=replace(target, by_area=by_area)
        )
        return replace(question.proposal, requests=tuple(requests))
    # "Let's say two o'clock"
    lead = takewhile(
        lambda t: t.has(*PADDING, "set", "it", "content"),
        tag(view, text, view.language)[0],
    )
    start = max((token.end for token in lead), default=0)
    when = await async_read_when(ToolContext(view), text[start:])
    says_now = any(token.has("now") for token in view.language.tokens(text))
    if when.unclear or (when == NOW and not says_now):
        return None
    for at, other in enumerate(requests):
        if isinstance(other, Control | Say) and other.when == control.when:
            known = NOW if says_now or when.delay else replace(other.when, unclear=None)
            requests[at] = replace(other, when=known | when)
            if isinstance(other, Control) and other.until.unclear:
                requests[at] = replace(other, when=known | when, until=NOW)
    return replace(question.proposal, requests=tuple(requests))


def _chosen(
    view: HomeView, candidates: Sequence[ExposedEntity], text: str
) -> Target | None:
    tokens, _ = tag(view, text, view.language)
    if any(
        t.has(*_NO_ANSWER) or (t.of("verb") and not t.of("kind") and not t.has("in"))
        for t in tokens
    ):
        return None
    halves = [
        _picked(view, candidates, list(half))
        for joins, half in groupby(tokens, lambda token: token.has("and"))
        if not joins
    ]
    if not halves or not all(halves):
        return None
    ids = tuple(entity.entity_id for half in halves for entity in half)
    settled = any(token.has("all") for token in tokens) or all(
        len(half) == 1 for half in halves
    )
    return Target(ids, one_of=not settled)


def _picked(
    view: HomeView, candidates: Sequence[ExposedEntity], tokens: list[Token]
) -> list[ExposedEntity]:
    places = [int(n) - 1 for token in tokens for n in token.of("ordinal")]
    places += [-1 for token in tokens if token.has("last")]
    said = {token.stem for token in tokens}
    words = [t for t in tokens if t.is_content or t.stem in view.catalogue.by_word]
    hits = Finder(view, words).hits
    words = [token for token in words if token.is_content and token.number is None]
    if words and all(token in hits and hits[token].is_place for token in words):
        said = set()
    picked = [e for e in candidates if all(t in hits and e in hits[t] for t in words)]
    # "Left" and "right" are words of other lists too.
    picked = [
        e for e in picked if any(said.issuperset(name) for name in e.names)
    ] or picked
    shared = {e: sum(word in said for name in e.names for word in name) for e in picked}
    narrowed = [e for e in picked if shared[e] == max(shared.values())]
    if places and places[0] < len(narrowed) <= _MOST_NAMES:
        return [narrowed[places[0]]]
    if any(token.has("all") for token in tokens):
        return picked
    return narrowed if words or len(narrowed) < len(candidates) else []
