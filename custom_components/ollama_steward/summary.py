"""What an agent's settings come to in this home, by the gate's own judgement."""

import asyncio
from dataclasses import dataclass, field, replace

from homeassistant.const import ATTR_DEVICE_CLASS
from homeassistant.core import Context, HomeAssistant

from .gate.judge import Occasion, async_judge
from .gate.plan import Decision, Plan, Source
from .gate.policy import Policy, Subject
from .home.action import Action
from .home.device import Device
from .home.index import HomeIndex
from .home.kinds import verbs_of
from .home.request import Request
from .home.view import Caller, HomeView
from .language.language import FALLBACK, load_languages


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
    language = (await hass.async_add_executor_job(load_languages))[FALLBACK]
    view = await HomeView.async_open(
        hass, HomeIndex(hass), language, Caller(Context(), "", FALLBACK)
    )
    # Counted as for a speaker who may ask for anything.
    policy = replace(policy, sensitive_satellites=frozenset())
    summary = Summary(sees=set(view.catalogue.devices))
    for entity_id, device in view.catalogue.devices.items():
        decisions = await _async_decisions(view, policy, device) - {Decision.REFUSE}
        if decisions:
            summary.changes.add(entity_id)
        if decisions - {Decision.RUN}:
            summary.asks.add(entity_id)
            if _is_trustable(view, policy, device):
                summary.trustable[entity_id] = device.name
        await asyncio.sleep(0)
    return summary


async def _async_decisions(
    view: HomeView, policy: Policy, device: Device
) -> set[Decision]:
    plans = (
        Plan((Action(device, verb),), Source.SENTENCE, Request("", ()))
        for verb in verbs_of(view.state(device)).values()
        if not verb.steps
    )
    return {
        (await async_judge(view, policy, plan, Occasion.AGREED)).decision
        for plan in plans
    }


def _is_trustable(view: HomeView, policy: Policy, device: Device) -> bool:
    decided = policy.trusted_entities | policy.always_ask_entities
    return (
        device.domain in {"script", "cover"}
        and not view.state(device).attributes.get(ATTR_DEVICE_CLASS)
        and not Subject.of(view.hass, device.entity_id).ids & decided
    )
