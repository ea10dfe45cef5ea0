"""Requests about what the agent did: "undo that" and "what did you just do?"."""

from collections.abc import Iterable, Sequence

from ..gate.journal import Entry
from ..gate.plan import Outcome, Plan, Source
from ..gate.undo import reverse
from ..home.request import Request
from ..home.view import HomeView
from ..language.clause import Mood
from ..language.clauses import read_clauses
from .turn import Proposal

_PADDING = ("filler", "polite", "pronoun", "determiner", "retraction", "no")


def is_only(view: HomeView, text: str, tag: str) -> bool:
    """Tell whether a sentence is a phrase of one word list, and no more."""
    language = view.language
    clauses = read_clauses(language, language.pieces(text))
    if any(clause.has(tag) and clause.mood is Mood.NEGATED for clause in clauses):
        return False
    tokens = language.tokens(language.words(text))
    meaningful = [
        token for token in tokens if token.has(tag) or not token.has(*_PADDING)
    ]
    return any(token.has(tag) for token in meaningful) and all(
        token.has(tag) or (tag == "undo" and token.has("undone"))
        for token in meaningful
    )


def propose_undo(view: HomeView, text: str, last_change: Sequence[Outcome]) -> Proposal:
    """Return the plan that takes this conversation's last change back."""
    actions, remarks = reverse(view, last_change)
    if not (actions or remarks):
        return Proposal(speech=view.language.say("nothing_to_undo"))
    plan = Plan(tuple(actions), Source.UNDO, Request(text, ())) if actions else None
    return Proposal(plan, speech=" ".join(remarks))


def recall(view: HomeView, newest_first: Iterable[Entry]) -> Proposal:
    """Repeat the last report that this speaker was given and may still hear."""
    caller = view.caller
    own = [
        entry
        for entry in newest_first
        if entry["user_id"] == caller.context.user_id
        and not entry["decision"].startswith("ask")
        and all(view.sees(action["entity_id"]) for action in entry["actions"])
    ]
    here = [
        entry for entry in own if entry["conversation_id"] == caller.conversation_id
    ]
    if not own:
        return Proposal(speech=view.language.say("nothing_done"))
    return Proposal(
        speech=view.language.say("recalled", report=(here or own)[0]["speech"])
    )
