"""Orders in which some words are a value whatever they say: a room, a text."""

from collections.abc import Sequence
from dataclasses import replace

from ..language.clause import Clause, Mood
from ..language.language import Token
from ..language.when import NO_TIME, When
from .choosing import Fit, Match, named, prefer
from .device import Device
from .kinds import verbs_of
from .matching import match_clause
from .scripts import script_of
from .view import HomeView

type FreeOrder = tuple[Clause, Match, int]
"""The order as one clause, its devices, and how many clauses it spans."""


def lead_of(clause: Clause) -> Token:
    """Return the first word that matters."""
    return next(
        (t for t in clause.tokens if not t.has("filler", "polite")), clause.tokens[0]
    )


def bare_order(
    cue: str, nouns: Sequence[Token], free: str, like: Clause, when: When = NO_TIME
) -> Clause:
    """Return a clause of only the words for the device, with its value set aside."""
    return Clause(
        tuple(nouns),
        Mood.COMMAND,
        cue,
        has_verb=True,
        nouns=tuple(
            i
            for i, token in enumerate(nouns)
            if token.has("noun", "name") or not (token.cue or token.tags)
        ),
        amounts=(),
        when=when,
        opener=like.opener,
        conditional=like.conditional,
        free=free,
    )


def words_of(
    clauses: Sequence[Clause], after: Token, trailing: Sequence[str] = ()
) -> str:
    """Return the words of some clauses that follow a token."""
    tokens = [
        t for clause in clauses for t in (clause.opener, *clause.tokens) if t.text
    ]
    start = next((i for i, token in enumerate(tokens) if token is after), len(tokens))
    tokens = [t for t in tokens[start + 1 :] if not sets_a_time(t.when)]
    while (
        len(tokens) > 1
        and tokens[-1].has("filler", *trailing)
        and not tokens[-1].has("now")
        and not tokens[-1].when
    ):
        tokens.pop()
    return " ".join(token.text for token in tokens)


def sets_a_time(when: When) -> bool:
    """Tell "play it in an hour" from "play Yesterday"."""
    return bool(when.delay or when.span or when.clock or when.sun)


def able_device(
    view: HomeView, domain: str, verb: str, recent: Sequence[Device]
) -> Match:
    """Return the device that can do it, when the sentence names none."""
    devices = view.visible(view.catalogue.by_sort.get(domain, ()))
    devices = prefer(devices, lambda device: verb in verbs_of(view.state(device)))
    devices = prefer(devices, lambda device: device.area and device.area is view.area)
    devices = prefer(devices, lambda device: device in recent)
    return Match(tuple(devices), Fit.AMBIGUOUS if len(devices) > 1 else Fit.NAMED)


def clean_order(
    view: HomeView, clauses: list[Clause], recent: Sequence[Device]
) -> FreeOrder | None:
    """Read "vacuum the kitchen", where the room is not where the vacuum stands."""
    clause = clauses[0]
    verb = next(
        (i for i, token in enumerate(clause.tokens) if token.cue == "clean"), None
    )
    if clause.mood is not Mood.COMMAND or clause.cue != "clean" or verb is None:
        return None
    language = view.language
    said = {
        stem
        for token in clause.tokens[verb + 1 :]
        for stem in language.stems(token.text)
    }
    rooms = [
        (len(name), place.name, place)
        for place in view.catalogue.places.values()
        for name in place.names
        if said.issuperset(name)
    ]
    room = (
        max(rooms, key=lambda room: room[:2])[2]
        if rooms
        else view.area
        if clause.has("here")
        else None
    )
    match = able_device(view, "vacuum", "clean_area", recent)
    if room is None or not match.devices:
        return None
    if not any("clean_area" in verbs_of(view.state(d)) for d in match.devices) and any(
        device.area is room for device in view.catalogue.by_sort["vacuum"]
    ):
        return None
    order = bare_order("clean", [clause.tokens[verb]], room.name, clause, clause.when)
    return replace(order, nouns=(), later=clause.later), match, 1


def text_order(
    view: HomeView, clauses: list[Clause], _recent: Sequence[Device]
) -> FreeOrder | None:
    """Read "set the fridge note to back at five"."""
    clause = clauses[0]
    goal = next((i for i, token in enumerate(clause.tokens) if token.has("goal")), None)
    if (
        goal is None
        or not lead_of(clause).has("verb")
        or "input_text" not in view.catalogue.by_sort
    ):
        return None
    nouns = [clause.tokens[i] for i in clause.nouns if i < goal]
    order = bare_order("write", nouns, "", clause)
    match = match_clause(view, order) if nouns else None
    if match and match.fit is Fit.NAMED and match.devices[0].domain == "input_text":
        return order, match, len(clauses)
    return None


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
    order = bare_order(
        "start", [Token(word) for word in sorted(words)], "", clause, when
    )
    order = replace(
        order,
        hedged=(asks and not script.only_reads)
        or (clause.hedged and "text" not in kinds),
        later=clause.later and not script.fields,
    )
    return order, named([device], words), len(clauses) if "text" in kinds else 1
