"""Tilt, fades, stepped volume, due dates and inert kinds in the simulated house."""

from homeassistant.exceptions import ServiceNotSupported
import pytest

from .test_house import ask, build, call


def values(hass, entity_id, *names):
    state = hass.states.get(entity_id)
    return [state.state, *map(state.attributes.get, names)]


async def test_a_cover_that_only_tilts_is_closed_by_its_slats(hass):
    await build(hass, "cover.a", attributes={"current_tilt_position": 40})
    assert values(hass, "cover.a", "current_tilt_position") == ["open", 40]
    await call(hass, "cover.a", "close_cover_tilt")
    assert values(hass, "cover.a", "current_tilt_position") == ["closed", 0]
    with pytest.raises(ServiceNotSupported):
        await call(hass, "cover.a", "open_cover")


async def test_lift_and_tilt_are_independent(hass):
    both = {"current_position": 60, "current_tilt_position": 80}
    await build(hass, "cover.a", attributes=both)
    await call(hass, "cover.a", "set_cover_tilt_position", tilt_position=0)
    assert values(hass, "cover.a", *both) == ["open", 60, 0]
    await call(hass, "cover.a", "open_cover")
    assert values(hass, "cover.a", *both) == ["open", 100, 0]


async def test_a_moving_cover_stops(hass):
    moving = {"current_position": 60, "supported_features": 15}
    await build(hass, "cover.a", "closing", moving)
    assert values(hass, "cover.a") == ["closing"]
    await call(hass, "cover.a", "stop_cover")
    assert values(hass, "cover.a", "current_position") == ["open", 60]


async def test_a_light_publishes_its_last_transition(hass):
    await build(hass, "light.a", attributes={"supported_features": ["transition"]})
    await call(hass, "light.a", "turn_on", transition=600)
    assert values(hass, "light.a", "last_transition") == ["on", 600]
    await call(hass, "light.a", "turn_off", transition=5)
    assert values(hass, "light.a", "last_transition") == ["off", 5]
    await call(hass, "light.a", "turn_on")
    assert values(hass, "light.a", "last_transition") == ["on", None]


async def test_a_player_that_only_steps_its_volume(hass):
    stepping = {"supported_features": ["volume_step"], "volume_level": 0.3}
    await build(hass, "media_player.a", "on", stepping)
    for service in ("volume_up", "volume_up", "volume_down"):
        await call(hass, "media_player.a", service)
    assert values(hass, "media_player.a", "volume_level") == ["on", 0.4]
    with pytest.raises(ServiceNotSupported):
        await call(hass, "media_player.a", "volume_set", volume_level=1)


async def test_a_list_with_a_due_date_takes_more(hass):
    rent = {"summary": "Rent", "due": "2030-01-01", "description": None}
    await build(hass, "todo.a", attributes={"todo_items": [rent]})
    await call(hass, "todo.a", "add_item", item="Tax", due_date="2030-02-02")
    items = (await ask(hass, "todo.a", "get_items"))["items"]
    assert [item["due"] for item in items] == ["2030-01-01", "2030-02-02"]


async def test_a_timed_event_joins_one_with_no_location(hass):
    old = {"summary": "A", "start": "2099-02-01", "end": "2099-02-02", "location": None}
    await build(hass, "calendar.a", attributes={"events": [old]})
    times = {"start_date_time": "2099-01-01 18:00", "end_date_time": "2099-01-01 19:00"}
    await call(hass, "calendar.a", "create_event", summary="B", **times)
    assert values(hass, "calendar.a", "message", "start_time") == [
        "off",
        "B",
        "2099-01-01 18:00:00",
    ]


async def test_an_inert_kind_publishes_its_state(hass):
    await build(hass, "camera.a", "idle", {"supported_features": ["ON_OFF"]})
    assert values(hass, "camera.a", "supported_features") == ["idle", None]
