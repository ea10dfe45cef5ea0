"""A test of some entities, as Home Assistant's own trigger and condition."""

from collections.abc import Iterator
from dataclasses import dataclass

from homeassistant.const import STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import State

from ..request.requests import Check, Condition, Test
from ..speech.text import as_number
from .describe import state_word
from .entity import ExposedEntity
from .predicate import COMPARISONS, LOW_BATTERY, measured_attribute, states_for
from .problem import ProblemError
from .rule import Config
from .view import HomeView

MOST_WATCHED = 50
SILENT = [STATE_UNAVAILABLE, STATE_UNKNOWN]
_MOST_NAMES = 3
# Home Assistant's bounds leave out the number itself.
_BOUNDS = {
    "above": ("above", 0.0),
    "below": ("below", 0.0),
    "at_least": ("above", -1e-6),
    "at_most": ("below", 1e-6),
}
_CONTRARY = {"above": "at_most", "below": "at_least"}
_CONTRARY |= {second: first for first, second in _CONTRARY.items()}


@dataclass(frozen=True)
class Watch:
    """When something becomes true, whether it is so, and what that is in words."""

    triggers: list[Config]
    condition: Config
    words: str
    entities: list[ExposedEntity]


def watch(view: HomeView, condition: Condition) -> Watch:
    """Return the watch for a condition. Raises ProblemError."""
    found = [_of_check(view, check) for check in condition.checks]
    entities = [entity for each in found for entity in each.entities]
    if len(entities) > MOST_WATCHED:
        raise ProblemError("too_many_watched", limit=MOST_WATCHED)
    joined = _joined([each.condition for each in found], either=condition.either)
    return Watch(
        [trigger for each in found for trigger in each.triggers],
        _not(joined) if condition.negated else joined,
        view.language.join([each.words for each in found], either=condition.either),
        entities,
    )


def _of_check(view: HomeView, check: Check) -> Watch:
    language, test = view.language, check.test
    if test and test.value == "dark":
        dark = {"condition": "sun", "after": "sunset", "before": "sunrise"}
        words = language.say("rule.light" if test.negated else "rule.dark")
        return Watch([], _not(dark) if test.negated else dark, words, [])
    entities = view.lookup(check.entity_ids[: MOST_WATCHED + 1])
    found = [w for e in entities for w in _of_entity(view, e, test)] if test else []
    if not found:
        raise ProblemError("unclear_condition")
    names = [each.entities[0].name for each in found]
    name = (
        language.say("rule.all" if check.of_all else "rule.any", count=len(names))
        if names[_MOST_NAMES:]
        else language.join(names, either=not check.of_all)
    )
    count = len(names) if check.of_all else 1
    return Watch(
        [each.triggers[0] for each in found],
        _joined([each.condition for each in found], either=not check.of_all),
        language.counted("rule.is", count, name=name, state=found[0].words),
        [each.entities[0] for each in found],
    )


def _of_entity(view: HomeView, entity: ExposedEntity, test: Test) -> Iterator[Watch]:
    """Yield the watch for one entity, if the test can be told of it."""
    language, state = view.language, view.state(entity)
    about: Config = {"entity_id": entity.ref}
    if test.value == "low" and entity.domain == "sensor":
        test = Test("at_most", LOW_BATTERY, test.negated)
    if test.kind in COMPARISONS:
        if attribute := measured_attribute(state):
            about["attribute"] = attribute
        elif as_number(state.state) is None and state.state not in SILENT:
            return
        key, slack = _BOUNDS[_CONTRARY[test.kind] if test.negated else test.kind]
        about[key] = float(test.value) + slack
        yield Watch(
            [{"trigger": "numeric_state", **about}],
            {"condition": "numeric_state", **about},
            language.say(f"rule.{key}", value=f"{test.value:g}"),
            [entity],
        )
    elif wanted := states_for(test, state, language):
        states, is_inverse = wanted
        words = state_word(
            State(state.entity_id, states[0], state.attributes), language
        )
        condition = {"condition": "state", **about, "state": states}
        change = {"to": states, "not_from": [*states, *SILENT]}
        if is_inverse:
            change = {"from": states, "not_to": [*states, *SILENT]}
            condition = _not(condition | {"state": [*states, *SILENT]})
            words = language.say("rule.not", state=words)
        yield Watch(
            [{"trigger": "state", **about, **change}], condition, words, [entity]
        )


def _joined(conditions: list[Config], *, either: bool) -> Config:
    if len(conditions) == 1:
        return conditions[0]
    return {"condition": "or" if either else "and", "conditions": conditions}


def _not(condition: Config) -> Config:
    return {"condition": "not", "conditions": [condition]}
