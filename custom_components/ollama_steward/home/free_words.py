"""Orders in which some words are a value whatever they say: a room, a text."""

from collections.abc import Sequence
from dataclasses import replace

from ..language.clause import Clause, Mood
from ..language.language import Token
from ..language.when import NO_TIME, When
from .choosing import Fit, Match, prefer
from .device import Device
from .kinds import verbs_of
from .matching import match_clause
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
