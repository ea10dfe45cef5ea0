"""Orders for a list, whose items may be any words at all."""

from collections.abc import Sequence
from dataclasses import replace

from ..language.clauses import Clause, Mood
from .choosing import Fit, Match
from .device import Device
from .matching import match_clause
from .view import HomeView


def list_order(
    view: HomeView, clauses: list[Clause], recent: Sequence[Device]
) -> tuple[Clause, Match, int] | None:
    """Read "add bread and turn off the oven to my list" as one order for the list.

    Return that clause and its match, with the number of clauses that it spans.
    """
    first = clauses[0]
    lead = next(
        (token for token in first.tokens if not token.has("filler", "polite")),
        first.tokens[0],
    )
    if first.mood is not Mood.COMMAND or not (lead.cue == "add" or lead.has("put")):
        return None
    for length, last in enumerate(clauses, start=1):
        if length > 1 and lead.cue != "add" and last.has_verb:
            break
        starts = [
            i for i, token in enumerate(last.tokens) if token.has("goal", "locative")
        ]
        for start in reversed(starts):
            nouns = tuple(i for i in last.nouns if i > start)
            target = Clause(
                last.tokens, Mood.COMMAND, "add", has_verb=True, nouns=nouns, amounts=()
            )
            match = match_clause(view, target) if nouns else Match((), Fit.LOOSE)
            if not nouns and any(
                token.has("there", "pronoun") for token in last.tokens[start:]
            ):
                match = Match(tuple(recent), Fit.NAMED)
            if (
                (match.explained or not nouns)
                and match.devices
                and all(d.domain == "todo" for d in match.devices)
            ):
                bare = replace(
                    target,
                    tokens=tuple(last.tokens[i] for i in nouns) or (lead,),
                    nouns=tuple(range(len(nouns))),
                )
                return bare, match, length
    # "Add eggs" needs no name in a home with one list.
    lists = view.visible(view.catalogue.by_sort.get("todo", ()))
    lists = [device for device in lists if device in recent] or lists
    if (
        lead.cue == "add"
        and len(lists) == 1
        and not first.amounts
        and not first.has("goal")
    ):
        bare = Clause((lead,), Mood.COMMAND, "add", has_verb=True, nouns=(), amounts=())
        fit = Fit.NAMED if lists[0] in recent else Fit.LOOSE
        return bare, Match(tuple(lists), fit), len(clauses)
    return None
