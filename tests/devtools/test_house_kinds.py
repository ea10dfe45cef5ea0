"""Settings, helpers, scripts, scenes and libraries in the simulated house."""

from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er
import pytest

from devtools.house import FixtureError, async_build_house

from .test_house import ask, build, call, published

HEATER = {"operation_list": ["off", "eco", "electric"], "away_mode": False}
LIMITS = {"min": 1, "max": 9}
OPTIONS = {"options": ["Low", "High"]}
TIME = {"has_time": True}


@pytest.mark.parametrize(
    ("entity_id", "state", "attributes", "service", "data", "expected"),
    [
        ("number.a", 2, LIMITS, "set_value", {"value": 7}, "7.0"),
        ("select.a", None, OPTIONS, "select_next", {}, "High"),
        ("lawn_mower.a", None, None, "start_mowing", {}, "mowing"),
        ("lawn_mower.a", "mowing", None, "pause", {}, "paused"),
        ("lawn_mower.a", "mowing", None, "dock", {}, "returning"),
        ("lawn_mower.a", "mowing", {"supported_features": 8}, "stop", {}, "idle"),
        ("water_heater.a", "off", HEATER, "turn_on", {}, "eco"),
        ("water_heater.a", None, None, "turn_off", {}, "off"),
        ("input_boolean.a", True, None, "toggle", {}, "off"),
        ("input_number.a", 4, LIMITS, "increment", {}, "5.0"),
        ("input_select.a", "High", OPTIONS, "select_next", {}, "Low"),
        ("input_text.a", "old", None, "set_value", {"value": "new"}, "new"),
        (
            "input_datetime.a",
            "07:00",
            TIME,
            "set_datetime",
            {"time": "6:30"},
            "06:30:00",
        ),
    ],
)
async def test_state(hass, entity_id, state, attributes, service, data, expected):
    await build(hass, entity_id, state, attributes)
    await call(hass, entity_id, service, **data)
    assert hass.states.get(entity_id).state == expected


async def test_water_heater_keeps_its_settings_while_off(hass):
    heater = "water_heater.a"
    await build(hass, heater, "eco", HEATER)
    await call(hass, heater, "set_temperature", temperature=55)
    await call(hass, heater, "set_operation_mode", operation_mode="electric")
    await call(hass, heater, "set_away_mode", away_mode=True)
    await call(hass, heater, "turn_off")
    await call(hass, heater, "turn_on")
    expected = {"state": "electric", "temperature": 55, "away_mode": "on"}
    assert published(hass, heater, expected) == expected


async def test_player_searches_and_plays_its_library(hass):
    player = "media_player.a"
    attributes = {"library": ["Blue Train", "Abbey Road"], "source_list": ["TV"]}
    await build(hass, player, "idle", attributes)
    assert not (await ask(hass, player, "search_media", search_query="Red")).result
    (found,) = (await ask(hass, player, "search_media", search_query="abbey")).result
    media = {"media_content_type": found.media_content_type}
    with pytest.raises(ServiceValidationError):
        await call(hass, player, "play_media", media_content_id="Red", **media)
    await call(
        hass, player, "play_media", media_content_id=found.media_content_id, **media
    )
    await call(hass, player, "select_source", source="TV")
    expected = {"state": "playing", "media_title": "Abbey Road", "source": "TV"}
    assert published(hass, player, expected) == expected


async def test_vacuum_cleans_only_mapped_areas(hass):
    house = await async_build_house(
        hass,
        {
            "areas": [{"id": "den", "name": "TV Room"}, {"name": "Loft"}],
            "entities": [{"id": "vacuum.a", "attributes": {"cleanable_areas": "den"}}],
        },
    )
    with pytest.raises(ServiceValidationError):
        await call(hass, "vacuum.a", "clean_area", cleaning_area_id="loft")
    await call(hass, "vacuum.a", "clean_area", cleaning_area_id=house.area_ids["den"])
    expected = {"state": "cleaning", "last_cleaned_areas": ["den"]}
    assert published(hass, "vacuum.a", expected) == expected


async def test_alarm_is_not_armed_by_a_wrong_code(hass):
    panel = "alarm_control_panel.a"
    await build(hass, panel, None, {"code": "1234", "code_arm_required": True})
    with pytest.raises(ServiceValidationError):
        await call(hass, panel, "alarm_arm_away", code="4321")
    await call(hass, panel, "alarm_arm_home", code="1234")
    assert hass.states.get(panel).state == "armed_home"


async def test_scenes_scripts_and_helpers_are_placed_and_work(hass):
    placed = {"name": "Other Name", "area": "den", "aliases": ["Alias"]}
    script = {
        "fields": {"n": {"selector": {"number": LIMITS}}},
        "sequence": [
            {"variables": {"answer": {"double": "{{ n * 2 }}"}}},
            {"stop": "Done", "response_variable": "answer"},
        ],
    }
    entities = [
        {"id": "scene.a", "attributes": {"entities": {"light.a": True}}, **placed},
        {"id": "script.a", "attributes": script, **placed},
        {"id": "input_button.a", **placed},
    ]
    await async_build_house(
        hass, {"areas": [{"name": "Den"}], "entities": [*entities, {"id": "light.a"}]}
    )
    for entity in entities:
        entry = er.async_get(hass).async_get(entity["id"])
        assert (entry.area_id, entry.aliases[1:]) == ("den", ["Alias"])
        assert hass.states.get(entity["id"]).name == "Other Name"
    await call(hass, "scene.a", "turn_on")
    assert hass.states.get("light.a").state == "on"
    assert await hass.services.async_call(
        "script", "a", {"n": 4}, blocking=True, return_response=True
    ) == {"double": 8}


async def test_malformed_script(hass):
    with pytest.raises(FixtureError, match=r"script\.a: .*action"):
        await build(hass, "script.a", None, {"sequence": [{"dance": 1}]})
