"""The actions that take a finished plan back."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from homeassistant.core import State

from ..home.action import Action, build_action
from ..home.entity import ExposedEntity
from ..home.kinds import verbs_of
from ..home.problem import ProblemError
from ..home.values import Colour, Value
from ..home.view import HomeView
from ..request.evidence import PLAIN
from .plan import Outcome, Status
from .wording import names


def reverse(
    view: HomeView, outcomes: Sequence[Outcome]
) -> tuple[list[Action], list[str]]:
    """Return the restoring actions, and sentences on what must stay as it is."""
    by_entity: defaultdict[str, list[Outcome]] = defaultdict(list)
    for outcome in outcomes:
        if outcome.changed:
            by_entity[outcome.action.entity.ref].append(outcome)

    actions: list[Action] = []
    left: defaultdict[str, list[ExposedEntity]] = defaultdict(list)
    for ref, done in by_entity.items():
        if (entity := view.find(ref)) is None:
            continue
        if (restoring := _restore(view, entity, done)) is None:
            left["cannot_undo"].append(entity)
        elif _touched_since(done[-1], view.state(entity)):
            left["changed_since"].append(entity)
        else:
            actions += restoring
    language = view.language
    return actions, [
        language.say(key, name=names(language, entities))
        for key, entities in left.items()
    ]


def _settings(state: State) -> list[object]:
    """Return all that a person can set, and none of what the device only measures."""
    values = [
        verb.value.current(state) for verb in verbs_of(state).values() if verb.value
    ]
    return [
        state.state,
        state.last_changed,
        state.attributes.get("is_volume_muted"),
        *values,
    ]


def _touched_since(outcome: Outcome, now: State) -> bool:
    if outcome.status is Status.UNDER_WAY:
        return not (
            now.state in outcome.action.verb.moving or outcome.action.reached(now)
        )
    return _settings(now) != _settings(outcome.after)


def _restore(
    view: HomeView, entity: ExposedEntity, done: list[Outcome]
) -> list[Action] | None:
    before = done[0].before
    if done[0].members_differed:
        return None
    steps = [opposite(outcome.action, before) for outcome in reversed(done)]
    try:
        return (
            [
                replace(
                    build_action(entity, view.state(entity), *step, view.language),
                    evidence=PLAIN,
                )
                for step in dict.fromkeys(filter(None, steps))
            ]
            if all(steps)
            else None
        )
    except ProblemError:
        return None


def opposite(action: Action, before: State) -> tuple[str, Value | None] | None:
    """Return the verb and value that lead back to an earlier state."""
    verbs, verb = verbs_of(before), action.verb
    if action.reached(before) is None:
        return None
    if before.state == "off" and before.domain in {"light", "fan"}:
        return "turn_off", None
    if isinstance(verb.value, Colour) or verb.name == "set_color_temperature":
        white = before.attributes.get("color_mode") == "color_temp"
        verb = verbs.get("set_color_temperature" if white else "set_color", verb)
    elif verb.value is None:
        # "Off" forgets a mode, and "open" a position; these verbs bring them back.
        verb = verbs.get("set_mode") or verbs.get("set_position") or verb
    if verb.value:
        value = verb.value.current(before)
        return None if value is None else (verb.name, value)
    fitting = [
        other
        for other in verbs.values()
        if other.shows_done(before) and other.direction != verb.direction
    ]
    # Of "turn on" and "play", the one that pairs with what was done.
    fitting.sort(
        key=lambda other: (
            other.service != verb.service,
            other.service[:5] != verb.service[:5],
        )
    )
    return (fitting[0].name, None) if fitting else None


def restoring_half(view: HomeView, action: Action) -> Action | None:
    """Return what ends "for five minutes", if anything can."""
    state = view.state(action.entity)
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
            build_action(action.entity, state, *step, view.language) if step else None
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
