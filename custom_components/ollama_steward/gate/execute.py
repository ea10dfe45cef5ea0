"""Calling services, and looking at what happened. This is gate rule 8."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
import logging
from typing import Any

from homeassistant.const import ATTR_ASSUMED_STATE, STATE_UNAVAILABLE
from homeassistant.core import Event, EventStateChangedData, State, callback
from homeassistant.helpers.event import async_track_state_change_event

from ..home.action import Action
from ..home.pacing import paced
from ..home.view import HomeView
from .outside import ToolAction, async_call_outside
from .plan import Outcome, Status
from .policy import GUARDED_DOMAINS
from .reach import members_of
from .telling import async_tell, is_saying

_LOGGER = logging.getLogger(__name__)

CALL_SECONDS = 10.0
WATCH_SECONDS = 3.0
_LEVELS = ("brightness", "current_position", "percentage", "volume_level")
_FAULT_STATES = frozenset({"jammed", "error"})


async def async_execute(
    view: HomeView, actions: Sequence[Action]
) -> tuple[Outcome, ...]:
    """Run each action once: devices side by side, one device's actions in order."""
    by_entity: defaultdict[str, list[Action]] = defaultdict(list)
    for action in actions:
        by_entity[action.entity.entity_id].append(action)

    async def in_order(queue: list[Action]) -> list[Outcome]:
        return [await _run(view, action) for action in queue]

    # An eager task runs its call at once, so a large plan is begun a slice at a time.
    results = await asyncio.gather(
        *[
            view.hass.async_create_task(in_order(queue))
            async for queue in paced(by_entity.values())
        ]
    )
    return tuple(outcome for outcomes in results for outcome in outcomes)


async def _run(view: HomeView, action: Action) -> Outcome:
    if isinstance(action, ToolAction):
        text, failed = await async_call_outside(action)
        unseen = State("tool.outside", "unknown")
        status = Status.FAILED if failed else Status.DONE
        return Outcome(
            action, status, unseen, unseen, response={"result": text} if text else None
        )
    if is_saying(action):
        return await async_tell(view, action)
    before = view.state(action.entity)
    differed = _members_differ(view, before)
    already = (
        _is_exactly(action, before)
        and not differed
        and not before.attributes.get(ATTR_ASSUMED_STATE)
    )
    response: dict[str, Any] = {}
    if before.state == STATE_UNAVAILABLE:
        status = Status.NOT_RESPONDING
    elif already and before.domain == "cover":
        # Many openers only have a button: "close" would open a closed door.
        status = Status.ALREADY
    else:
        status = await _call_and_watch(view, action, before, response)
        if already and status is Status.DONE:
            status = Status.ALREADY
    return Outcome(
        action, status, before, view.state(action.entity), differed, response or None
    )


def _members_differ(view: HomeView, group: State) -> bool:
    members = map(view.hass.states.get, members_of(view.hass, group.entity_id))
    levels = {
        (member.state, *map(member.attributes.get, _LEVELS))
        for member in members
        if member and group.domain in {member.domain, "group"}
    }
    return len(levels) > 1


def _is_exactly(action: Action, state: State) -> bool:
    """Tell whether a state is the goal, without the tolerance for rounding."""
    if kind := action.verb.value:
        return kind.current(state) == action.value
    return bool(action.reached(state))


async def _call_and_watch(
    view: HomeView, action: Action, before: State, response: dict[str, Any]
) -> Status:
    hass = view.hass
    domain, service, data = action.service_call()

    async def call() -> bool:
        try:
            given = await hass.services.async_call(
                domain,
                service,
                data,
                blocking=True,
                context=view.caller.context,
                return_response=bool(action.responder),
            )
        except Exception as error:  # noqa: BLE001 - any integration's code runs here
            _LOGGER.warning(
                "%s.%s failed for %s: %s",
                domain,
                service,
                action.entity.entity_id,
                # A panel may quote the code that it refused.
                type(error).__name__ if "code" in data else error,
            )
            return False
        response.update(given or {})
        return True

    with _watching(view, action, before) as (settled, seen):
        # A slow call is left to finish: cancelling it could stop a door half way.
        task = hass.async_create_background_task(call(), f"{domain}.{service}")
        await asyncio.wait([task], timeout=CALL_SECONDS)
        now = view.state(action.entity)
        if not task.done():
            return _observe(now, action, before) or Status.NOT_RESPONDING
        if not task.result():
            return Status.FAILED
        if action.reached(now) is None:
            return Status.DONE
        if not _is_final(action, _observe(now, action, before)):
            with suppress(TimeoutError):
                async with asyncio.timeout(WATCH_SECONDS):
                    await settled.wait()
    now = view.state(action.entity)
    # A fan with three speeds may have been on the nearest one all along.
    near = Status.ALREADY if action.reached(now) else Status.NOT_RESPONDING
    # An automation may have changed it back at once. A lock is told as it is now.
    passed = Status.DONE in seen and before.domain not in GUARDED_DOMAINS
    return _observe(now, action, before) or (Status.DONE if passed else near)


@contextmanager
def _watching(
    view: HomeView, action: Action, before: State
) -> Iterator[tuple[asyncio.Event, set[Status | None]]]:
    """Collect what the entity's states show, and signal one that is final."""
    settled, seen = asyncio.Event(), set[Status | None]()

    @callback
    def look(event: Event[EventStateChangedData]) -> None:
        if state := event.data["new_state"]:
            seen.add(status := _observe(state, action, before))
            if _is_final(action, status):
                settled.set()

    stop = async_track_state_change_event(view.hass, action.entity.entity_id, look)
    try:
        yield settled, seen
    finally:
        stop()


def _is_final(action: Action, status: Status | None) -> bool:
    # A bolt takes a second, so its end is worth waiting for. A door takes twenty.
    is_turning = action.entity.domain == "lock" and status is Status.UNDER_WAY
    return status is not None and not is_turning


def _observe(state: State, action: Action, before: State) -> Status | None:
    if state.state == STATE_UNAVAILABLE:
        return None
    if state.state in action.verb.moving:
        return Status.UNDER_WAY
    kind = action.verb.value
    moved = kind is not None and kind.current(state) != kind.current(before)
    if _is_exactly(action, state) or (moved and action.reached(state)):
        return Status.DONE
    return Status.FAILED if state.state in _FAULT_STATES else None
