"""Give a home a past, in a real recorder."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from homeassistant.components.recorder.tasks import CompileMissingStatisticsTask
from homeassistant.core import HomeAssistant
from homeassistant.helpers.recorder import get_instance

from ..changes import snapshot
from ..home_assistant import running_home_assistant
from ..ports import available_port
from .case import PastState
from .clock import Clock


@asynccontextmanager
async def running_with_recorder(
    clock: Clock, history: Sequence[PastState], language: str
) -> AsyncIterator[HomeAssistant]:
    """Run a Home Assistant whose recorder began with the history, and is paused."""
    now, clock.moment = clock.moment, min(past.time for past in history)
    async with running_home_assistant(
        available_port(), ("recorder",), language
    ) as hass:
        await get_instance(hass).async_recorder_ready.wait()
        await _async_drain(hass)
        # The house is built in the present, whose states must not be the first rows.
        get_instance(hass).set_enable(False)
        clock.moment = now
        yield hass


async def async_record_history(
    hass: HomeAssistant,
    clock: Clock,
    entity_ids: Sequence[str],
    history: Sequence[PastState],
) -> None:
    """Go back to the earliest state's time, and record the way from there to now."""
    present, now = snapshot(hass, entity_ids), clock.moment
    in_order = sorted(history, key=lambda past: past.time)
    with_past = {past.entity_id for past in history}

    await _async_drain(hass)
    clock.moment = in_order[0].time
    recorder = get_instance(hass)
    recorder.set_enable(True)
    for entity_id, state in present.items():
        if entity_id not in with_past:
            hass.states.async_set(
                entity_id, state.state, state.attributes, force_update=True
            )
    recorded: set[str] = set()
    for past in in_order:
        clock.moment = past.time
        hass.states.async_set(
            past.entity_id,
            past.state,
            {**present[past.entity_id].attributes, **past.attributes},
            # The first may equal the present state, and would then leave no row.
            force_update=past.entity_id not in recorded,
        )
        recorded.add(past.entity_id)

    clock.moment = now
    for entity_id in with_past:
        state = present[entity_id]
        hass.states.async_set(entity_id, state.state, state.attributes)
    await hass.async_block_till_done()
    if any("state_class" in present[entity_id].attributes for entity_id in with_past):
        recorder.queue_task(CompileMissingStatisticsTask())
    await _async_drain(hass)


async def _async_drain(hass: HomeAssistant) -> None:
    recorder = get_instance(hass)
    # Unlike the recorder's own wait, this covers a task that has left the queue.
    await hass.async_add_executor_job(recorder.block_till_done)
    await recorder.async_block_till_done()
