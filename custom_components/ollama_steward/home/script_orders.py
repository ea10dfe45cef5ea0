"""Sentences that name a script with fields or a response: the rest is for it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from ..language.clause import Clause, Mood
from ..language.language import Token
from ..language.when import NO_TIME, When
from .choosing import Fit, named
from .device import Device
from .free_words import FreeOrder, bare_order
from .matching import match_clause
from .scripts import script_of
from .view import HomeView


def script_order(
    view: HomeView, clauses: list[Clause], _recent: Sequence[Device]
) -> FreeOrder | None:
    """Read a sentence that names a script with fields or a response."""
    clause = clauses[0]
    language = view.language
    asks = clause.mood is Mood.QUESTION
    # "Did the report run?" and "stop the report" are about the script itself.
    about_it = (
        clause.checks_a_state or clause.has("earlier") or clause.cue in {"stop", "off"}
    )
    if "script" not in view.catalogue.by_sort or not (
        asks or clause.mood is Mood.COMMAND
    ):
        return None
    said = frozenset(language.stems(clause.text))
    fitting = [
        (len(words), device.entity_id, words, device)
        for device in view.visible(view.catalogue.by_sort["script"])
        for name in device.names
        if (words := language.content(" ".join(name))) and words <= said
    ]
    other = match_clause(view, clause)
    if (
        asks
        and not fitting
        and other.explained
        and [d.domain for d in other.devices] == ["script"]
    ):
        # "Which bin goes out?" has only part of the name, but fits nothing else.
        fitting = [(0, "", other.explained, other.devices[0])]
    if not fitting or (
        about_it
        and (
            asks
            or not said.issuperset(max(fitting, key=lambda found: found[:2])[3].words)
        )
    ):
        return None
    _, _, words, device = max(fitting, key=lambda found: found[:2])
    script = script_of(view, device)
    if not (script.responds or (script.fields and not asks)) or (
        other.fit is Fit.NAMED
        and device not in other.devices
        and other.explained >= words
    ):
        return None
    kinds = {field.kind for field in script.fields}
    when = replace(clause.when, span=None) if "number" in kinds else clause.when
    if (
        asks
        or kinds & {"text", "time", "date"}
        or not (when.delay or when.clock or when.span)
    ):
        when = When(delay=clause.when.delay) if not asks else NO_TIME
    # "Not wet" names an option, and "at 6" a number, that is no argument.
    rest_hedged = any(
        each.hedged or each.mood in {Mood.NEGATED, Mood.EXCEPTION} for each in clauses
    )
    at_an_hour = "time" not in kinds and any(
        at.has("clock") and hour.is_number for at, hour in pairwise(clause.tokens)
    )
    order = bare_order(
        "start", [Token(word) for word in sorted(words)], "", clause, when
    )
    order = replace(
        order,
        hedged=(asks and not script.only_reads)
        or ("text" not in kinds and (rest_hedged or at_an_hour)),
        later=clause.later
        and not asks
        and "text" not in kinds
        and not (clause.when.span and "number" in kinds),
    )
    return order, named([device], words), len(clauses) if "text" in kinds else 1
