"""What code settles before a model is asked, since a model could only get it wrong."""

from ..facts.states import tell_states
from ..gate.plan import Plan, Source
from ..gate.timing import timing_of
from ..home.choosing import Fit
from ..home.problem import ProblemError
from ..home.request import Request
from ..home.shortlist import make_shortlist
from ..home.view import HomeView
from ..language.clause import Mood
from ..tools import control
from ..tools.tool import Situation
from .narrowing import MOST_CALLS, only_reading
from .turn import Proposal
from .which import Choice

# "What is on Chores?" asks for no state.
_NOT_ON_OR_OFF = frozenset({"todo", "calendar"})


def by_code(view: HomeView, request: Request, *, answer: bool) -> Proposal | None:
    """Return a refusal, a question or, with the fast path on, an answer or a plan."""
    language = view.language
    if any(
        part.has_unclear_time or timing_of(view, part) is None
        for part in request.orders
    ):
        return Proposal(
            speech=f"{language.say('refusal.later')} {language.say('nothing_changed')}",
            gave_up=True,
        )
    negated = request.in_mood(Mood.NEGATED)
    if (
        negated
        and len(negated) == len(request.parts)
        and any(part.clause.cue for part in negated)
    ):
        return Proposal(speech=language.say("nothing_changed"))
    for part in request.orders:
        if part.fit is Fit.AMBIGUOUS:
            return Proposal(choice=Choice(request.text, part.devices, part.as_set))

    if (answer and not request.is_plain) or (
        answer and request.orders and request.in_mood(Mood.CONDITION)
    ):
        return _only_plan(view, request)

    # "Is the porch light on?"
    if request.parts and all(part.clause.checks_a_state for part in request.parts):
        if unknown := [
            part
            for part in request.parts
            if part.fit is Fit.UNKNOWN
            and part.devices
            and part.devices[0].domain not in _NOT_ON_OR_OFF
        ]:
            return Proposal(
                problems=(ProblemError("unknown_device", name=unknown[0].phrase),)
            )
        named = all(part.fit is Fit.NAMED for part in request.parts)
        if (
            answer
            and named
            and not any(d.domain in _NOT_ON_OR_OFF for d in request.named)
        ):
            return Proposal(speech=tell_states(view, request.named))
    return None


def _only_plan(view: HomeView, request: Request) -> Proposal | None:
    """Plan what Home Assistant's recognition would, but for a time or a condition."""
    situation = Situation(view, request, make_shortlist(request, MOST_CALLS))
    try:
        actions = [
            action
            for call in only_reading(situation) or ()
            for action in control.propose(
                situation, control.targets(situation, call.arguments), call.arguments
            )
        ]
    except ProblemError:
        return None
    return Proposal(Plan(tuple(actions), Source.WORDS, request)) if actions else None
