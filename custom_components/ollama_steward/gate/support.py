"""Whether the user's words support an action. Nothing that a tool returns can."""

from enum import StrEnum

from homeassistant.core import State

from ..home.action import Action, build_action
from ..home.choosing import Fit
from ..home.problem import ProblemError
from ..home.request import Part, Request
from ..home.scripts import arguments_were_said
from ..home.values import Number
from ..home.view import HomeView
from ..home.word_values import Text
from ..language.clause import Mood


class Support(StrEnum):
    """From best to worst. The last four drop the action."""

    SUPPORTED = "supported"
    DOUBTFUL = "doubtful"
    LATER = "later"
    CONTRADICTED = "contradicted"
    NEGATED = "negated"
    QUESTION = "question"


_RANK = list(Support)
_MOST_STEPS = 3.5


def support_for(
    view: HomeView, request: Request, action: Action
) -> tuple[Support, Part | None]:
    """Judge an action by the parts that speak of its device, and return the best."""
    if not view.understood:
        # A negation would go unseen.
        return Support.DOUBTFUL, None
    about = [
        part
        for part in request.parts
        if action.device in part.devices
        and part.fit is not Fit.UNKNOWN
        and part.mood is not Mood.CONDITION
    ]
    if any(part.mood is Mood.EXCEPTION for part in about):
        return Support.NEGATED, None
    # A part that names the device outweighs one that merely could mean it.
    about = [part for part in about if part.fit is Fit.NAMED] or about
    about = [part for part in about if part.orders] or about
    others = [part for part in request.parts if part.mood is not Mood.CONDITION]
    found = [(_by_part(view, request, part, action), part) for part in about or others]
    best, part = min(
        found, key=lambda each: _RANK.index(each[0]), default=(Support.DOUBTFUL, None)
    )
    if best is Support.DOUBTFUL and request.only_asks:
        return Support.QUESTION, None
    return best, part


def _by_part(view: HomeView, request: Request, part: Part, action: Action) -> Support:
    if part.mood is Mood.QUESTION:
        return Support.QUESTION
    if part.mood in {Mood.NEGATED, Mood.EXCEPTION}:
        return Support.NEGATED
    if part.has_unclear_time:
        return Support.LATER
    opposed = part.said.opposes(action.direction(view.state(action.device)))
    if _was_said(view, request, part, action):
        # "Down to 25" from 20 may be a slip of either word.
        sure = (
            part.sure
            and action.device in part.devices
            and not names_another_item(view, action)
            and not (
                opposed
                and action.verb.value
                and part.clause.cue not in {"open", "close", "on"}
            )
        )
        return Support.SUPPORTED if sure else Support.DOUBTFUL
    return Support.CONTRADICTED if opposed else Support.DOUBTFUL


def names_another_item(view: HomeView, action: Action) -> bool:
    """Tell whether a list's item only holds the words: "butter" in "peanut butter"."""
    content = view.language.content
    return (
        action.device.domain == "todo"
        and bool(action.label)
        and content(action.label) != content(str(action.value))
    )


def _was_said(view: HomeView, request: Request, part: Part, action: Action) -> bool:
    """Tell whether the verb and the value are among those that the words can mean."""
    state, language = view.state(action.device), view.language
    for option in part.said.options(state):
        if option.verb is action.verb and action.verb.name == "run":
            return arguments_were_said(view, action, request.text)
        if isinstance(option.verb.value, Text):
            said = language.stems(f"{request.text} {option.value or ''}")
            if option.verb is action.verb and set(
                language.stems(str(action.value))
            ) <= set(said):
                return True
            continue
        try:
            meant = build_action(
                action.device, state, option.verb.name, option.value, language
            )
        except ProblemError:
            continue
        if meant.key == action.key:
            return True
        # "Dim the lamp" leaves open how far, and "turn it on at half" implies "on".
        if meant.verb is action.verb and isinstance(action.verb.value, Number):
            if part.said.steps_freely and _is_modest(
                action, action.verb.value, state, option.verb.direction
            ):
                return True
        elif action.verb.name == "turn_on" and part.clause.cue == "on":
            return True
    return False


def _is_modest(action: Action, number: Number, state: State, direction: int) -> bool:
    """Tell whether a value is a few steps the right way, and short of off."""
    current, value = number.current(state), action.value
    if current is None or not isinstance(value, int | float) or value <= 0:
        return False
    return 0 < (value - current) * direction <= _MOST_STEPS * number.step_of(state)
