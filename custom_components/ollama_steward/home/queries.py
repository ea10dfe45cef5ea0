"""The services that only read. Nothing else outside the gate calls one."""

import asyncio
from typing import Any, Literal, cast

from homeassistant.const import ATTR_ENTITY_ID
from homeassistant.exceptions import HomeAssistantError

from .entity import ExposedEntity
from .problem import ProblemError
from .view import HomeView

_FETCH_SECONDS = 8


async def async_query(
    view: HomeView,
    entity: ExposedEntity,
    service: Literal["get_items", "get_events", "get_forecasts", "search_media"],
    **data: Any,
) -> Any:
    """Return an entity's response, or raise ProblemError."""
    try:
        async with asyncio.timeout(_FETCH_SECONDS):
            # No user context: Home Assistant would demand "control" for a read.
            response = await view.hass.services.async_call(
                entity.domain,
                service,
                {ATTR_ENTITY_ID: entity.entity_id, **data},
                blocking=True,
                return_response=True,
            )
        return cast("dict[str, Any]", response)[entity.entity_id]
    except (HomeAssistantError, KeyError, TimeoutError) as error:
        raise ProblemError("unreadable", name=entity.name) from error
