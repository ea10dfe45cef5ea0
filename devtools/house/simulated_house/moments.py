"""Dates and times in fixtures."""

from datetime import date, datetime
from typing import Any

from homeassistant.util import dt as dt_util


def date_or_time(value: Any) -> date | datetime:
    """Convert to a date, or to a time that is local unless it names its zone."""
    text = str(value)
    return dt_util.parse_date(text) or dt_util.as_local(datetime.fromisoformat(text))
