"""Deciding on a call of an outside tool, whose effects cannot be seen."""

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
    elif not trusted:
        reason = wrong_satellite(view, policy, Risk.SENSITIVE)
    members = {action.device.entity_id: frozenset[str]()}
    if reason:
        return Verdict(
            plan, Decision.REFUSE, (), (Refusal(action, reason),), (), members, ()
        )

    # What a tool returned is no support, and a time may be meant as a delay.
    said = view.understood and any(
        part.mood is Mood.COMMAND
        and not (
            part.clause.hedged
            or part.clause.conditional
            or part.clause.later
            or part.clause.when
        )
        for part in about
    )
    tests = {
        "sensitive": not trusted,
        "doubtful": not said,
        "always_ask": policy.confirmation == Confirmation.ALWAYS,
    }
    grounds = tuple(ground for ground, holds in tests.items() if holds)
    decision = Decision.ASK if grounds else Decision.RUN
    return Verdict(plan, decision, (action,), (), grounds, members, (action.device,))
