"""The result of a dry run."""

from typing import Any

from ..gate.journal import list_actions
from ..gate.plan import Verdict
from .turn import Proposal, Turn


def explanation(
    turn: Turn, proposal: Proposal, verdict: Verdict | None, said: str
) -> dict[str, Any]:
    """Return the plan, the decision and the reasons, as plain data."""
    common = {
        "speech": " ".join(filter(None, [turn.transcript.speech, said])),
        "model_calls": turn.usage.model_calls,
    }
    if verdict:
        return {
            **common,
            "plan": list_actions(verdict),
            "source": verdict.plan.source.value,
            "decision": verdict.decision.value,
            "reasons": verdict.reasons,
        }
    causes = [
        *(problem.key for problem in proposal.problems),
        proposal.fault,
        proposal.handed_over,
    ]
    decision = (
        "hand_over"
        if proposal.handed_over
        else "ask_which"
        if proposal.choice
        else "no_plan"
    )
    return {
        **common,
        "plan": [],
        "source": None,
        "decision": decision,
        "reasons": [str(cause) for cause in causes if cause],
    }
