"""Judging the "if" of a change on live states."""

from homeassistant.helpers.sun import is_up

from ..home.predicate import holds
from ..home.view import HomeView
from ..request.requests import Check, Condition
from .states import tell_states


def judge_condition(view: HomeView, condition: Condition) -> tuple[bool | None, str]:
    """Return its truth and the states that decide it, or None and why not."""
    either = condition.either
    results = [_judge(view, check) for check in condition.checks]
    deciding = [result for result in results if result[0] is either]
    unknown = [reason for truth, reason in results if truth is None]
    if unknown and not deciding:
        return None, view.language.say("condition.unknown", condition=unknown[0])
    reason = " ".join(dict.fromkeys(reason for _, reason in deciding or results))
    return (either if deciding else not either) != condition.negated, reason


def _judge(view: HomeView, check: Check) -> tuple[bool | None, str]:
    test, language = check.test, view.language
    if test and test.value == "dark":
        dark = not is_up(view.hass)
        return dark != test.negated, language.say(
            "condition.sun_down" if dark else "condition.sun_up"
        )
    entities = view.lookup(check.entity_ids)
    truths = {
        e: holds(test, view.state(e), language) if test else None for e in entities
    }
    deciding = [
        entity for entity, truth in truths.items() if truth is (not check.of_all)
    ]
    if not deciding and (not truths or None in truths.values()):
        return None, check.words
    return bool(deciding) != check.of_all, tell_states(view, deciding or entities)
