"""When an action runs. Only the user's words decide that, never the model."""

from dataclasses import replace
from datetime import timedelta

from homeassistant.core import State
from homeassistant.util import dt as dt_util

from ..home.action import NOW, Action, Timing, build_action
from ..home.kinds import verbs_of
from ..home.moments import moment
from ..home.problem import ProblemError
from ..home.request import Part
from ..home.view import HomeView
from ..language.when import When
from .undo import opposite

FURTHEST = timedelta(days=31)


def timing_of(view: HomeView, part: Part | None) -> Timing | None:
    """Return the timing that a part gives; None if it cannot be kept."""
    if part is None or not part.puts_off:
        return NOW
    when, now = part.clause.when, dt_util.now()
    at = moment(view.hass, when)
    timing = Timing(after=when.delay or 0, lasts=when.span or 0)
    timing = (
        replace(timing, until=at) if when.edge == "until" else replace(timing, at=at)
    )
    if at is None:
        # "Tomorrow morning" has no hour.
        sound = when in {
            When(delay=when.delay, span=when.span, day=day) for day in (None, 0)
        }
    else:
        sound = now < at <= now + FURTHEST and not when.is_past and not when.delay
    too_far = timing.after + timing.lasts > FURTHEST.total_seconds()
    return timing if sound and timing != NOW and not too_far else None


def restoring_half(view: HomeView, action: Action) -> Action | None:
    """Return what ends "for five minutes", if anything can."""
    state = view.state(action.device)
    step = (
        _contrary(action, state)
        if action.reached(state) and not action.verb.value
        else opposite(action, state)
    )
    if action.reached(state) and action.verb.direction < 0:
        # What was off anyway stays off.
        step = action.verb.name, None
    elif action.verb.name == "play_media":
        step = "pause", None
    elif action.verb.name == "clean_area":
        step = "return_to_base", None
    try:
        return (
            build_action(action.device, state, *step, view.language) if step else None
        )
    except ProblemError:
        return None


def _contrary(action: Action, state: State) -> tuple[str, None] | None:
    """Return "off" for a fan that is to run for five minutes and is on already."""
    verbs = list(verbs_of(state).values())
    others = [v for v in verbs if v.goal and v.direction * action.verb.direction < 0]
    nearest = min(
        others,
        key=lambda v: abs(verbs.index(v) - verbs.index(action.verb)),
        default=None,
    )
    return (nearest.name, None) if nearest else None
