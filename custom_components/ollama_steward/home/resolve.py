"""From a request for a change to its actions: which entities, what value, and when."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from homeassistant.core import State

from ..request.requests import Amount, Control, SameAs
from ..request.when import When
from ..speech.spoken_time import spoken_day, spoken_moment
from .action import Action, build_action
from .entity import ExposedEntity
from .kinds import verbs_of
from .lookups import async_look_up
from .moments import moment, period
from .pacing import paced
from .problem import ProblemError
from .scripts import with_arguments
from .timing import UnclearTimeError, timing_of
from .values import Number
from .view import HomeView

# Few appointments are this early in the morning.
_EVENING_HOURS = (6, 7)
_TODO_DUE_DATES = 16


class AmbiguousError(Exception):
    """Several entities fit, and nothing tells which."""

    def __init__(self, candidates: list[ExposedEntity]) -> None:
        super().__init__()
        self.candidates = candidates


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
    if actions[0].verb.name == "add_item" and not (
        control.when.event or control.when.phrase or control.when.repeat
    ):
        return [_with_due_date(view, action, control.when) for action in actions]
    if actions[0].verb.name == "add_event":
        return [_with_its_time(view, action, control) for action in actions]
    timing = timing_of(view, control.when, control.until, control.condition)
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


def _with_due_date(view: HomeView, action: Action, when: When) -> Action:
    """Take an item's time as its due day. A list with no dates gets it as text."""
    span = None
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


def _with_its_time(view: HomeView, action: Action, control: Control) -> Action:
    """Give a calendar entry its start and its end. With no hour, it lasts all day."""
    hass, language, when, until = view.hass, view.language, control.when, control.until
    if when.repeat is not None or when.is_past:
        raise ProblemError("not_that_time")
    if when.clock and when.clock[0] in _EVENING_HOURS and not (when.half or when.part):
        when = replace(when, half="pm")
    if (
        when.unclear
        or (
            span := period(
                hass, replace(when, part=when.clock and when.part), past=False
            )
        )
        is None
    ):
        raise UnclearTimeError
    start = span.start
    if start == span.end:
        end = moment(hass, until, after=start) or start + timedelta(
            seconds=until.span or 3600
        )
        data = {"start_date_time": start.isoformat(), "end_date_time": end.isoformat()}
        words = spoken_moment(language, start)
    else:
        data = {"start_date": str(start.date()), "end_date": str(span.end.date())}
        words = language.say("calendar.all_day", day=spoken_day(language, start.date()))
    return replace(action, label=f"{action.value} ({words})", data=data)
