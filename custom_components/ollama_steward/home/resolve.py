"""From a request for a change to its actions: which entities, what value, and when."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from homeassistant.core import State
from homeassistant.util import dt as dt_util

from ..request.requests import Amount, Control, SameAs
from ..request.when import NOW, When
from ..speech.spoken_time import spoken_day
from .action import Action, Timing, build_action
from .entity import ExposedEntity
from .kinds import verbs_of
from .lookups import async_look_up
from .moments import moment, period
from .pacing import paced
from .problem import ProblemError
from .scripts import with_arguments
from .values import Number
from .view import HomeView

FURTHEST = timedelta(days=31)
_TODO_DUE_DATES = 16


class AmbiguousError(Exception):
    """Several entities fit, and nothing tells which."""

    def __init__(self, candidates: list[ExposedEntity]) -> None:
        super().__init__()
        self.candidates = candidates


class UnclearTimeError(Exception):
    """It is for later, but the time is not known."""


def prefer[T](items: list[T], test: Callable[[T], object]) -> list[T]:
    """Narrow some items, unless that would leave none."""
    return [item for item in items if test(item)] or items if items[1:] else items


async def async_resolve(
    view: HomeView, control: Control, recent: Collection[str] = ()
) -> list[Action]:
    """Return the actions. Members of a set that cannot do it are left out.

    Raises ProblemError, AmbiguousError or UnclearTimeError.
    """
    actions, problems = [], []
    async for entity_id in paced(control.target.entity_ids):
        for entity in view.lookup([entity_id]):
            try:
                actions.append(action_for(view, entity, control.verb, control.value))
            except ProblemError as problem:
                problems.append(problem)
    serious = [p for p in problems if p.key not in {"unsupported", "read_only_device"}]
    if not actions or (serious and not control.target.one_of):
        raise next(iter(serious or problems), ProblemError("no_device"))
    if control.target.one_of:
        actions = _settled(view, actions, recent, by_area=control.target.by_area)
    elif actions[0].verb.name != "turn_on":
        # A command may wake a player that is off.
        actions = prefer(
            actions,
            lambda a: (
                a.entity.domain != "media_player" or view.state(a.entity).state != "off"
            ),
        )
    actions = await async_look_up(view, actions)
    if actions[0].verb.name == "add_item":
        return [_with_due_date(view, action, control.when) for action in actions]
    timing = _timing(view, control.when, control.until)
    if actions[0].verb.name == "fade":
        data, timing = {"transition": timing.lasts or 5}, replace(timing, lasts=0)
        actions = [replace(action, data=data) for action in actions]
    return [replace(action, timing=timing) for action in actions]


def action_for(
    view: HomeView, entity: ExposedEntity, verb: str, value: object
) -> Action:
    """Return one entity's action for now. Raises ProblemError."""
    state = view.state(entity)
    if isinstance(value, SameAs):
        value = _copied(view, entity, value)
    elif isinstance(value, Amount) and value.unit in {"°C", "°F"}:
        own = view.hass.config.units.temperature(value.number, value.unit)
        value = Amount(own if own == value.number else round(2 * own) / 2, "°")
    if entity.domain == "script":
        action = build_action(entity, state, verb, None, view.language)
        return with_arguments(view, action, value if isinstance(value, dict) else {})
    return build_action(entity, state, verb, value, view.language)


def _copied(view: HomeView, entity: ExposedEntity, source: SameAs) -> object:
    for other in view.lookup([source.entity_id]):
        state = view.state(other)
        for verb in verbs_of(state).values():
            if isinstance(verb.value, Number) and other.domain == entity.domain:
                return verb.value.current(state)
    raise ProblemError("unsupported", name=entity.name)


def _settled(
    view: HomeView, actions: list[Action], recent: Collection[str], *, by_area: bool
) -> list[Action]:
    """Go by the speaker's area, the last turn, and then by what would change."""
    area = view.area

    def state(action: Action) -> State:
        return view.state(action.entity)

    actions = prefer(actions, lambda action: area and action.entity.area is area)
    actions = prefer(actions, lambda action: action.entity.entity_id in recent)
    if actions[0].entity.domain == "media_player" and actions[0].verb.name != "turn_on":
        wanted = "paused" if actions[0].verb.name == "play" else "playing"
        actions = prefer(actions, lambda action: state(action).state == wanted)
    if len({action.entity.area for action in actions}) == 1:
        if by_area:
            return actions
        actions = prefer(actions, lambda action: not action.reached(state(action)))
    if actions[1:]:
        raise AmbiguousError([action.entity for action in actions])
    return actions


def _timing(view: HomeView, when: When, until: When) -> Timing:
    now = dt_util.now()
    at = moment(view.hass, when)
    if when.repeat is not None or when.is_past or until.is_past:
        raise ProblemError("not_that_time")
    if when.unclear or until.unclear or not (at or when.delay or when == NOW):
        raise UnclearTimeError
    if at and when.delay and not when.sun:
        raise UnclearTimeError
    after = 0 if at else when.delay or 0
    start = at or now + timedelta(seconds=min(after, 2 * FURTHEST.total_seconds()))
    end = moment(view.hass, until, after=start)
    lasts = 0 if end else until.span or until.delay or 0
    if until != NOW and not (end or lasts):
        raise UnclearTimeError
    in_reach = now <= start <= (end or start) <= now + FURTHEST
    if not in_reach or lasts > FURTHEST.total_seconds():
        raise ProblemError("not_that_time")
    return Timing(at, after, lasts, end)


def _with_due_date(view: HomeView, action: Action, when: When) -> Action:
    """Take an item's time as its due day. A list with no dates gets it as text."""
    span = None
    if when.repeat is not None:
        raise ProblemError("not_that_time")
    with suppress(OverflowError):
        span = period(view.hass, when, past=False)
    if span is None:
        return action
    day = span.start.date()
    due = view.language.say("list.due_on", day=spoken_day(view.language, day))
    features = view.state(action.entity).attributes.get("supported_features", 0)
    if not features & _TODO_DUE_DATES:
        return replace(action, value=f"{action.value} ({day.isoformat()})")
    return replace(
        action, label=f"{action.value} ({due})", data={"due_date": day.isoformat()}
    )
