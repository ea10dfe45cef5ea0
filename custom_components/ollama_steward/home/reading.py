"""From words to the parts of a request."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from ..language.clause import Clause, Mood
from ..language.clauses import read_clauses
from ..language.when import NO_TIME
from .choosing import Fit, Match
from .device import Device
from .follow_ups import following_up
from .free_words import FreeOrder, clean_order, text_order
from .kinds import KINDS
from .list_orders import list_order
from .matching import match_clause
from .play_orders import play_order
from .request import Part, Request
from .said import Said, is_value_word
from .script_orders import script_order
from .spelling import name_positions
from .view import HomeView


@dataclass(frozen=True)
class Before:
    """What a sentence may lean on."""

    devices: Sequence[Device] = ()
    """What "it" and "them" mean."""
    said: Said | None = None
    """The last order or question, for "and the hall too"."""
    chosen: Collection[str] = ()
    """Entity ids given in answer to "which one?"."""


def read_as_written(
    view: HomeView, text: str, recent: Sequence[Device] = ()
) -> Request:
    """Read a text that nobody misheard: a model's or an automation's."""
    return Request(
        text, tuple(read_parts(view, view.language.pieces(text), Before(recent)))
    )


def read_parts(view: HomeView, pieces: list[str], before: Before) -> list[Part]:
    """Read each clause, and find its devices."""
    language = view.language
    clauses = read_clauses(
        language, pieces, name_positions(pieces, view.catalogue, language)
    )
    if clauses and before.said:
        clauses[0] = following_up(clauses[0], before.said)
    recent = before.devices
    parts: list[Part] = []
    position = 0
    while position < len(clauses):
        if free := _free_order(view, clauses[position:], recent):
            clause, match, length = free
        else:
            clause, length = clauses[position], 1
            match = _match(view, clauses, position, recent)
        part = _part(view, clause, _as_chosen(match, before.chosen))
        if (
            part.fit is Fit.NAMED
            and part.mood is not Mood.EXCEPTION
            and (part.orders or not any(p.orders for p in parts))
        ):
            recent = part.devices
        parts.append(part)
        position += length
    for spared in [part for part in parts if part.spares]:
        parts = [_less(part, spared) for part in parts]
    timed = [_own_time(part, parts) for part in parts]
    # "While the bedroom is over 25" is a condition that nothing will watch.
    if any(
        p.clause.opener.has("reason")
        and p.clause.has("above", "below")
        and p.clause.amounts
        for p in parts
    ):
        return [part.with_clause(hedged=True) for part in timed]
    return timed


def _free_order(
    view: HomeView, clauses: list[Clause], recent: Sequence[Device]
) -> FreeOrder | None:
    readers = (list_order, text_order, script_order, play_order, clean_order)
    return next(filter(None, (read(view, clauses, recent) for read in readers)), None)


def _own_time(part: Part, parts: list[Part]) -> Part:
    """Start "turn it on and turn it off in an hour" at once."""
    clause = part.clause
    if (
        clause.when
        and not clause.own_time
        and clause.free is None
        and any(
            other.clause.own_time
            and other.orders
            and set(other.devices) & set(part.devices)
            for other in parts
        )
    ):
        return part.with_clause(when=NO_TIME)
    earlier = parts[: parts.index(part)]
    if clause.own_time.delay and any(
        other.orders
        and other.clause.own_time.clock
        and set(other.devices) & set(part.devices)
        for other in earlier
    ):
        # "On at 7 and off an hour later" does not count from now.
        return part.with_clause(later=True)
    return part


def _as_chosen(match: Match, chosen: Collection[str]) -> Match:
    picked = tuple(device for device in match.devices if device.entity_id in chosen)
    if match.fit is Fit.AMBIGUOUS and picked:
        return replace(match, devices=picked, fit=Fit.NAMED, as_set=len(picked) > 1)
    return match


def _part(view: HomeView, clause: Clause, match: Match) -> Part:
    def said(clause: Clause) -> Said:
        return Said(
            clause,
            match.explained,
            view.language,
            view.hass.config.units.temperature_unit,
        )

    fit = match.fit
    if not view.understood:
        fit, clause = (
            Fit.LOOSE,
            replace(clause, cue=None, has_verb=False, later=False, when=NO_TIME),
        )
    own = replace(clause, cue=None, amounts=(), elliptic=False)
    if clause.elliptic and not clause.continues and said(own).gives_a_value:
        # In "sconces off, screen blue", the screen has a value of its own.
        clause = own
    fixed = match.devices and not any(
        device.domain in KINDS for device in match.devices
    )
    measured = fixed or any(clause.tokens[i].has("attribute") for i in clause.nouns)
    if (
        clause.mood is Mood.COMMAND
        and measured
        and not (clause.cue or said(clause).names_a_value or said(clause).odd_value)
    ):
        # "The kitchen temperature, please" can only be a question.
        clause = replace(clause, mood=Mood.QUESTION)
        match = match_clause(view, clause)
        fit = match.fit
    return Part(said(clause), match.devices, fit, match.as_set)


def _match(
    view: HomeView, clauses: list[Clause], position: int, recent: Sequence[Device]
) -> Match:
    """Match a clause, with its neighbour's noun if it names only a place."""
    clause = clauses[position]
    recent = () if clause.mood is Mood.EXCEPTION else recent
    match = match_clause(view, clause, recent)
    whole = any(
        match.explained.issuperset(name) for d in match.devices for name in d.names
    )
    if (
        _kind_words(view, clause)
        or clause.mood is Mood.CONDITION
        or not match.explained
        or (whole and match.fit is Fit.NAMED)
    ):
        return match
    neighbours = [
        *(
            other
            for other in clauses[position + 1 : position + 3]
            if not other.has_verb
        ),
        *(() if clause.has_verb else reversed(clauses[:position])),
    ]
    for other in neighbours[:2]:
        last = [
            other.tokens[i].text
            for i in other.nouns
            if not is_value_word(other.tokens[i].text, view.language)
        ][-1:]
        if borrowed := _kind_words(view, other) or last:
            shared = match_clause(view, clause, recent, borrowed)
            if (
                shared.fit in {Fit.NAMED, Fit.AMBIGUOUS}
                and shared.explained > match.explained
            ):
                return shared
    return match


def _kind_words(view: HomeView, clause: Clause) -> list[str]:
    words = (clause.tokens[i].text for i in clause.nouns)
    return [word for word in words if view.language.sorts(view.language.stem(word))]


def _less(part: Part, spared: Part) -> Part:
    """Take the devices of "except the landing" out of a set."""
    if not part.as_set or part.mood is not Mood.COMMAND:
        return part
    if spared.fit is Fit.UNKNOWN or not spared.devices:
        unclear = spared.mood is Mood.EXCEPTION or spared.fit is Fit.UNKNOWN
        return replace(part, fit=Fit.LOOSE) if unclear else part
    # "Don't turn them off, dim them" speaks of one set twice.
    rest = tuple(device for device in part.devices if device not in spared.devices)
    return (
        replace(part, devices=rest) if rest or spared.mood is not Mood.NEGATED else part
    )
