"""Deciding on a call of an outside tool, whose effects cannot be seen."""

from ..home.request import Part, Request
from ..home.view import HomeView
from ..language.clause import Mood
from .outside import ToolAction
from .policy import Policy


def _about(view: HomeView, request: Request, action: ToolAction) -> list[Part]:
    words = action.outside.words(view.language)
    return [p for p in request.parts if words & view.language.content(p.clause.text)]


def tool_refusal(
    view: HomeView, policy: Policy, request: Request, action: ToolAction
) -> str | None:
    """Return why a tool may not be called at all."""
    about = _about(view, request, action)
    if action.outside.key not in policy.listed_tools:
        return "not_allowed"
    if about and all(part.mood is Mood.NEGATED for part in about):
        return "negated"
    if any(part.clause.later or part.clause.when.delay for part in about):
        return "later"
    return None


def tool_doubt(view: HomeView, request: Request, action: ToolAction) -> bool:
    """Tell whether the words do not plainly ask for the call."""
    about = _about(view, request, action)
    return not (view.understood and any(_orders(part, action) for part in about))


def _orders(part: Part, action: ToolAction) -> bool:
    """Tell whether a part holds the tool's whole name and every argument."""
    clause, language = part.clause, part.said.language
    said = set(language.stems(clause.text))
    needed = {
        *language.content(action.outside.title),
        *(
            stem
            for value in action.data.values()
            for stem in language.stems(str(value))
        ),
    }
    # A time may be meant as a delay, and "cancel the order" is no order.
    doubts = (
        clause.hedged or clause.conditional or clause.when or clause.has("call_off")
    )
    return (
        part.mood is Mood.COMMAND
        and needed <= said
        and not (
            doubts or (clause.cue in {"stop", "remove"} and clause.cue not in needed)
        )
    )
