"""Freeze the date and time, but not the monotonic clocks that timing and timers use."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from unittest.mock import patch

from homeassistant.helpers import entity, event
from homeassistant.util import dt as dt_util

# Short enough that a timer which sets the next one is hardly late.
_STEP_SECONDS = 5.0
# A timer may start a task that is not meant to end.
_TASK_SECONDS = 5.0


@dataclass
class Clock:
    """The time in a home. Setting `moment` fires no timers."""

    moment: datetime
    skipped: float = 0.0
    """How far the event loop's time is ahead of the machine's."""

    def now(self, time_zone: tzinfo | None = None) -> datetime:
        """Return the local time."""
        return self.moment.astimezone(time_zone or dt_util.get_default_time_zone())

    def utcnow(self) -> datetime:
        """Return the time in UTC."""
        return self.now(UTC)

    def timestamp(self) -> float:
        """Return the Unix time."""
        return self.moment.timestamp()

    async def async_skip(self, seconds: float) -> None:
        """Move on without waiting, and let the timers on the way do their work."""
        known = asyncio.all_tasks()
        while seconds > 0:
            step = min(seconds, _STEP_SECONDS)
            seconds -= step
            self.skipped += step
            self.moment = self.utcnow() + timedelta(seconds=step)
            # The loop queues due timers behind this task, so they need a second turn.
            await asyncio.sleep(0)
            await asyncio.sleep(0)
            while started := asyncio.all_tasks() - known:
                known |= started
                await asyncio.wait(started, timeout=_TASK_SECONDS)


@contextmanager
def frozen_clock(moment: datetime) -> Iterator[Clock]:
    """Make it `moment` for Home Assistant, in the running event loop."""
    clock = Clock(moment)
    loop = asyncio.get_running_loop()
    loop_time = loop.time
    with (
        patch.multiple(dt_util, now=clock.now, utcnow=clock.utcnow),
        # Otherwise a calendar's alarm for a "future" event would ring without end.
        patch.multiple(
            event,
            time_tracker_utcnow=clock.utcnow,
            time_tracker_timestamp=clock.timestamp,
        ),
        patch("time.time", clock.timestamp),
        # It dates an entity's changes, and tells whether their context is still fresh.
        patch.object(entity, "timer", clock.timestamp),
        patch.object(loop, "time", lambda: loop_time() + clock.skipped),
    ):
        yield clock
