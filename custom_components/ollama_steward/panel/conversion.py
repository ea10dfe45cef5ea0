"""A rule as the configuration of a Home Assistant automation."""

from collections.abc import Sequence
from datetime import time
import json
from typing import Any

from homeassistant.const import WEEKDAYS
from homeassistant.helpers.template import is_template_string

from ..gate import wording
from ..gate.scheduler import timed_actions
from ..gate.schedules import Job
from ..gate.watcher import with_entity_ids
from ..home.rule import Config, Rule
from ..home.view import HomeView

# A sensor that has only come back has crossed nothing.
_WAS_KNOWN = (
    "{{ trigger.from_state is not none"
    " and trigger.from_state.state not in ('unavailable', 'unknown') }}"
)


def automation_of(view: HomeView, jobs: Sequence[Job]) -> Config | None:
    """Return an automation that does the same as a rule's jobs, if there is one."""
    rule, actions = jobs[0].key[1], timed_actions(view, jobs)
    if len(actions) < len(jobs) or not all(map(_is_plain, jobs)):
        return None
    triggers, conditions = rule.triggers, rule.conditions
    if rule.is_timed:
        triggers, conditions = [_clock(rule)], [*_days(rule), *conditions]
    steps: dict[str, Any] = {
        "triggers": with_entity_ids(view.hass, triggers),
        "conditions": with_entity_ids(view.hass, conditions),
        "actions": [_step(*action.service_call()) for action in actions],
    }
    # An automation would run a user's text as a template.
    holds_template = is_template_string(json.dumps(steps))
    if holds_template or not all(map(view.find, rule.watched)):
        return None
    if any(each["trigger"] == "numeric_state" for each in triggers):
        steps["conditions"].append(
            {"condition": "template", "value_template": _WAS_KNOWN}
        )
    words = wording.changes(view.language, actions)
    return {"alias": words[:1].upper() + words[1:], **steps, "mode": "single"}


def _is_plain(job: Job) -> bool:
    """Tell whether a job repeats for good, and only calls a service."""
    rule = job.key[1]
    # A routine may unlock a door, since the gate asks whenever its phrase is said.
    is_special = rule.phrase or rule.entry or job.is_saying or job.paused
    has_an_end = rule.starts or rule.ends or rule.until or job.lasts
    return rule.repeats and not (is_special or has_an_end)


def _clock(rule: Rule) -> Config:
    if sun := rule.at.get("sun"):
        offset = {"seconds": rule.at.get("delay") or 0}
        return {"trigger": "sun", "event": sun, "offset": offset}
    return {"trigger": "time", "at": str(time(*rule.at["clock"]))}


def _days(rule: Rule) -> list[Config]:
    days = [WEEKDAYS[day] for day in rule.weekdays]
    return [] if days == WEEKDAYS else [{"condition": "time", "weekday": days}]


def _step(domain: str, service: str, data: Config) -> Config:
    entity_id = data.pop("entity_id", None)
    target = {"target": {"entity_id": entity_id}} if entity_id else {}
    return {"action": f"{domain}.{service}", **target, "data": data}
