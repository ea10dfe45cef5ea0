"""Orders to play something by name, whose title may be any words at all."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from ..language.clause import Clause, Mood
from ..language.language import Token
from ..language.when import NO_TIME
from .choosing import Fit, Match
from .device import Device
from .free_words import (
    FreeOrder,
    able_device,
    bare_order,
    lead_of,
    sets_a_time,
    words_of,
)
from .matching import match_clause
from .view import HomeView

_NO_TITLE = (
    "determiner",
    "pronoun",
    "filler",
    "likewise",
    "common",
    "locative",
    "here",
    "any",
)


def play_order(
    view: HomeView, clauses: list[Clause], recent: Sequence[Device]
) -> FreeOrder | None:
    """Read "play Stand By Me in the kitchen"."""
    lead = lead_of(clauses[0])
    # "Put Abbey Road on" may be a record, or a device that is not there.
    guess = _put_on(view, clauses[0], lead)
    first, *rest = [guess] if guess else clauses
    skips = any(token.cue in {"next", "previous"} for token in first.tokens)
    if (
        first.cue != "play"
        or skips
        or not (guess or lead.has("play"))
        or first.mood is not Mood.COMMAND
    ):
        return None
    *others, last = (
        first,
        *takewhile(lambda clause: not _stands_alone(view, clause), rest),
    )
    match, nouns = able_device(view, "media_player", "play_media", recent), [lead]
    if target := _target(view, last):
        start, match = target
        nouns = [last.tokens[i] for i in last.nouns if i > start]
        last = replace(last, tokens=last.tokens[:start])
    title = words_of([*others, last], after=lead)
    # "Play some music" and "play the kitchen speaker" only resume.
    plain = match_clause(view, first)
    other_kind = plain.fit is Fit.NAMED and any(
        d.domain != "media_player" for d in plain.devices
    )
    players = bool(match.devices) and all(
        d.domain == "media_player" for d in match.devices
    )
    if other_kind or not players or _title_words(view, title) <= plain.explained:
        return None
    order = bare_order(
        "play", nouns, title, first, first.when if sets_a_time(first.when) else NO_TIME
    )
    return replace(order, hedged=bool(guess)), match, len(others) + 1


def _stands_alone(view: HomeView, clause: Clause) -> bool:
    return clause.mood is Mood.CONDITION or bool(
        clause.has_verb and match_clause(view, clause).explained
    )


def _target(view: HomeView, clause: Clause) -> tuple[int, Match] | None:
    """Return where "in the kitchen" begins, and its devices."""
    for start in reversed(range(len(clause.tokens))):
        if clause.tokens[start].has("locative"):
            nouns = tuple(i - start for i in clause.nouns if i > start)
            place = Clause(
                clause.tokens[start:],
                Mood.COMMAND,
                "play",
                has_verb=True,
                nouns=nouns,
                amounts=(),
            )
            found = match_clause(view, place)
            if found.explained and found.fit is not Fit.UNKNOWN:
                return start, found
    return None


def _title_words(view: HomeView, title: str) -> set[str]:
    language = view.language
    stems = (
        language.stem(t.text)
        for t in language.tokens(title.split())
        if not t.has(*_NO_TITLE)
    )
    return {stem for stem in stems if "media_player" not in language.sorts(stem)}


def _put_on(view: HomeView, clause: Clause, lead: Token) -> Clause | None:
    """Return "put X on" as an order to play, if X is bare and no device's word."""
    switch = next((token for token in clause.tokens if token.cue == "on"), None)
    if not lead.has("put") or clause.cue != "on":
        return None
    tokens = tuple(token for token in clause.tokens if token is not switch)
    nouns = {id(clause.tokens[i]) for i in clause.nouns}
    thing = next(iter(tokens[tokens.index(lead) + 1 :]), lead)
    stem = view.language.stem(thing.text)
    if (
        id(thing) not in nouns
        or stem in view.catalogue.by_word
        or view.language.sorts(stem)
    ):
        return None
    kept = tuple(i for i, token in enumerate(tokens) if id(token) in nouns)
    return replace(clause, cue="play", tokens=tokens, nouns=kept)
