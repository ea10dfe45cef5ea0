"""Handing a rule over to an automation.

No Python interface creates an automation, so the browser saves it as Home
Assistant's own editor does, between these two commands.
"""

import asyncio

from homeassistant.const import STATE_ON
from homeassistant.helpers import entity_registry as er

from ..const import DOMAIN
from ..gate.judge import Occasion, async_judge
from ..gate.plan import Decision, Plan, Source
from .command import Call, Data, command, failure
from .conversion import automation_of
from .waiting import ROW, async_jobs_of_row

LOAD_SECONDS = 10.0
_LOOKS = 50
_AUTOMATION = "automation"


@command("waiting/automation", ROW, admin=True)
async def ws_config(call: Call) -> Data:
    """Return the automation for a rule that the gate would let run now."""
    jobs = await async_jobs_of_row(call)
    actions = tuple(filter(None, (job.find(call.view) for job in jobs)))
    plan = Plan(actions, Source.SCHEDULE, "")
    verdict = await async_judge(call.view, call.policy, plan, Occasion.DUE)
    passes = verdict.decision in {Decision.RUN, Decision.ASK} and not verdict.refusals
    if not (passes and (config := automation_of(call.view, jobs))):
        raise failure("cannot_convert")
    return {"automation_id": _automation_id(call), "config": config}


@command("waiting/hand_over", ROW, admin=True, changes=True)
async def ws_hand_over(call: Call) -> Data:
    """Delete a rule once its automation runs. Saving one only begins to load it."""
    for _ in range(_LOOKS):
        entity_id = er.async_get(call.hass).async_get_entity_id(
            _AUTOMATION, _AUTOMATION, _automation_id(call)
        )
        if entity_id and call.hass.states.is_state(entity_id, STATE_ON):
            jobs = await async_jobs_of_row(call)
            await call.agent.steward.gate.scheduler.async_cancel(call.view, jobs)
            return {}
        await asyncio.sleep(LOAD_SECONDS / _LOOKS)
    raise failure("automation_not_loaded")


def _automation_id(call: Call) -> str:
    return f"{DOMAIN}_{call.data['row_id']}"
