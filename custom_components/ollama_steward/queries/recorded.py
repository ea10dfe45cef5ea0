"""Reading the recorder a page at a time, in its own threads. No row is kept."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
import math
from typing import cast

from homeassistant.components.recorder import history, statistics
from homeassistant.core import HomeAssistant, State
from homeassistant.helpers.recorder import get_instance
from homeassistant.util import dt as dt_util

from ..home.moments import Period
from ..speech.text import as_number

# A small page is freed before it can set off a full garbage collection.
_PAGE = 400
# Beyond this, long-term statistics are used where a sensor has them.
_LONGEST_RAW = timedelta(days=2)
_METER_RESET = 0.9


@dataclass
class Numbers:
    """A summary of the values that an entity had."""

    lowest: float = math.inf
    highest: float = -math.inf
    mean: float = 0
    change: float = 0
    lowest_at: datetime | None = None
    highest_at: datetime | None = None


async def async_changes(
    hass: HomeAssistant, entity_id: str, span: Period, attribute: str | None = None
) -> AsyncIterator[tuple[datetime, str]]:
    """Yield the state at the start of a period, then each later one."""
    run = get_instance(hass).async_add_executor_job
    start, end = span.start, span.end + timedelta(seconds=1)
    if attribute:
        # Thermostats and the weather write few rows, and only these have attributes.
        found = await run(
            partial(
                history.get_significant_states,
                hass,
                start,
                end,
                [entity_id],
                significant_changes_only=False,
            )
        )
        for state in cast("list[State]", found.get(entity_id, ())):
            yield (
                dt_util.as_local(state.last_updated),
                str(state.attributes.get(attribute)),
            )
        return
    while True:
        page = await run(_page, hass, entity_id, Period(start, end), span.start)
        for row in page:
            yield row
        if len(page) < _PAGE:
            return
        start = page[-1][0] + timedelta(microseconds=1)


def _page(
    hass: HomeAssistant, entity_id: str, span: Period, since: datetime
) -> list[tuple[datetime, str]]:
    states = history.state_changes_during_period(
        hass,
        dt_util.as_utc(span.start),
        dt_util.as_utc(span.end),
        entity_id,
        no_attributes=True,
        limit=_PAGE,
        include_start_time_state=span.start == since,
    )
    return [
        (dt_util.as_local(state.last_updated), state.state)
        for state in states.get(entity_id, ())
    ]


async def async_numbers(
    hass: HomeAssistant, state: State, span: Period, attribute: str | None
) -> Numbers | None:
    """Summarise a period; None if nothing was recorded."""
    if span.end - span.start > _LONGEST_RAW and (
        kept := await _async_statistics(hass, state, span)
    ):
        return kept
    summary = Numbers()
    last: tuple[float, float] | None = None
    first_time = area = 0.0
    resets = (
        state.attributes.get("state_class") != "total"
        or "last_reset" in state.attributes
    )
    async for moment, text in async_changes(hass, state.entity_id, span, attribute):
        if (value := as_number(text)) is None:
            continue
        time = moment.timestamp()
        if value < summary.lowest:
            summary.lowest, summary.lowest_at = value, moment
        if value > summary.highest:
            summary.highest, summary.highest_at = value, moment
        if last:
            area += last[1] * (time - last[0])
            summary.change += (
                value if resets and value < last[1] * _METER_RESET else value - last[1]
            )
        else:
            first_time = time
        last = time, value
    if last is None:
        return None
    end = max(span.end.timestamp(), last[0])
    area += last[1] * (end - last[0])
    summary.mean = area / (end - first_time) if end > first_time else last[1]
    return summary


async def _async_statistics(
    hass: HomeAssistant, state: State, span: Period
) -> Numbers | None:
    if "state_class" not in state.attributes:
        return None
    found = await get_instance(hass).async_add_executor_job(
        statistics.statistic_during_period,
        hass,
        dt_util.as_utc(span.start),
        dt_util.as_utc(span.end),
        state.entity_id,
        None,
        None,
    )
    if found.get("min") is not None:
        return Numbers(found["min"], found["max"], found["mean"])
    return None if found.get("change") is None else Numbers(change=found["change"])
