"""Orders for a list, whose items may be any words at all."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile

from ..language.clause import Clause, Mood
from ..language.language import Token
from .choosing import Fit, Match, named
from .device import Device
from .free_words import FreeOrder, bare_order, lead_of, words_of
from .matching import match_clause
from .view import HomeView

_TAKING_OFF = frozenset({"remove", "complete"})


def list_order(
    view: HomeView, clauses: list[Clause], recent: Sequence[Device]
) -> FreeOrder | None:
    """Read "add bread and turn off the oven to my list" as one order for the list."""
    first = clauses[0]
    lead = lead_of(first)
    cue = "add" if lead.has("put") else "remove" if lead.has("take") else lead.cue
    if first.mood is not Mood.COMMAND or cue not in {"add", *_TAKING_OFF}:
        return None
    for length, last in enumerate(clauses, start=1):
        if length > 1 and lead.cue != cue and last.has_verb:
            break
        if found := _list_named(view, last, cue, recent):
            start, match = found
            item = [*clauses[: length - 1], replace(last, tokens=last.tokens[:start])]
            nouns = [last.tokens[i] for i in last.nouns if i > start]
            return (
                bare_order(cue, nouns or [lead], _item(item, lead, cue), first),
                match,
                length,
            )
    lists = view.visible(view.catalogue.by_sort.get("todo", ()))
    lists = [device for device in lists if device in recent] or lists
    if lead.cue != cue or not lists:
        return None
    order = bare_order(cue, [lead], _item(clauses, lead, cue), first)
    if cue in _TAKING_OFF:
        # The item tells which list.
        return (order, named(lists), len(clauses)) if order.free else None
    if len(lists) == 1 and not first.amounts and not first.has("goal"):
        fit = Fit.NAMED if lists[0] in recent else Fit.LOOSE
        return order, Match(tuple(lists), fit), len(clauses)
    return None


def _list_named(
    view: HomeView, clause: Clause, cue: str, recent: Sequence[Device]
) -> tuple[int, Match] | None:
    """Return where the name of a list begins in a clause, and the list."""
    starts = [
        i
        for i, token in enumerate(clause.tokens)
        if token.has("goal", "locative", "source")
    ]
    for start in reversed(starts):
        nouns = tuple(i for i in clause.nouns if i > start)
        target = Clause(
            clause.tokens, Mood.COMMAND, cue, has_verb=True, nouns=nouns, amounts=()
        )
        match = match_clause(view, target) if nouns else Match((), Fit.LOOSE)
        if not nouns and any(
            token.has("there", "pronoun") for token in clause.tokens[start:]
        ):
            match = Match(tuple(recent), Fit.NAMED)
        if (
            (match.explained or not nouns)
            and match.devices
            and all(device.domain == "todo" for device in match.devices)
        ):
            return start, match
    return None


def _item(clauses: Sequence[Clause], lead: Token, cue: str) -> str:
    """Return the item, unless it is a "them" that only a model can resolve."""
    if cue != "add":
        return words_of(clauses, after=lead, trailing=("finished", "source"))
    tokens = [t for c in clauses for t in (c.opener, *c.tokens) if t.text]
    tokens = (
        tokens[[id(t) for t in tokens].index(id(lead)) + 1 :]
        if any(t is lead for t in tokens)
        else []
    )
    if all(
        token.has("pronoun", "filler", "determiner") and not token.when
        for token in tokens
    ):
        return ""
    item = dropwhile(
        lambda token: token.has("filler", "determiner") and not token.when, tokens
    )
    return " ".join(token.text for token in item).replace(" ,", ",")
