"""The simulated house, as Home Assistant and its services see it."""

from datetime import date

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import floor_registry as fr
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM
import pytest

from devtools.house import async_build_house, load_fixtures
from devtools.stack import DEMO_HOUSE


async def build(hass, entity_id, state=None, attributes=None, setup=None):
    entity = {"id": entity_id, "state": state, "attributes": attributes}
    await async_build_house(hass, {"entities": [entity]}, setup and {entity_id: setup})


async def call(hass, entity_id, service, **data):
    domain = entity_id.partition(".")[0]
    await hass.services.async_call(
        domain, service, {"entity_id": entity_id, **data}, blocking=True
    )


async def ask(hass, entity_id, service, **data):
    domain = entity_id.partition(".")[0]
    response = await hass.services.async_call(
        domain,
        service,
        {"entity_id": entity_id, **data},
        blocking=True,
        return_response=True,
    )
    return response[entity_id]


def published(hass, entity_id, keys):
    state = hass.states.get(entity_id)
    values = {"state": state.state, **state.attributes}
    return {key: values.get(key) for key in keys}


COLOUR = {"supported_color_modes": ["color_temp", "rgb"], "brightness": 9}
RANGE = {"target_temp_low": 18, "target_temp_high": 24}


@pytest.mark.parametrize(
    ("entity_id", "state", "attributes", "service", "data", "expected"),
    [
        ("light.a", "off", COLOUR, "turn_on", {}, {"state": "on", "brightness": 9}),
        ("light.a", "on", COLOUR, "turn_on", {"brightness": 80}, {"brightness": 80}),
        (
            "light.a",
            "on",
            COLOUR,
            "turn_on",
            {"color_name": "red"},
            {"rgb_color": (255, 0, 0)},
        ),
        (
            "light.a",
            "on",
            COLOUR,
            "turn_on",
            {"color_temp_kelvin": 2700},
            {"color_temp_kelvin": 2700},
        ),
        ("light.a", "on", {}, "turn_off", {}, {"state": "off"}),
        ("switch.a", "off", {}, "toggle", {}, {"state": "on"}),
        ("siren.a", "off", {}, "turn_on", {}, {"state": "on"}),
        (
            "climate.a",
            "heat",
            {},
            "set_temperature",
            {"temperature": 22, "hvac_mode": "cool"},
            {"state": "cool", "temperature": 22},
        ),
        (
            "climate.a",
            "auto",
            RANGE,
            "set_temperature",
            RANGE | {"target_temp_low": 19},
            {"target_temp_low": 19},
        ),
        ("climate.a", "off", {}, "turn_on", {}, {"state": "heat"}),
        ("lock.a", "locked", {}, "unlock", {}, {"state": "unlocked"}),
        ("cover.a", "closed", {}, "open_cover", {}, {"state": "open"}),
        (
            "cover.a",
            None,
            {"current_position": 0},
            "set_cover_position",
            {"position": 30},
            {"state": "open", "current_position": 30},
        ),
        ("valve.a", "open", {}, "close_valve", {}, {"state": "closed"}),
        (
            "valve.a",
            None,
            {"current_position": 0},
            "open_valve",
            {},
            {"current_position": 100},
        ),
        (
            "fan.a",
            "off",
            {"percentage": 40},
            "turn_on",
            {},
            {"state": "on", "percentage": 40},
        ),
        ("fan.a", "on", {}, "turn_off", {}, {"state": "off"}),
        ("media_player.a", "playing", {}, "media_next_track", {}, {"media_track": 2}),
        ("media_player.a", "playing", {}, "media_pause", {}, {"state": "paused"}),
        ("media_player.a", "playing", {}, "volume_up", {}, {"volume_level": 0.6}),
        ("vacuum.a", "docked", {}, "start", {}, {"state": "cleaning"}),
        ("humidifier.a", "on", {}, "set_humidity", {"humidity": 60}, {"humidity": 60}),
        (
            "alarm_control_panel.a",
            None,
            {},
            "alarm_arm_away",
            {},
            {"state": "armed_away"},
        ),
        (
            "todo.a",
            None,
            {"todo_items": ["Tea"]},
            "add_item",
            {"item": "Jam"},
            {"state": "2"},
        ),
        (
            "todo.a",
            None,
            {"todo_items": ["Tea"]},
            "update_item",
            {"item": "Tea", "status": "completed"},
            {"state": "0"},
        ),
    ],
)
async def test_devices_obey(
    hass, entity_id, state, attributes, service, data, expected
):
    await build(hass, entity_id, state, attributes)
    assert published(hass, entity_id, expected) != expected
    await call(hass, entity_id, service, **data)
    assert published(hass, entity_id, expected) == expected


@pytest.mark.parametrize(
    ("entity_id", "state", "attributes", "expected"),
    [
        ("switch.a", True, {}, {"state": "on"}),
        ("light.a", "unavailable", {}, {"state": "unavailable"}),
        ("binary_sensor.a", {"in": "open", "out": "on"}, {}, {"state": "on"}),
        (
            "cover.a",
            False,
            {"device_class": "cover.CoverDeviceClass.GARAGE"},
            {"state": "closed", "device_class": "garage"},
        ),
        (
            "cover.a",
            "open",
            {"supported_features": ["cover.CoverEntityFeature.CLOSE"]},
            {"supported_features": 2},
        ),
        (
            "sensor.a",
            None,
            {"native_value": 4, "native_unit_of_measurement": "W"},
            {"state": "4", "unit_of_measurement": "W"},
        ),
        (
            "sensor.a",
            date(2030, 1, 2),
            {"device_class": "date"},
            {"state": "2030-01-02"},
        ),
        ("sensor.a", "dry", {"colour": "red"}, {"colour": "red"}),
        (
            "climate.a",
            None,
            {"hvac_mode": "cool", "target_temperature": 23},
            {"state": "cool", "temperature": 23},
        ),
        ("media_player.a", "idle", {"volume_level": "30"}, {"volume_level": 0.3}),
        ("vacuum.a", "off", {}, {"state": "idle"}),
    ],
)
async def test_fixture_spellings(hass, entity_id, state, attributes, expected):
    await build(hass, entity_id, state, attributes)
    assert published(hass, entity_id, expected) == expected


@pytest.mark.parametrize(
    ("entity_id", "state", "attributes", "setup", "expected"),
    [
        ("sensor.a", "1", {}, {"attributes": {"native_value": 2}}, {"state": "2"}),
        (
            "valve.a",
            None,
            {"current_position": 0},
            {"state": "open"},
            {"current_position": 100},
        ),
        (
            "cover.a",
            "closed",
            {},
            {"attributes": {"current_position": 40}},
            {"state": "open"},
        ),
        (
            "light.a",
            "off",
            {"brightness": 7},
            {"state": "on"},
            {"state": "on", "brightness": 7},
        ),
    ],
)
async def test_setup_wins_over_the_fixture(
    hass, entity_id, state, attributes, setup, expected
):
    await build(hass, entity_id, state, attributes, setup)
    assert published(hass, entity_id, expected) == expected


async def test_thermostat_has_limits_in_the_homes_unit(hass):
    hass.config.units = US_CUSTOMARY_SYSTEM
    await build(hass, "climate.a", "heat", {"max_temp": 80})
    with pytest.raises(ServiceValidationError):
        await call(hass, "climate.a", "set_temperature", temperature=81)
    assert hass.states.get("climate.a").attributes["temperature"] == 68


async def test_alarm_needs_its_code(hass):
    await build(hass, "alarm_control_panel.a", "armed_away", {"code": "1234"})
    with pytest.raises(ServiceValidationError):
        await call(hass, "alarm_control_panel.a", "alarm_disarm", code="1")
    await call(hass, "alarm_control_panel.a", "alarm_disarm", code="1234")
    assert hass.states.get("alarm_control_panel.a").state == "disarmed"


async def test_button_publishes_its_press(hass, freezer):
    freezer.move_to("2030-01-02T03:04:05+00:00")
    await build(hass, "button.a")
    await call(hass, "button.a", "press")
    assert hass.states.get("button.a").state == "2030-01-02T03:04:05+00:00"


async def test_calendar_lists_given_and_created_events(hass):
    events = [
        {"summary": "Dentist", "start": "2030-01-03 09:00", "end": "2030-01-03 10:00"},
        {"summary": "Later", "start": date(2030, 2, 1), "end": date(2030, 2, 2)},
    ]
    await build(hass, "calendar.a", attributes={"events": events})
    await call(
        hass,
        "calendar.a",
        "create_event",
        summary="Bins",
        start_date="2030-01-02",
        end_date="2030-01-03",
    )
    found = await ask(
        hass,
        "calendar.a",
        "get_events",
        start_date_time="2030-01-01 00:00",
        duration={"days": 7},
    )
    assert [event["summary"] for event in found["events"]] == ["Bins", "Dentist"]


async def test_weather_forecasts_day_by_day(hass, freezer):
    freezer.move_to("2030-01-02T20:00:00+00:00")
    days = ["rainy", {"condition": "sunny", "temperature": 50}]
    await build(
        hass, "weather.a", "cloudy", {"temperature_unit": "°F", "daily_forecast": days}
    )
    first, second = (await ask(hass, "weather.a", "get_forecasts", type="daily"))[
        "forecast"
    ]
    assert (first["datetime"][:10], first["condition"]) == ("2030-01-02", "rainy")
    assert (second["datetime"][:10], second["temperature"]) == ("2030-01-03", 10)


@pytest.mark.parametrize("place", ["home", "Work", "not_home"])
async def test_people_have_a_place_and_coordinates(hass, place):
    person = {"id": "person.mum", "name": "Ada", "state": place}
    await async_build_house(hass, {"entities": [person]})
    state = hass.states.get("person.mum")
    assert (state.name, state.state) == ("Ada", place)
    assert {"latitude", "longitude"} <= state.attributes.keys()
    assert hass.states.get("zone.home").state == ("1" if place == "home" else "0")


async def test_registries_hold_the_fixtures_places_and_names(hass):
    house = await async_build_house(
        hass,
        {
            "areas": [
                {"id": "k", "name": "Kitchen", "floor": "Ground", "aliases": ["Galley"]}
            ],
            "devices": [
                {
                    "id": "bulb",
                    "name": "Bulb 3",
                    "area": "k",
                    "info": {"sw_version": 1.5},
                }
            ],
            "entities": [
                {
                    "id": "light.x",
                    "name": "Big Light",
                    "device": "bulb",
                    "aliases": ["Sun"],
                }
            ],
        },
    )
    entry = er.async_get(hass).async_get("light.x")
    device = dr.async_get(hass).async_get(entry.device_id)
    area = ar.async_get(hass).async_get_area(device.area_id)
    assert hass.states.get("light.x").name == "Big Light"
    assert er.async_get_entity_aliases(hass, entry) == ["Big Light", "Sun"]
    assert (device.id, device.sw_version) == (house.device_ids["bulb"], "1.5")
    assert (area.id, area.aliases) == (house.area_ids["k"], {"Galley"})
    assert fr.async_get(hass).async_get_floor(area.floor_id).name == "Ground"


@pytest.mark.parametrize("expose", [True, False])
async def test_exposure(hass, expose):
    await async_build_house(hass, {"entities": [{"id": "lock.a"}]}, expose=expose)
    assert async_should_expose(hass, "conversation", "lock.a") is expose


async def test_demo_house_is_whole(hass):
    fixtures = await hass.async_add_executor_job(load_fixtures, DEMO_HOUSE)
    house = await async_build_house(hass, fixtures)
    states = [hass.states.get(entity_id) for entity_id in house.entity_ids]
    assert len(states) >= 30
    assert [s.name for s in states] == [e["name"] for e in fixtures["entities"]]
    assert not {s.state for s in states} & {"unknown", "unavailable"}
