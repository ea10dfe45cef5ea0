"""What an agent's settings come to in this home, by the gate's own judgement."""

import asyncio
from dataclasses import dataclass, field, replace

from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.core import Context, HomeAssistant

from .gate.judge import Occasion, async_judge
from .gate.plan import Decision, Plan, Source
from .gate.policy import Policy, Subject
from .home.action import Action
from .home.entity import ExposedEntity
from .home.index import HomeIndex
from .home.kinds import verbs_of
from .home.view import Caller, HomeView
from .speech.language import ENGLISH


@dataclass
class Summary:
    """Entity ids, each set within the one before."""

    sees: set[str] = field(default_factory=set)
    changes: set[str] = field(default_factory=set)
    asks: set[str] = field(default_factory=set)
    trustable: dict[str, str] = field(default_factory=dict)
    """The names of what asks only because the gate cannot tell what it does."""


async def async_summarise(hass: HomeAssistant, policy: Policy) -> Summary:
    """Put every verb of every exposed entity to the gate."""
    view = await HomeView.async_open(
        hass, HomeIndex(hass), Caller(Context(), "", ENGLISH)
    )
    # Counted as for a speaker who may ask for anything.
    policy = replace(policy, sensitive_satellites=frozenset())
    summary = Summary(sees=set(view.catalogue.entities))
    for entity_id, entity in view.catalogue.entities.items():
        decisions = await _async_decisions(view, policy, entity) - {Decision.REFUSE}
        if decisions:
            summary.changes.add(entity_id)
        if decisions - {Decision.RUN}:
            summary.asks.add(entity_id)
            if _is_trustable(view, policy, entity):
                summary.trustable[entity_id] = entity.name
        await asyncio.sleep(0)
    return summary


async def _async_decisions(
    view: HomeView, policy: Policy, entity: ExposedEntity
) -> set[Decision]:
    plans = (
        Plan((Action(entity, verb),), Source.SENTENCE, "")
        for verb in verbs_of(view.state(entity)).values()
        if not verb.steps
    )
    return {
        (await async_judge(view, policy, plan, Occasion.AGREED)).decision
        for plan in plans
    }


def _is_trustable(view: HomeView, policy: Policy, entity: ExposedEntity) -> bool:
    decided = policy.trusted_entities | policy.always_ask_entities
    return (
        entity.domain in {"script", "cover"}
        and not view.state(entity).attributes.get(ATTR_DEVICE_CLASS)
        and not Subject.of(view.hass, entity.entity_id).ids & decided
    )
