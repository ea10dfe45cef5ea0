"""Freeze the date and time, but not the monotonic clocks that timing and timers use."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, tzinfo
from unittest.mock import patch

from homeassistant.helpers import event
from homeassistant.util import dt as dt_util


@contextmanager
def frozen_clock(moment: datetime) -> Iterator[None]:
    """Make it `moment` for Home Assistant."""

    def now(time_zone: tzinfo | None = None) -> datetime:
        return moment.astimezone(time_zone or dt_util.get_default_time_zone())

    def utcnow() -> datetime:
        return now(UTC)

    with (
        patch.multiple(dt_util, now=now, utcnow=utcnow),
        # Otherwise a calendar's alarm for a "future" event would ring without end.
        patch.multiple(
            event, time_tracker_utcnow=utcnow, time_tracker_timestamp=moment.timestamp
        ),
        patch("time.time", moment.timestamp),
    ):
        yield
