"""The result of a dry run."""

from typing import Any

from ..gate import wording
from ..gate.journal import list_actions, understood
from ..gate.plan import Verdict
from .acting import Acting


def explanation(acting: Acting, verdict: Verdict | None, said: str) -> dict[str, Any]:
    """Return the plan, the decision and the reasons, as plain data."""
    turn, proposal = acting.turn, acting.proposal
    common = {
        "speech": " ".join(filter(None, [turn.transcript.speech, said])),
        "model_calls": turn.usage.model_calls,
    }
    if verdict:
        return {
            **common,
            "plan": list_actions(verdict),
            "understood": understood(turn.view, verdict),
            "refusals": wording.refusals(turn.view.language, verdict.refusals),
            "source": verdict.plan.source.value,
            "decision": verdict.decision.value,
            "reasons": verdict.reasons,
        }
    causes = [
        *(problem.key for problem in acting.problems),
        proposal.fault,
        acting.handed_over,
    ]
    decision = (
        "hand_over"
        if acting.handed_over
        else "ask_which"
        if acting.question and acting.question.candidates
        else "no_plan"
    )
    return {
        **common,
        "plan": [],
        "source": None,
        "decision": decision,
        "reasons": [str(cause) for cause in causes if cause],
    }
