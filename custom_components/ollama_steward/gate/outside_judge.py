"""Deciding on a call of an outside tool, whose effects cannot be seen."""

from ..home.request import Part
from ..home.view import HomeView
from ..language.clause import Mood
from .outside import ToolAction
from .plan import Decision, Plan, Refusal, Verdict
from .policy import Confirmation, Policy
from .risk import Risk
from .satellites import wrong_satellite


def judge_tool(
    view: HomeView, policy: Policy, plan: Plan, action: ToolAction
) -> Verdict:
    """Run a trusted tool that the words ask for; ask about any other that is listed."""
    key, request, language = action.outside.key, plan.request, view.language
    trusted = key in policy.trusted_tools
    words = action.outside.words(language)
    about = [
        part for part in request.parts if words & language.content(part.clause.text)
    ]
    reason = None
    if key not in policy.listed_tools:
        reason = "not_allowed"
    elif about and all(part.mood is Mood.NEGATED for part in about):
        reason = "negated"
    elif any(part.clause.later or part.clause.when.delay for part in about):
        reason = "later"
    elif not trusted:
        reason = wrong_satellite(view, policy, Risk.SENSITIVE)
    members = {action.device.entity_id: frozenset[str]()}
    if reason:
        return Verdict(
            plan, Decision.REFUSE, (), (Refusal(action, reason),), (), members, ()
        )

    said = view.understood and any(_orders(part, action) for part in about)
    tests = {
        "sensitive": not trusted,
        "doubtful": not said,
        "always_ask": policy.confirmation == Confirmation.ALWAYS,
    }
    grounds = tuple(ground for ground, holds in tests.items() if holds)
    decision = Decision.ASK if grounds else Decision.RUN
    return Verdict(plan, decision, (action,), (), grounds, members, (action.device,))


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
