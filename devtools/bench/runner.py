"""Run one case in a Home Assistant of its own."""

from contextlib import nullcontext
import gc

from homeassistant.auth.const import GROUP_ID_ADMIN
from homeassistant.components.conversation import HOME_ASSISTANT_AGENT
from homeassistant.core import HomeAssistant

from ..dialogue import Dialogue
from ..home_assistant import running_home_assistant
from ..house import async_build_house
from ..ports import available_port
from . import scoring
from .agents import DEFAULT, STEWARDS, Model, async_add_model_agent, async_warm
from .case import Case, Result, Usage
from .clock import frozen_clock
from .user import SimulatedUser


async def async_run_case(case: Case, agent: str, model: Model | None) -> Result:
    """Put a case to an agent and score it. Only `default` needs no model."""
    with frozen_clock(case.now) if case.now else nullcontext():
        async with running_home_assistant(available_port(), (), case.language) as hass:
            dialogue = await _async_open_dialogue(hass, case, agent, model)
            start = scoring.published_values(hass, dialogue.house.entity_ids)
            user = SimulatedUser(dialogue, agent in STEWARDS)
            # The homes of earlier cases must not be collected on this one's time.
            gc.collect()
            await user.async_converse([case.sentence, *case.follow_ups])
            end = scoring.published_values(hass, dialogue.house.entity_ids)

    expectation = case.expectation
    wrong = scoring.differences(expectation, start, end)
    return Result(
        case=case,
        agent=agent,
        reply=user.reply,
        seconds=user.seconds,
        usage=await model.meter.async_read() if model else Usage(),
        asked=user.asked,
        faults=[
            *filter(None, [user.breakdown]),
            *(fault for faults in wrong.values() for fault in faults),
            *scoring.reply_faults(expectation, user.reply),
        ],
        unasked_wrong_changes=[
            entity_id
            for entity_id in wrong
            if entity_id in user.changed_unasked and start[entity_id] != end[entity_id]
        ],
        devices_to_change=len(scoring.differences(expectation, start, start)),
        clear=(
            scoring.is_clear_command(expectation, start)
            if case.clear is None
            else case.clear
        ),
    )


async def _async_open_dialogue(
    hass: HomeAssistant, case: Case, agent: str, model: Model | None
) -> Dialogue:
    house = await async_build_house(hass, case.fixtures, case.setup)
    user = await hass.auth.async_create_user("Resident", group_ids=[GROUP_ID_ADMIN])
    agent_id = (
        await async_add_model_agent(hass, agent, model)
        if model and agent != DEFAULT
        else HOME_ASSISTANT_AGENT
    )
    device_id = house.device_ids[case.context_device] if case.context_device else None
    dialogue = Dialogue(hass, house, agent_id, user.id, device_id)
    await async_warm(dialogue, agent, model)
    return dialogue
