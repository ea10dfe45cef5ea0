"""What lists and calendars hold. It is other people's text: data, never an order."""

import asyncio
from collections.abc import Iterable
from typing import Any, Literal, cast

from homeassistant.const import ATTR_ENTITY_ID, STATE_UNAVAILABLE
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from ..language.text import one_line
from .device import Device
from .view import HomeView

_MOST_ENTRIES = 20
_DAYS_AHEAD = 7
_FETCH_SECONDS = 5


async def async_lines(view: HomeView, devices: Iterable[Device]) -> list[str]:
    """Return each device as the model reads it, with what it holds."""
    return list(await asyncio.gather(*(_line(view, device) for device in devices)))


async def _line(view: HomeView, device: Device) -> str:
    try:
        async with asyncio.timeout(_FETCH_SECONDS):
            entries = await _entries(view, device)
    except HomeAssistantError, TimeoutError:
        return f"{device.name}: could not be read"
    if entries is None:
        return view.line(device)
    more = len(entries) - _MOST_ENTRIES
    shown = [*entries[:_MOST_ENTRIES], *([f"{more} more"] if more > 0 else [])]
    return f"{device.name}: {', '.join(shown) or 'nothing'}"


async def _entries(view: HomeView, device: Device) -> list[str] | None:
    if view.state(device).state == STATE_UNAVAILABLE:
        return None
    if device.domain == "todo":
        found = await _query(view, device, "get_items", status="needs_action")
        return [_quoted(item["summary"]) for item in found["items"]]
    if device.domain == "calendar":
        found = await _query(view, device, "get_events", duration={"days": _DAYS_AHEAD})
        return [f"{_when(e['start'])} {_quoted(e['summary'])}" for e in found["events"]]
    return None


async def _query(
    view: HomeView,
    device: Device,
    service: Literal["get_items", "get_events"],
    **data: Any,
) -> dict[str, Any]:
    # No user context: these only read, but Home Assistant would demand "control".
    response = await view.hass.services.async_call(
        device.domain,
        service,
        {ATTR_ENTITY_ID: device.entity_id, **data},
        blocking=True,
        return_response=True,
    )
    return cast("dict[str, dict[str, Any]]", response)[device.entity_id]


def _quoted(text: str) -> str:
    return f'"{one_line(text)}"'


def _when(start: str) -> str:
    if day := dt_util.parse_date(start):
        return f"{day:%A %Y-%m-%d}"
    moment = dt_util.parse_datetime(start, raise_on_error=True)
    return f"{dt_util.as_local(moment):%A %Y-%m-%d %H:%M}"
