"""Keep what people are told and what calendars are given, and judge it."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, nullcontext
from http import HTTPStatus

from aiohttp import web
from homeassistant.components import persistent_notification as notifications
from homeassistant.core import Event, HomeAssistant, callback

from ..house.simulated_house.assist_satellite import EVENT_ANNOUNCED
from ..house.simulated_house.calendar import EVENT_ENTERED
from ..ports import LOOPBACK, available_port
from .case import NOTIFICATION, Expectation, Told
from .residents import add_app
from .serving import serving


@asynccontextmanager
async def listening(
    hass: HomeAssistant, phones: Mapping[str, str]
) -> AsyncIterator[list[Told]]:
    """Yield a list that grows. `phones` leads from people to their users' ids."""
    told: list[Told] = []

    @callback
    def on_event(event: Event) -> None:
        data = event.data
        told.append(Told(data["entity_id"], (data["message"],), data.get("start")))

    @callback
    def on_notification(
        change: notifications.UpdateType, changed: dict[str, notifications.Notification]
    ) -> None:
        if change is not notifications.UpdateType.REMOVED:
            # It is Markdown, in which a backslash is not shown.
            texts = (each["message"].replace("\\", "") for each in changed.values())
            told.extend(Told(NOTIFICATION, (text,)) for text in texts)

    async def on_push(request: web.Request) -> web.Response:
        push = await request.json()
        told.append(Told(push["push_token"], (push["message"],)))
        response = web.json_response({}, status=HTTPStatus.CREATED)
        # A wait would stand still for the task of a connection that stays open.
        response.force_close()
        return response

    stops = [
        hass.bus.async_listen(EVENT_ANNOUNCED, on_event),
        hass.bus.async_listen(EVENT_ENTERED, on_event),
        notifications.async_register_callback(hass, on_notification),
    ]
    url = f"http://{LOOPBACK}:{available_port()}"
    for person, user_id in phones.items():
        add_app(hass, user_id, person, url)
    async with serving(url, on_push) if phones else nullcontext():
        yield told
    for stop in stops:
        stop()


def told_faults(expectation: Expectation, told: Sequence[Told]) -> list[str]:
    """Describe what is missing, and what is there although it is not expected."""
    # A case may judge a calendar by its attributes instead.
    judged = {*expectation.changes, *expectation.ignored}
    return _unpaired(expectation.told, [t for t in told if t.to not in judged])


def _unpaired(wanted: Sequence[Told], found: Sequence[Told]) -> list[str]:
    if not wanted:
        return [f"unexpected: {each}" for each in found]
    first, *rest = wanted
    pairings = [
        _unpaired(rest, [*found[:index], *found[index + 1 :]])
        for index, each in enumerate(found)
        if first.is_met_by(each)
    ]
    if not pairings:
        return [f"missing: {first}", *_unpaired(rest, found)]
    return min(pairings, key=len)
