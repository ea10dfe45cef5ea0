"""Sending a query to where its answer is."""

from ..home.pacing import paced
from ..home.problem import ProblemError
from ..home.view import HomeView
from ..request.requests import Query
from .calendar import async_events
from .forecast import async_weather
from .history import async_history
from .lists import async_items
from .states import async_states

HOLD_OUTSIDE_TEXT = frozenset(
    {"todo", "calendar", "media_player", "input_text", "text"}
)


async def async_answer(view: HomeView, query: Query) -> str:
    """Return whole sentences, fit for the user and the model. Raises ProblemError."""
    entities = [
        e async for each in paced(query.entity_ids) for e in view.lookup([each])
    ]
    if not entities:
        raise ProblemError("no_device")
    domains = {entity.domain for entity in entities}
    try:
        if domains == {"todo"}:
            return await async_items(view, query, entities)
        if domains == {"calendar"}:
            return await async_events(view, query, entities)
        if query.past:
            return await async_history(view, query, entities)
        if domains == {"weather"} and (query.when or not query.unit):
            return await async_weather(view, query, entities[0])
    except OverflowError as error:
        raise ProblemError("not_that_time") from error
    return await async_states(view, query, entities)
